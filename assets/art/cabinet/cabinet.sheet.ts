import { Img } from '../paint/img.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { board, panel } from '../rooms/joinery.ts';
import { paintCase } from './case.ts';
import { paintSideboard } from './sideboard.ts';

const DADO = 250;
const SPRIG = '...1... ..1.1.. .1.1.1. 1.111.1 .1.1.1. ..1.1.. ...1... ....... ...1...';

function rosette(s: Img, x: number, y: number, ramp: string, step: number): void {
  for (const side of [-1, 1])
    s.form(poly(x, y, x + side * 7, y, x + side * 10, y + 30, x + side * 6, y + 26, x + side * 2, y + 31), ramp, step, {
      band: 1,
      edge: step - 2,
      drop: 3,
    });
  s.form(oval(x, y, 10), ramp, step, {
    band: 1,
    edge: step - 2,
    drop: 3,
    texture: (i, j) => Math.floor(Math.atan2(j + 0.5 - y, i + 0.5 - x) * (10 / Math.PI)) & 1,
  }).form(oval(x, y, 4.5), 'honey', 5, { band: 1, edge: 2 });
}

function parlour(): Img {
  const s = new Img(720, 400).rect(0, 0, 720, DADO, 'teal', (x, y) => 2 - Number(x % 32 === 0 && y % 6 < 4));
  for (let x = 13; x < 720; x += 32) for (let y = 4 + (x & 32) / 2; y < DADO; y += 32) s.grid(x, y, SPRIG, { 1: 1 });
  s.shade(where(box(0, 0, 720, DADO), (x, y) => Math.hypot(x - 450, (y - 120) * 1.5) + ((x + y) & 1) * 14 > 262))
    .shade(
      where(oval(438, 92, 56), (x, y) => Math.hypot(x - 438, y - 92) + ((x + y) & 1) * 12 < 56),
      1,
    )
    .rect(0, DADO, 720, 150, 'wood', 1);
  for (let x = 4; x < 720; x += 40) panel(s, [x, DADO + 16, 32, 120], 'wood', 1);
  board(s, [0, DADO, 720, 7], 'wood', 2, 3);
  rosette(s, 606, 44, 'water', 3);
  rosette(s, 632, 54, 'barn', 3);
  rosette(s, 658, 42, 'water', 3);
  paintCase(s);
  paintSideboard(s);
  return s;
}

export const sheet: Sheet = { output: 'files', paint: () => ({ parlour: parlour() }) };
