import { canvas } from '../land/canvas.ts';
import { lantern } from '../land/joinery.ts';
import { boards, shingle } from '../land/surfaces.ts';
import type { Img } from '../paint/img.ts';
import { box, oval, poly } from '../paint/shapes.ts';

/** The corners of the eight-sided floor that face the viewer, from left to right: x, and how far forward. */
const CORNERS = [
  [10, 0],
  [50, 22],
  [114, 22],
  [154, 0],
] as const;
const FLOOR = 138;
const EAVE = 62;

type Side = (x: number, forward: number, side: number) => void;

function eachSide(paint: Side): void {
  CORNERS.slice(1).forEach(([right, b], side) => {
    const [left, a] = CORNERS[side]!;
    for (let x = left; x < right; x++) paint(x, Math.round(a + ((b - a) * (x - left)) / (right - left)), side);
  });
}

function rail(s: Img, x: number, foot: number, step: number): void {
  s.rect(x, foot - 19, 1, 3, 'white', (_, y) => (y === foot - 17 ? 1 : step + 1)).rect(
    x,
    foot - 3,
    1,
    2,
    'white',
    step,
  );
  if (x % 5 < 3) s.rect(x, foot - 16, 1, 13, 'white', [step + 1, step, 1][x % 5]!);
}

const column = (s: Img, x: number, top: number, foot: number, step: number): Img =>
  s.form(box(x - 2, top, 5, foot - top), 'white', step, { band: 1, edge: 1 });

export function bandstand(): Img {
  const s = canvas(164, 186, 6);
  s.fill(
    poly(10, FLOOR, 10, 122, 50, 102, 114, 102, 154, 122, 154, FLOOR, 114, 160, 50, 160),
    'wood',
    (x, y) => boards(4)(x, y) - +(y < 146 - (60 - x) * 0.1),
  );
  eachSide((x, forward) => rail(s, x, 124 - forward, 2));
  for (const x of [44, 120]) column(s, x, 70, 106, 2);
  eachSide((x, forward, side) => {
    const foot = FLOOR + forward;
    const light = +(side === 0) - +(side === 2);
    s.rect(x, foot, 1, 18, 'white', (_, y) =>
      y < foot + 4 || y > foot + 15 || (x + y) % 6 === 0 || (x - y + 600) % 6 === 0 ? 4 + light : 0,
    );
    if (x < 64 || x > 99) rail(s, x, foot, 4 + Math.min(0, light));
    const drop = 6 + Math.round(Math.abs(Math.cos(((x - 10) / 144) * Math.PI * 9)) * 4);
    s.rect(x, EAVE + forward, 1, drop, 'white', (_, y) =>
      y === EAVE + forward + drop - 1 ? 1 : 4 + light - +(x % 4 === 0 && y > EAVE + forward + 2) * 2,
    );
  });
  for (let top = 160; top < 182; top += 7) s.rect(64, top, 36, 7, 'wood', (_, y) => [4, 4, 4, 5, 2, 2, 1][y - top]!);
  for (const [x, forward] of CORNERS) column(s, x, EAVE + forward, FLOOR + forward, 4);
  lantern(s, 82, 100);
  [
    [2, 0, 46, 24, 4],
    [46, 24, 118, 24, 3],
    [118, 24, 162, 0, 2],
  ].forEach(([a = 0, b = 0, c = 0, d = 0, tone = 0]) => {
    const eave = (x: number): number => Math.round(EAVE + b + ((d - b) * (x - a)) / (c - a));
    s.fill(poly(82, 14, c, EAVE + d, a, EAVE + b), 'roof', (x, y) => shingle(x, y - eave(x) + 140, tone));
    s.line('roof', tone + 1, 82, 14, a, EAVE + b - 1)
      .line('white', 5, a, EAVE + b, c - 1, EAVE + d)
      .line('white', 2, a, EAVE + b + 1, c - 1, EAVE + d + 1);
  });
  s.form(poly(82, 6, 90, 22, 74, 22), 'teal', 3, { edge: 0, drop: 2 }).ball(82, 5, 3.5, 3.5, 'honey', 3, 6);
  return s.shade(oval(82, 182, 18, 1)).outline(0);
}
