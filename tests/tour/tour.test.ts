import { expect, test } from 'vitest';
import { ACTIVITIES } from '#shared/contracts/activity.ts';
import { TOUR } from './index.ts';

const visits = Object.values(TOUR).flat();

test('the tour visits every activity', () => {
  expect(
    ACTIVITIES.filter((one) => !visits.some(({ activity, reaches }) => activity === one || reaches === one)),
  ).toEqual([]);
});

test('no two stops share a name', () => {
  const names = visits.flatMap(({ stops }) => Object.keys(stops));
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});
