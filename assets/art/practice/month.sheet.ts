// Each of the month's charts is a hill of what it counts, under a sky.
import { daydream } from '../books/plans.ts';
import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { hexagon } from '../closeup/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { isSoft } from '../paint/soft.ts';
import { pasture } from '../pause/pasture.ts';

const TILE = 48;

/** A tile of things in staggered rows. Those at its edges are painted on both sides, so that it repeats. */
function tile(ramp: string, step: number, thing: (s: Img, x: number, y: number, luck: number) => unknown): Img {
  const s = new Img(TILE, 40).rect(0, 0, TILE, 40, ramp, step);
  for (let row = -1; row <= 4; row++)
    for (let i = -1; i <= 4; i++) thing(s, i * 12 + (row & 1) * 6, row * 10, hash(i & 3, row & 3, 9));
  return s;
}

const capped = (ramp: string, step: number): Img =>
  tile(ramp, step, (s, x, y, luck) => {
    if (isSoft()) s.rect(x, y, 6, 1, ramp, step + 1);
    else s.form(hexagon(x, y, 6), ramp, step + Number(luck > 0.7), { edge: step - 1, band: 1 });
  });

function foragers(): Img {
  const s = tile('grass', 5, (lawn, x, y, luck) => luck > 0.5 && lawn.grid(x, y, 'a.a .a.', { a: -1 }));
  for (const [x, y] of [
    [3, 3],
    [28, 9],
    [12, 22],
    [36, 29],
  ] as const)
    flyingBee(s, x, y, x % 4 === 0 && y < 25);
  return s;
}

const MITE = 'a.a.a.a .bcccb. bcdcccb bcccccb .bbbbb.';

/** It has no ground, which would be read as part of the chart. */
function sky(): Img {
  const high = pasture(240, 150, 140, 2);
  const s = new Img(240, 120).rect(0, 0, 240, 120, 'water', 5);
  return s.each(
    box(0, 0, s.w, s.h),
    (x, y) => high.rampAt(x, y) === 'snow' && s.px(x, y, 'snow', high.stepAt(x, y) > 3 ? 4 : 2),
  );
}

/** Hives in their garden, for the room that the notes leave. */
function garden(): Img {
  const s = pasture(260, 130, 70, 4);
  s.stamp(daydream(), 50, 60);
  flowerBed(s, 6, 60, 131, (x) => 62 - x / 2);
  flowerBed(s, 206, 256, 131, (x) => 36 + (x - 206) / 2);
  s.fill(oval(226, 20, 11), 'honey', 6).ball(226, 20, 8, 8, 'honey', 4.6, 5.6);
  return flyingBee(flyingBee(s, 96, 118, true), 168, 116);
}

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    sky: sky(),
    garden: garden(),
    workers: foragers(),
    brood: capped('wax', 3),
    storesGrams: capped('honey', 4),
    mites: tile(
      'skinFair',
      3,
      (s, x, y, luck) => luck > 0.3 && s.grid(x, y + Math.round(luck * 3), MITE, key({ barn: '.abc.d' })),
    ),
    spoiled: capped('soil', 2),
  }),
};
