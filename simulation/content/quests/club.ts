import { hasEver } from '../../features/deeds/index.ts';
import { fromYear, heard, met, months } from '../talk/when.ts';
import type { Quest } from './quest.ts';
import { keepsBees, settledHive } from './yard.ts';

export const CLUBS_QUESTS: readonly Quest[] = [
  {
    id: 'club-joining',
    type: 'person',
    giver: 'lloyd',
    when: [met('lloyd'), hasEver('inspected')],
    offer: { pages: 'p g', yes: 'g', later: 'p' },
    steps: [
      { id: 'bob', with: 'bob', talk: 'p' },
      { id: 'darlene', with: 'darlene', talk: 'p' },
      { id: 'harwick', with: 'harwick', talk: 'p' },
      {
        id: 'verdict',
        scene: 'p',
        choose: {
          bob: { reply: 'g', reward: { friendship: { bob: 4 } } },
          darlene: { reply: 'p', reward: { friendship: { darlene: 4 } } },
          all: { reply: 'g', reward: { xp: 5 } },
        },
      },
      { id: 'dues', hand: { jars: 1 }, scene: 'p' },
    ],
    thanks: 'g',
    reward: { xp: 15, standing: 7, friendship: 8 },
  },
  {
    id: 'club-tree',
    type: 'person',
    giver: 'lloyd',
    after: 'club-joining',
    when: [months('deepcold', 'kindlemonth'), keepsBees],
    offer: { pages: 'p w', yes: 'g', later: 'p' },
    steps: [
      { id: 'heft', deed: 'checked:heft' },
      { id: 'listen', deed: 'checked:listen' },
      { id: 'tree', at: { place: 'timber-creek', thing: 'bee-tree' }, cost: { minutes: 10 }, scene: 'n' },
    ],
    anyOrder: true,
    thanks: 'g',
    reward: { xp: 20, standing: 5, friendship: 8, teaches: ['wintering'] },
  },
  {
    id: 'club-basswoods',
    type: 'person',
    giver: 'lloyd',
    after: 'club-joining',
    when: [heard('lloyd.planting'), months('quickening', 'reaping')],
    offer: { pages: 'p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'jars', hand: { jars: 4 }, scene: 'g' },
      {
        id: 'where',
        scene: 'p',
        choose: {
          garden: {
            reply: 'p',
            steps: [
              {
                id: 'inGarden',
                at: { place: 'community-garden', thing: 'sundial' },
                cost: { minutes: 45, energy: 15 },
                scene: 'n',
              },
            ],
            reward: { standing: 5 },
          },
          creek: {
            reply: 'g',
            steps: [
              {
                id: 'byCreek',
                at: { place: 'timber-creek', thing: 'sunny-clearing' },
                cost: { minutes: 45, energy: 15 },
                scene: 'n',
              },
            ],
            reward: { friendship: 8 },
          },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 50, standing: 7, friendship: 6, teaches: ['nectar-flow'] },
  },
  {
    id: 'club-beginner',
    type: 'person',
    giver: 'lloyd',
    after: 'club-tree',
    when: [fromYear(3), months('greening', 'highSun')],
    hive: settledHive,
    offer: { pages: 'p p', yes: 'g', later: 'p' },
    steps: [
      { id: 'show', deed: 'inspected:unstung' },
      { id: 'quiz', ask: 'mostly', scene: 'p', right: 'g', wrong: 'w', again: true },
      {
        id: 'advice',
        scene: 'p',
        choose: {
          mites: { reply: 'p', reward: { friendship: { harwick: 6 } } },
          notes: { reply: 'p', reward: { friendship: { darlene: 6 } } },
          slow: { reply: 'g', reward: { friendship: { bob: 6 } } },
        },
      },
    ],
    thanks: 'g',
    reward: { xp: 90, standing: 9, friendship: 8 },
  },
];
