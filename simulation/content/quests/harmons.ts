import { hasEver } from '../../features/deeds/index.ts';
import { waltWillPhone } from '../../features/trouble/index.ts';
import { fromYear, heard, met, months } from '../talk/when.ts';
import type { Quest } from './quest.ts';
import { keepsBees, settledHive } from './yard.ts';

export const HARMONS_QUESTS: readonly Quest[] = [
  {
    id: 'harmons-visitors',
    type: 'person',
    giver: 'kacey',
    when: [met('kacey'), months('quickening', 'fullEarth'), hasEver('harvested', 6)],
    offer: { pages: 'p g', yes: 'g', later: 'p' },
    steps: [{ id: 'name', deed: 'namedVisitor', count: 3, different: 'sorts' }],
    thanks: 'g',
    reward: {
      xp: 20,
      standing: 5,
      friendship: 8,
      items: [{ item: 'phacelia-seeds', count: 20 }],
      teaches: ['look-alikes'],
    },
  },
  {
    id: 'harmons-tank',
    type: 'person',
    giver: 'walt',
    when: [met('walt'), months('wideClover', 'highSun'), keepsBees],
    offer: { pages: 'w p', yes: 'p', later: 'p' },
    steps: [
      { id: 'see', at: { place: 'harmon-farm', thing: 'cow' }, cost: { minutes: 10 }, scene: 'n' },
      {
        id: 'fix',
        scene: 'p you:p p',
        choose: {
          trough: {
            reply: 'p',
            steps: [{ id: 'boards', hand: { item: 'lumber', count: 2 }, scene: 'n' }],
            reward: { friendship: 4 },
          },
          honey: { reply: 'p', steps: [{ id: 'rent', hand: { jars: 2 }, scene: 'p' }], reward: { standing: 2 } },
        },
      },
    ],
    thanks: 'p',
    reward: { xp: 20, standing: 5, friendship: 8 },
    onFinish: waltWillPhone,
  },
  {
    id: 'harmons-bloom',
    type: 'person',
    giver: 'kacey',
    after: 'harmons-visitors',
    when: [fromYear(2), months('quickening')],
    hive: settledHive,
    offer: { pages: 'p p', yes: 'g', later: 'w' },
    steps: [
      { id: 'feed', deed: ['fed:thinSyrup', 'fed:pollenPatty'] },
      { id: 'wait', waitDays: 5 },
      { id: 'look', deed: 'inspected:thorough', since: 'step' },
      { id: 'report', ask: 'pollen', scene: 'p', right: 'g', wrong: 'w', again: true },
      {
        id: 'mow',
        scene: 'w',
        choose: { mow: { reply: 'p', reward: { friendship: 4 } }, leave: { reply: 'p', reward: { xp: 10 } } },
      },
    ],
    thanks: 'g',
    reward: { xp: 50, cents: 4000, standing: 5, friendship: 8, teaches: ['spring-buildup'] },
  },
  {
    id: 'harmons-strips',
    type: 'person',
    giver: 'kacey',
    after: 'harmons-visitors',
    when: [heard('kacey.sown'), months('greening', 'highSun')],
    offer: { pages: 'w p', yes: 'g', later: 'p' },
    steps: [
      { id: 'sow', deed: ['sowed:phacelia', 'sowed:buckwheat', 'sowed:borage'], count: 40 },
      { id: 'wait', waitDays: 7 },
      {
        id: 'walt',
        with: 'walt',
        scene: 'p w',
        choose: {
          truth: { reply: 'w p', reward: { friendship: { walt: 8 } }, thanks: 'w' },
          hers: { reply: 'p', reward: { friendship: { kacey: 6, walt: 2 } } },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 60, standing: 7, friendship: 6, teaches: ['bee-garden'] },
  },
  {
    id: 'harmons-hail',
    type: 'person',
    giver: 'walt',
    after: 'harmons-tank',
    when: [heard('walt.hail'), months('wideClover', 'fullEarth')],
    offer: { pages: 'p w', yes: 'p', later: 'p' },
    steps: [
      {
        id: 'pick',
        scene: 'p',
        choose: {
          buckwheat: {
            reply: 'p',
            steps: [{ id: 'grain', hand: { item: 'buckwheat', count: 10 }, scene: 'n p' }],
            reward: { cents: 3000 },
          },
          clover: {
            reply: 'p',
            steps: [{ id: 'roots', hand: { item: 'crimsonClover', count: 10 }, scene: 'n p' }],
            reward: { friendship: { kacey: 6 } },
          },
        },
      },
    ],
    thanks: 'p',
    reward: { xp: 60, standing: 7, friendship: 8 },
  },
  {
    id: 'harmons-linda',
    type: 'person',
    giver: 'walt',
    after: 'harmons-hail',
    when: [heard('walt.eighty')],
    offer: { pages: 'p w', yes: 'p', later: 'p' },
    steps: [
      {
        id: 'mend',
        at: { place: 'harmon-farm', thing: 'fruit-stand' },
        takes: { item: 'lumber', count: 3 },
        cost: { minutes: 60, energy: 15 },
        scene: 'n',
      },
      { id: 'jars', hand: { jars: 6, colour: [0, 2] }, scene: 'n' },
      {
        id: 'card',
        scene: 'you:p n w',
        choose: {
          stand: { reply: 'p', reward: { standing: 5 } },
          kacey: {
            reply: 'p',
            steps: [{ id: 'give', with: 'kacey', talk: 'n g' }],
            reward: { friendship: { kacey: 10 } },
          },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 100, cents: 6000, standing: 9, friendship: { walt: 10, kacey: 5 } },
  },
];
