import type { ItemId } from './items.ts';

export const CHAPTERS_OF_A_YEAR = ['hives', 'forage', 'lessons', 'goals'] as const;
export type YearChapter = (typeof CHAPTERS_OF_A_YEAR)[number];

export const OBSERVATIONS = ['mainstay', 'gap', 'sleeper'] as const;
export type Observation = (typeof OBSERVATIONS)[number];

export const LESSONS = [
  'splitEarlier',
  'countMites',
  'feedSooner',
  'plantMore',
  'lookMore',
  'goGently',
  'leaveThemBe',
] as const;
export type Lesson = (typeof LESSONS)[number];

export const GOALS = ['inspect', 'mites', 'split', 'swarm', 'colony', 'queen', 'tree', 'beds'] as const;
export type Goal = (typeof GOALS)[number];

export const MOST_GOALS = 3;
export const LONGEST_GOAL = 80;

export const LESSON_PICTURES: Readonly<Record<Lesson, ItemId>> = {
  splitEarlier: 'nuc',
  countMites: 'mite-jar',
  feedSooner: 'sugar',
  plantMore: 'basswood-sapling',
  lookMore: 'hive-tool',
  goGently: 'smoker',
  leaveThemBe: 'complete-hive',
};

export const GOAL_PICTURES: Readonly<Record<Goal, ItemId>> = {
  inspect: 'smoker',
  mites: 'mite-jar',
  split: 'nuc',
  swarm: 'swarm-box',
  colony: 'complete-hive',
  queen: 'marking-pens',
  tree: 'apple-sapling',
  beds: 'watering-can',
};
