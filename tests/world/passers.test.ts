import { expect, test } from 'vitest';
import { centreOf, distance } from '#renderer/world/geometry.ts';
import { advance, follow, passerAt } from '#renderer/world/walking/passers.ts';
import { CLOCK_SPEEDS } from '#shared/domain/settings.ts';
import { walkBetween } from '#simulation/content/walks.ts';

const FAR_OFF = { x: -999, y: -999 };
const strides = walkBetween('darlenes-hives', 'table-right').filter(({ place }) => place === 'home');

test.each(CLOCK_SPEEDS)(
  'at speed %d a walker keeps an even pace through early and late minutes, and fades out',
  (speed) => {
    const passer = passerAt(centreOf(strides[0]!.walk.trail[0]!));
    const paces = strides.map(({ walk }, minute) => {
      follow(passer, walk);
      return Array.from({ length: (minute % 2 ? 66 : 54) / speed }, () => {
        const before = passer.stridePx;
        advance(passer, 1 / 60, FAR_OFF, speed);
        return ((passer.stridePx - before) * 60) / speed;
      });
    });
    expect(Math.min(...paces.slice(6, -1).flat())).toBeGreaterThan(54);
    expect(Math.max(...paces.slice(6, -1).flat())).toBeLessThan(72);
    advance(passer, 0.2 / speed, FAR_OFF, speed);
    expect(passer.opacity).toBe(0);
  },
);

test('after a jump of the clock, a walker is where the trail begins', () => {
  const passer = passerAt(centreOf(strides[0]!.tile));
  follow(passer, strides[12]!.walk);
  expect(distance(passer, centreOf(strides[12]!.walk.trail[0]!))).toBe(0);
});

test('someone at the keeper’s heel joins up overlapping trails, and keeps up with a run', () => {
  const tiles = Array.from({ length: 40 }, (_, x) => ({ x, y: 0 }));
  const passer = passerAt(centreOf(tiles[0]!));
  // Eight tiles a second, of which every other one is reported.
  for (let end = 2; end < tiles.length; end += 2) {
    follow(passer, { trail: tiles.slice(Math.max(0, end - 5), end + 1), leaving: false, atHeel: true });
    expect(passer.opacity).toBe(1);
    for (let frame = 0; frame < 15; frame++) advance(passer, 1 / 60, centreOf({ x: end + 2, y: 0 }));
    expect(passer.x).toBeGreaterThan(centreOf({ x: end - 3, y: 0 }).x);
  }
});
