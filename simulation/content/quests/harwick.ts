import { BEES_IN_A_SAMPLE } from '../../biology/index.ts';
import { playScene } from '../../features/people/index.ts';
import { healthOf } from '../../features/treatment/index.ts';
import { handOverKit } from '../../features/trouble/index.ts';
import { friends, fromYear, heard, met, months } from '../talk/when.ts';
import type { Effect, Quest } from './quest.ts';
import { settledHive } from './yard.ts';

/** She takes the player's word for the count. */
const hearCount: Effect = (game, { hive }) => {
  const percent = healthOf(game, hive!).findLast((note) => note.mitePercent !== undefined)?.mitePercent;
  if (percent === undefined) return playScene(game, { person: 'harwick', pages: 'p', key: 'harwick.noCount' });
  const mites = Math.round((percent * BEES_IN_A_SAMPLE) / 100);
  const values = { mites, bees: BEES_IN_A_SAMPLE, percent: Math.floor(percent) };
  playScene(game, { person: 'harwick', pages: 'p', key: 'harwick.count', values });
};

export const HARWICKS_QUESTS: readonly Quest[] = [
  {
    id: 'harwick-count',
    type: 'person',
    giver: 'harwick',
    when: [months('wideClover', 'fullEarth'), met('harwick')],
    hive: settledHive,
    offer: { pages: 'p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'scoop', deed: 'tested:roll', since: 'step' },
      { id: 'count', talk: 'n', effect: hearCount },
    ],
    thanks: 'g',
    reward: { xp: 20, standing: 5, friendship: 8, teaches: ['varroa'] },
    onStart: handOverKit,
  },
  {
    id: 'harwick-proof',
    type: 'person',
    giver: 'harwick',
    after: 'harwick-count',
    when: [months('fullEarth')],
    hive: settledHive,
    offer: { pages: 'p p', yes: 'p', later: 'w' },
    steps: [
      { id: 'first', deed: 'tested:roll', since: 'step' },
      { id: 'before', talk: 'p', effect: hearCount },
      {
        id: 'pick',
        scene: 'p',
        choose: {
          formic: { reply: 'g', steps: [{ id: 'withFormic', deed: 'treated:formic' }], reward: { xp: 5 } },
          strips: {
            reply: 'p',
            steps: [{ id: 'withStrips', deed: 'treated:synthetic' }],
            reward: { teaches: ['resistance'] },
          },
          oxalic: {
            reply: 'w',
            steps: [{ id: 'withOxalic', deed: 'treated:oxalic' }],
            reward: { teaches: ['mite-cycle'] },
          },
        },
      },
      { id: 'wait', waitDays: 10 },
      { id: 'second', deed: 'tested:roll', since: 'step' },
      { id: 'after', talk: 'n', effect: hearCount },
    ],
    thanks: 'p',
    reward: { xp: 25, standing: 5, friendship: 8, teaches: ['treatment-windows'] },
    onStart: handOverKit,
  },
  {
    id: 'harwick-cases',
    type: 'person',
    giver: 'harwick',
    after: 'harwick-count',
    when: [fromYear(2), months('quickening', 'highSun'), friends(16)],
    hive: settledHive,
    offer: { pages: 'w p', yes: 'p', later: 'p' },
    steps: [
      { id: 'look', deed: 'inspected:thorough' },
      { id: 'report', ask: 'youngest', scene: 'p', right: 'g', wrong: 'w', again: true },
      {
        id: 'triage',
        scene: 'p',
        choose: { smell: { reply: 'g', reward: { xp: 20 } }, pellets: { reply: 'p' }, beard: { reply: 'p' } },
      },
    ],
    thanks: 'p',
    reward: { xp: 50, standing: 5, friendship: 8, teaches: ['foulbrood'] },
  },
  {
    id: 'harwick-survey',
    type: 'person',
    giver: 'harwick',
    after: 'harwick-cases',
    when: [heard('harwick.budget')],
    offer: { pages: 'p w', yes: 'g', later: 'p' },
    steps: [
      { id: 'darlene', with: 'darlene', talk: 'p' },
      { id: 'lloyd', with: 'lloyd', talk: 'p' },
      { id: 'bob', with: 'bob', talk: 'w w' },
      {
        id: 'file',
        scene: 'p',
        choose: {
          ask: {
            reply: 'p',
            steps: [{ id: 'sign', with: 'bob', talk: 'you:p n p' }],
            reward: { friendship: { bob: 6, harwick: 4 }, standing: 5 },
          },
          mine: {
            reply: 'p',
            steps: [{ id: 'yard', deed: 'inspected', count: 'everyHive' }],
            reward: { friendship: { bob: 3 } },
          },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 60, standing: 7, friendship: 8 },
  },
  {
    id: 'harwick-sentinel',
    type: 'person',
    giver: 'harwick',
    after: 'harwick-survey',
    when: [fromYear(3), months('wideClover', 'highSun')],
    hive: settledHive,
    offer: { pages: 'p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'early', deed: 'tested:roll', since: 'step' },
      { id: 'posted', talk: 'p', effect: hearCount },
      { id: 'wait', waitDays: 21 },
      { id: 'late', deed: 'tested:roll', since: 'step' },
      { id: 'again', talk: 'p', effect: hearCount },
      { id: 'act', deed: 'treated' },
      {
        id: 'resin',
        scene: 'p',
        choose: {
          tincture: {
            reply: 'g',
            steps: [{ id: 'samples', hand: { item: 'tincture', count: 2 }, scene: 'p' }],
            reward: { cents: 40_00, xp: 20, friendship: 5 },
          },
          save: { reply: 'p' },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 100, standing: 9, friendship: 8, items: [{ item: 'oxalic', count: 3 }] },
    onStart: handOverKit,
  },
];
