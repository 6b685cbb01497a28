import { expect, test } from 'vitest';
import { cellCentre } from '#renderer/comb/lattice.ts';
import { advance, beeAt, part, type Crawl } from '#renderer/screens/inspection/bees/crawl.ts';
import { populate } from '#renderer/screens/inspection/bees/populate.ts';
import { COMB_WIDTH, LENS_REACH } from '#shared/domain/combArt.ts';
import { broodOnTheLeft } from './faces.ts';

const side = (workers: number, drones = 0, queen = null) =>
  populate({ face: broodOnTheLeft, workers, drones, queen }, 7);

function watch(crawl: Crawl, seconds: number) {
  for (let tick = 0; tick < seconds * 20; tick++) advance(crawl, 0.05);
  return crawl;
}

const inTheMiddle = ({ bees }: Crawl) => bees.filter(({ x, y }) => Math.hypot(x - 741, (y - 450) * 1.6) < 400).length;

test('one bee is shown for every five, and a lone drone is not rounded away', () => {
  expect(side(1000).bees).toHaveLength(200);
  expect(side(0, 1).bees.map(({ kind }) => kind)).toEqual(['drone']);
  expect(side(0).bees).toEqual([]);
});

test('the bees stay thickest on the brood', () => {
  const onBrood = watch(side(1000), 30).bees.filter(({ x }) => x < COMB_WIDTH / 2);
  expect(onBrood.length).toBeGreaterThan(140);
});

test('nobody pokes her head into a capped cell', () => {
  expect(watch(side(1000), 10).bees.filter(({ act, x, y }) => act === 'poke' && x > 40 && y > 40)).toEqual([]);
});

test('smoke clears the middle of the comb, and the bees come back', () => {
  const crawl = side(1000);
  const before = inTheMiddle(crawl);
  part(crawl);
  expect(inTheMiddle(watch(crawl, 6))).toBeLessThan(before / 10);
  expect(inTheMiddle(watch(crawl, 60))).toBeGreaterThan(before * 0.7);
});

test('the queen keeps within a loupe’s view of her cell, and can be picked out from her retinue', () => {
  const crawl = side(1000, 50, { column: 20, row: 25 });
  const cell = cellCentre(20, 25);
  for (let second = 0; second < 60; second++) {
    const { queen, bees } = watch(crawl, 1);
    expect(Math.hypot(queen!.x - cell.x, queen!.y - cell.y)).toBeLessThan(LENS_REACH);
    expect(beeAt(bees, queen!)).toBe(queen);
  }
});
