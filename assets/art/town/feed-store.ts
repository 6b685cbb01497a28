import type { Paint } from '#shared/domain/woodenware.ts';
import { COATS, DEEP_PX, hiveBox, SUPER_PX } from '../hives/woodenware.ts';
import { canvas, stand } from '../land/canvas.ts';
import { barrel, pail, sack } from '../land/goods.ts';
import { lantern, sash } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { boards, corrugated, planks } from '../land/surfaces.ts';
import { patches, rust, splash } from '../land/weathering.ts';
import type { Img } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { cornice, signboard } from './facade.ts';

const WALL_FOOT = 160;
const DOCK_EDGE = 212;

function falseFront(s: Img): void {
  const roof = poly(12, 14, 276, 14, 286, 60, 2, 60);
  rust(
    s.fill(roof, 'tin', (x, y) => corrugated(x < 144 ? 4 : 3)(y, x)),
    roof,
    'tin',
    0.3,
  );
  const front = union(box(2, 54, 284, 106), box(36, 38, 216, 20), box(80, 22, 128, 20));
  splash(s.form(front, 'barn', 0, { edge: 0, rim: 0, band: 0, texture: planks(8, 3) }), front);
  patches(s, front, 'barn', 'wood', 0.26, [2.5, 12, 0]);
  for (const [x, y, w] of [
    [1, 50, 38],
    [249, 50, 38],
    [34, 34, 48],
    [206, 34, 48],
    [78, 16, 132],
  ] as const)
    cornice(s, x, y, w, 'white', 4);
  signboard(s, 144, 36, 120, 24, 'wax', 6);
  letter(s, "TANNER'S", 144, 41, { hand: 'huge', ink: ['barn', 2], raised: true });
  letter(signboard(s, 144, 60, 108, 15, 'leaf', 2), 'FEED & SUPPLY', 144, 64, { hand: 'bold', ink: ['wax', 7] });
  for (const x of [52, 218])
    s.rect(x, 54, 18, 18, 'white', (i, j) => ((Math.floor((i - x) / 6) + Math.floor(j / 6)) & 1 ? 5 : 4));
  for (const x of [52, 218]) s.each(box(x, 54, 18, 18), (i, j) => s.stepAt(i, j) === 4 && s.px(i, j, 'water', 2));
}

/** A pair of glazed doors, wide enough for a hand truck. */
function doorway(s: Img): void {
  s.form(box(106, 98, 76, 62), 'white', 4, { edge: 1, band: 1 });
  for (const x of [111, 145]) {
    s.form(box(x, 102, 32, 58), 'teal', 2, { edge: 0, band: 1, texture: (i) => -Number((i - x) % 8 === 7) });
    sash(s, x + 6, 110, 20, 20);
    s.form(box(x + 4, 140, 24, 15), 'teal', 1, { edge: 3, rim: 0, band: 0 });
    s.line('teal', 3, x + 4, 140, x + 27, 154).line('teal', 3, x + 4, 154, x + 27, 140);
  }
  for (const x of [139, 147]) s.form(box(x, 132, 2, 7), 'honey', 4, { band: 0, edge: 1 });
}

function steps(s: Img): void {
  s.form(box(116, 164, 56, 15), 'straw', 4, { edge: 1, band: 1, rim: 0 });
  letter(s, 'WELCOME', 144, 169, { hand: 'small', ink: ['barn', 2] });
  for (const y of [200, 208, 216]) s.rect(96, y, 96, 8, 'wood', (_, j) => [5, 5, 4, 4, 6, 2, 2, 1][j - y]!);
}

function suitOnAHanger(s: Img, x: number, y: number): void {
  const suit = union(
    limb(3, x - 11, y + 32, x - 8, y + 16, x + 8, y + 16, x + 11, y + 32),
    box(x - 7, y + 14, 14, 22),
    limb(3.2, x - 4, y + 34, x - 4, y + 50),
    limb(3.2, x + 4, y + 34, x + 4, y + 50),
  );
  s.form(suit, 'white', 4, { edge: 1, drop: 3 }).line('white', 2, x, y + 15, x, y + 34);
  s.form(box(x - 6, y + 4, 12, 10), 'stone', 2, { edge: 1, texture: (i, j) => (i + j) & 1 });
  s.form(union(oval(x, y + 3, 10, 2.5), oval(x, y, 5, 4)), 'white', 4, { edge: 1, band: 1 });
}

function newBoxes(s: Img, x: number, foot: number, paints: readonly Paint[]): void {
  let y = foot;
  for (const [i, paint] of paints.entries()) {
    const height = i === 0 ? DEEP_PX : SUPER_PX;
    stand(s, hiveBox(height, COATS[paint]), x + (i & 1), y);
    y -= height;
  }
  s.form(box(x - 16, y - 10, 32, 10), 'wood', 5, { edge: 0, band: 0 }).rect(x - 14, y - 8, 28, 7, 'wood', (i) =>
    i % 3 ? 4 : 1,
  );
}

function dock(s: Img): void {
  s.rect(2, WALL_FOOT, 284, DOCK_EDGE - WALL_FOOT, 'wood', (x, y) => boards(4, 6)(x, y) - +(y < WALL_FOOT + 12));
  s.rect(2, DOCK_EDGE, 284, 10, 'wood', (x, y) => (y === DOCK_EDGE ? 5 : y < DOCK_EDGE + 5 || x % 47 < 8 ? 2 : 0));
  for (const [x, y] of [
    [20, 182],
    [40, 182],
    [60, 184],
    [30, 200],
    [51, 202],
    [18, 209],
  ] as const) {
    stand(
      s.shade(oval(x + 5, y - 1, 12, 4)),
      sack(x === 60 || x === 30 ? 'white' : 'wax', 4, x > 45 ? 'teal' : 'barn'),
      x,
      y,
    );
  }
  stand(s.shade(oval(84, 206, 13, 4)), barrel('wood'), 80, 208);
  s.shade(box(210, 190, 72, 18));
  newBoxes(s, 262, 196, ['pine', 'pine', 'yellow', 'teal']);
  newBoxes(s, 224, 206, ['white', 'blue']);
  stand(s, pail('stone'), 254, 210);
}

export function feedStore(): Img {
  const s = canvas(288, 224).anchor(144, WALL_FOOT);
  falseFront(s);
  doorway(s);
  sash(s, 28, 110, 34, 28).shade(box(2, 96, 284, 12));
  suitOnAHanger(s, 212, 106);
  s.form(box(238, 108, 36, 26), 'honey', 4, { edge: 0, drop: 3, band: 1 });
  for (const [i, word] of ['BEES', 'JARS', 'SEED'].entries())
    letter(s, word, 256, 111 + i * 7, { hand: 'small', ink: ['honey', 0] });
  lantern(s, 86, 114);
  dock(s);
  steps(s);
  const canopy = poly(6, 78, 282, 78, 287, 98, 1, 98);
  rust(s.form(canopy, 'tin', 0, { edge: 1, rim: 0, band: 0, texture: corrugated(4) }), canopy, 'tin', 0.3);
  for (const x of [3, 281]) s.form(box(x, 99, 4, 66), 'white', 4, { band: 1, edge: 1 });
  return s.outline(0);
}

export const dockRail = (): Img =>
  canvas(10, 48)
    .form(box(3, 2, 4, 30), 'white', 4, { band: 1 })
    .form(box(2, 22, 6, 24), 'white', 4, { band: 1, edge: 2 })
    .outline(0);
