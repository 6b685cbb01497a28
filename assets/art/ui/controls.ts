import { Img, key } from '../paint/img.ts';
import { box, poly, union, type Shape } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { grain, nail } from './woodwork.ts';

const rounded = (x: number, y: number, w: number, h: number): Shape =>
  union(box(x + 1, y, w - 2, h), box(x, y + 1, w, h - 2));

/** A block that stands two pixels proud until it is pressed. */
function button(ramp: string, tone: number, pressed: boolean): Img {
  const img = new Img(64, 24);
  const top = pressed ? 3 : 1;
  img.fill(rounded(1, 3, 62, 20), ramp, tone - 2);
  img.form(rounded(1, top, 62, 20), ramp, tone, {
    band: 1,
    texture: (x, y) => (y === top + 2 || y === top + 17 ? -Math.abs(grain(x, y)) * (y > 10 ? 1 : -1) : 0),
  });
  for (const x of [3, 59]) nail(img, x, top + 2);
  return img.outline(0, 0);
}

const BUTTON_TONES = { wood: ['wood', 5], honey: ['honey', 4], danger: ['barn', 4], refused: ['soil', 3] } as const;

export function buttons(): Record<string, Img> {
  const all: Record<string, Img> = { 'button-lit': button('honey', 5, false) };
  for (const [name, [ramp, tone]] of Object.entries(BUTTON_TONES)) all[`button-${name}`] = button(ramp, tone, false);
  return { ...all, 'button-down': button('honey', 4, true) };
}

export const keyCap = (): Img =>
  new Img(14, 14).fill(rounded(1, 1, 12, 12), 'wax', (_, y) => (y > 10 ? 3 : y === 10 ? 5 : 7)).outline(0, 0);

export const hexagon = (cx: number, cy: number, a: number, b: number): Shape =>
  poly(
    cx,
    cy - b,
    cx + a,
    cy - b + a / 2,
    cx + a,
    cy + b - a / 2,
    cx,
    cy + b,
    cx - a,
    cy + b - a / 2,
    cx - a,
    cy - b + a / 2,
  );

/** One cell of comb, by default big enough for an icon. */
export function cell(ramp: string, wall: number, floor: number, [a, b] = [20, 23]): Img {
  // A square, raised pad, low enough that rows of them do not overlap.
  if (isSoft()) {
    const top = Math.round(b * 0.26);
    return new Img(a * 2, b * 2).form(rounded(3, top, a * 2 - 6, (b - top) * 2), ramp, floor, {
      band: 2,
      edge: wall - 2,
    });
  }
  const well = hexagon(a, b, a - 4, b - 4);
  return new Img(a * 2, b * 2)
    .form(hexagon(a, b, a - 1, b - 1), ramp, wall, { band: 1, edge: 1 })
    .fill(well, ramp, (x, y) => (!well(x - 1, y - 1) ? wall - 2 : !well(x - 2, y - 3) ? floor - 1 : floor));
}

export const trough = (): Img =>
  new Img(12, 10).fill(rounded(0, 0, 12, 10), 'wood', (x, y) => (y === 9 ? 5 : y < 2 || x < 1 ? 0 : 1));

export const liquid = (ramp: string, tone: number): Img =>
  new Img(16, 7)
    .rect(0, 0, 16, 7, ramp, (_, y) => tone + [0, 1, 0, 0, 0, -1, -2][y]!)
    .rect(3, 1, 5, 1, ramp, tone + 2)
    .px(12, 3, ramp, tone + 1);

/** Four corner brackets. */
export function focusRing(): Img {
  const img = new Img(18, 18);
  for (const x of [1, 11]) for (const y of [1, 15]) img.rect(x, y, 6, 2, 'autumn', y > 1 ? 3 : 4);
  for (const x of [1, 15]) for (const y of [1, 11]) img.rect(x, y, 2, 6, 'autumn', y > 1 ? 3 : 4);
  return img.outline(0, 0);
}

export const scrollThumb = (): Img => new Img(8, 16).form(rounded(1, 1, 6, 14), 'honey', 4, { band: 1 }).outline(0, 0);

const CURSOR = key({ honey: 'o..abc', wax: '....stuw' });

/** Cursors are shown at their file's own size, so they are painted twice as large. */
const cursor = (rows: string): Img => new Img(32, 32).stamp(new Img(16, 16).grid(0, 0, rows, CURSOR), 0, 0, 0, 2);

export const arrowCursor = (): Img =>
  cursor(`
    oo..........
    owo.........
    owco........
    owcco.......
    owccbo......
    owccbbo.....
    owcbbbbo....
    owcbbbbbo...
    owbbbbbaao..
    ocbbbaooooo.
    ocaobao.....
    oao.obao....
    oo..obao....
    .....oo.....`);

export const gloveCursor = (): Img =>
  cursor(`
    ....oo.........
    ...owuo........
    ...owuo........
    ...owuooo......
    ...owuowuooo...
    ...owuowuowuoo.
    oo.owuuwuuwuouo
    owoowwwwwuuuuto
    owwowwwwuuuuuto
    .owwwwwuuuuuuto
    ..owwuuuuuuutso
    ...ouuuuuuutso.
    ....otttttsso..
    ....occbbbbao..
    ....obbbbaaao..
    .....ooooooo...`);
