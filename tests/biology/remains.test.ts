import { expect, test } from 'vitest';
import { CellLook } from '#shared/domain/comb.ts';
import { dayOfDate, dayOfYear } from '#simulation/biology/outdoors/year.ts';
import { keepCombs, sceneOf } from '#simulation/biology/remains/index.ts';
import { killedBy } from './killing.ts';

test('grubs and caterpillars crawl in a dead hive in summer, and only their slime and silk are there in winter', () => {
  const { colony, nest } = killedBy('cold', 1)!;
  const combs = keepCombs(nest);
  Object.assign(combs.boxes[0]!.frames[0]!, { moth: 0.3, slime: 0.6 });
  const openedOn = (date: string) => {
    const { faces, clues } = sceneOf(colony.remains!, combs, dayOfYear(dayOfDate(date) - colony.remains!.on));
    const { looks, details } = faces[0]!.face;
    const holds = (look: number, detail: number) => looks.some((one, at) => one === look && details[at] === detail);
    expect(clues).toEqual(expect.arrayContaining(['hiveBeetle', 'waxMoth']));
    return { grubs: holds(CellLook.slime, 1), caterpillars: holds(CellLook.webbing, 2) };
  };
  expect(openedOn('08-01')).toEqual({ grubs: true, caterpillars: true });
  expect(openedOn('01-15')).toEqual({ grubs: false, caterpillars: false });
});
