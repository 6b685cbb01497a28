import type { SignName } from '../../ui/index.ts';

/** How the key of a mark begins, and its sign. A day with several marks shows the first of these. */
const SIGNS: readonly (readonly [RegExp, SignName])[] = [
  [/^mark\.lastDay/, 'warning'],
  [/^mark\.fair/, 'star'],
  [/^mark\.craftFair/, 'star'],
  [/^quests\.dueMark/, 'clock'],
  [/^mark\.parcel/, 'sting'],
  [/^rearing\./, 'sting'],
  [/^harwick\./, 'hive'],
  [/^mark\.event\./, 'hive'],
  [/^club\./, 'book'],
  [/^mark\.orderDue/, 'drop'],
  [/^mark\.franksCall/, 'coin'],
  [/^mark\.gathering/, 'heart'],
  [/^mark\.seedParcel/, 'bag'],
  [/^mark\.market/, 'stall'],
  [/^mark\.month\./, 'moon'],
];

export const signFor = (keys: readonly string[]): SignName =>
  SIGNS.find(([start]) => keys.some((key) => start.test(key)))?.[1] ?? 'flag';
