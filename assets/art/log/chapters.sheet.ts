// The ornaments of a chapter's opening pages.
import type { Chapter } from '#shared/domain/knowledge.ts';
import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { board, hexagon } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { blob, oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { BORROWED_MATERIALS, icon } from './props.ts';

/** What stands on the bench at the foot of the page. */
const STILL_LIFES: Record<Chapter, readonly string[]> = {
  equipment: ['veil', 'complete-hive', 'smoker'],
  brood: ['nuc', 'brood-frame', 'smoker'],
  queens: ['marking-pens', 'queen-bee', 'swarm-box'],
  forage: ['watering-can', 'bouquet', 'garden-basket'],
  disease: ['powdered-sugar', 'mite-jar', 'formic'],
  sickness: ['matchsticks', 'brood-frame', 'antibiotic'],
  harvest: ['honey-bucket', 'honey-frame', 'honey-jar'],
  crafts: ['beeswax', 'pillar-candle', 'traditional-mead'],
};

function tailpiece(things: readonly string[]): Img {
  const s = new Img(256, 40).fill(oval(128, 37, 124, 3), 'grass', 4);
  flowerBed(s, 18, 70, 38, (x) => 20 + x / 6);
  flowerBed(s, 190, 240, 38, (x) => 20 + (256 - x) / 6);
  for (const x of [82, 168]) board(s, x, 34, 6, 5, 3);
  board(s, 74, 31, 108, 4, 4);
  things.forEach((thing, i) => icon(s, thing, 93 + i * 35, 16));
  return flyingBee(s, 236, 1);
}

/** A flowering tendril, for either side of a heading. */
function tendril(): Img {
  const s = new Img(64, 16);
  const stem = (x: number): number => 8 + Math.sin(x / 6) * 2.5;
  for (let x = 2; x < 60; x++) s.px(x, stem(x), 'leaf', 2);
  for (let x = 4, way = 1; x < 56; x += 7, way = -way) {
    const y = stem(x);
    s.form(blob(x - 1, y, x + 1, y + way * 6, x + 9, y + way * 6, x + 5, y), 'leaf', 4, { edge: 2, band: 0 });
  }
  for (const [x, ramp] of [
    [14, 'bloom'],
    [36, 'honey'],
    [57, 'bloom'],
  ] as const) {
    for (let i = 0; i < 5; i++)
      s.form(oval(x + Math.cos(i * 1.26) * 3, 8 + Math.sin(i * 1.26) * 3, 1.9), ramp, 4, { edge: 2, band: 0, rim: 0 });
    s.fill(oval(x, 8, 1.6), 'honey', 6);
  }
  return s;
}

export const sheet: Sheet = {
  output: 'files',
  materials: BORROWED_MATERIALS,
  paint: () => ({
    tendril: tendril(),
    full: new Img(18, 20).form(hexagon(9, 10, 8.6), 'honey', 5, { edge: 2, band: 1 }),
    empty: new Img(18, 20).form(hexagon(9, 10, 8.6), 'wax', 6, { edge: 4, band: 0, rim: 0 }),
    ...Object.fromEntries(Object.entries(STILL_LIFES).map(([chapter, things]) => [chapter, tailpiece(things)])),
  }),
};
