import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

const BEE = key({ honey: '....Y', shadow: 'k', white: '.....w' });
const bee = (s: Img, x: number, y: number): Img => s.grid(x, y, '.ww.. YkYkk YkYkk', BEE);

interface Block {
  left: number;
  top: number;
  w: number;
  h: number;
  back: number;
}

/** A box seen from the front and a little to the right. `top` is the top of its front face. */
function block(s: Img, { left, top, w, h, back }: Block, ramp: string, step: number): void {
  for (let i = 0; i < back; i++)
    s.rect(left + w + i, top - i - 1, 1, h, ramp, step - 1).rect(left + i + 1, top - i - 1, w - 1, 1, ramp, step + 1);
  s.rect(left, top, w, h, ramp, (x, y) => step + Number(x === left) - Number(y === top + h - 1));
}

function handHold(s: Img, x: number, y: number, ramp: string, step: number): void {
  s.rect(x, y, 8, 1, ramp, step - 3).rect(x + 1, y + 1, 6, 1, ramp, step - 1);
}

function hiveBox(s: Img, top: number, h: number, ramp: string, step: number): void {
  block(s, { left: 1, top, w: 23, h, back: 7 }, ramp, step);
  for (let i = 1; i < 7; i++) s.rect(2 + i, top - i, 21, 1, 'wood', i & 1 ? 1 : 5);
  for (let y = top + 1; y < top + h - 1; y += 4) s.rect(1, y, 2, 2, ramp, step - 1).rect(22, y, 2, 2, ramp, step - 1);
  handHold(s, 8, top + 3, ramp, step);
}

const CELL = ['.000..', '00111.', '01112.', '.122..'];

function cells(s: Img, left: number, top: number, w: number, h: number, ramp: string, wall: number, pit: number): void {
  s.rect(left, top, w, h, ramp, (x, y) => {
    if (isSoft()) return wall - 1 + Number((x + y) % 9 < 2);
    const depth = CELL[(y - top + 2) % 4]![(x - left + (((y - top + 2) >> 2) & 1) * 3) % 6]!;
    return depth === '.' ? wall : pit + Number(depth);
  });
}

function frame(s: Img, left: number, top: number, w: number, h: number, capped: boolean): void {
  if (capped) {
    cells(s, left, top, w, h, 'honey', 5, 2);
    s.each(box(left, top, w, h), (x, y) => {
      const capping = y - top < h * 0.45 + Math.sin(x / 2.2);
      if (capping) s.px(x, y, 'wax', 9 - s.stepAt(x, y));
    });
  } else cells(s, left, top, w, h, 'wax', 6, 2);
  for (const bar of [
    box(left, top, 2, h),
    box(left + w - 2, top, 2, h),
    box(left, top + h - 2, w, 2),
    box(left - 2, top - 1, w + 4, 3),
  ])
    s.form(bar, 'wood', 4, { band: 1 });
}

export const deepBox = (s: Img): void => hiveBox(s, 11, 18, 'white', 4);
export const superBox = (s: Img): void => hiveBox(s, 15, 9, 'teal', 3);

export function drawnDeep(s: Img): void {
  hiveBox(s, 17, 14, 'white', 4);
  frame(s, 6, 2, 21, 13, false);
}

export function drawnSuper(s: Img): void {
  hiveBox(s, 20, 9, 'teal', 3);
  frame(s, 6, 6, 21, 12, false);
}

export function fullSuper(s: Img): void {
  hiveBox(s, 20, 9, 'teal', 3);
  frame(s, 6, 5, 21, 13, true);
  s.grid(
    2,
    18,
    '.aAAAAAaaaAAAAAAAaaab aAAaaaaabbaaaAAaaaab. aAab.Ab......aAab.... .Ab..Ab.......Ab..... .Ab..bb.......Ab..... .bb...........Ab..... ..............Ab..... .............aAab.... ..............bb.....',
    key({ honey: '...baA' }),
  );
}

export function honeyFrame(s: Img): void {
  frame(s, 3, 6, 26, 20, true);
  s.grid(18, 22, 'aAAaab .aAab. ..Ab.. ..Ab.. ..Ab.. .aAab. .aaab. ..bb..', key({ honey: '...baA' }));
}

export const drawnFrame = (s: Img): void => frame(s, 3, 7, 26, 20, false);

export function completeHive(s: Img): void {
  s.rect(5, 28, 3, 3, 'wood', 2).rect(19, 28, 3, 3, 'wood', 2);
  block(s, { left: 3, top: 27, w: 21, h: 2, back: 5 }, 'wood', 3);
  block(s, { left: 5, top: 16, w: 18, h: 11, back: 4 }, 'white', 4);
  block(s, { left: 5, top: 9, w: 18, h: 7, back: 4 }, 'honey', 4);
  block(s, { left: 4, top: 6, w: 20, h: 3, back: 5 }, 'steel', 3);
  handHold(s, 10, 11, 'honey', 4);
  handHold(s, 10, 19, 'white', 4);
  s.rect(9, 25, 10, 2, 'wood', 0);
}

export function nuc(s: Img): void {
  block(s, { left: 4, top: 14, w: 14, h: 16, back: 9 }, 'wood', 4);
  block(s, { left: 3, top: 12, w: 16, h: 3, back: 10 }, 'water', 3);
  s.rect(4, 15, 14, 1, 'wood', 3)
    .fill(oval(11, 24.5, 3.6), 'honey', 5)
    .fill(oval(11, 24.5, 2.1), 'wood', 0)
    .line('wood', 1, 20, 17, 24, 13);
  bee(s, 6, 17);
  bee(s, 25, 26);
  bee(s, 1, 3);
}

export function packageBees(s: Img): void {
  block(s, { left: 1, top: 11, w: 25, h: 18, back: 5 }, 'wood', 4);
  s.rect(3, 13, 21, 14, 'steel', (x, y) => 2 + ((x + y) & 1))
    .fill(poly(3, 13, 24, 13, 22, 20, 15, 26, 11, 26, 5, 20), 'honey', (x, y) => (hash(x >> 1, y) < 0.35 ? 1 : 0))
    .fill(oval(16, 8, 5, 2), 'steel', 2)
    .fill(oval(16, 7, 5, 2), 'steel', 4);
  for (const [x, y] of [
    [4, 13],
    [11, 14],
    [18, 13],
    [7, 18],
    [15, 18],
    [11, 22],
  ] as const)
    bee(s, x, y);
  bee(s, 3, 2);
}

export function excluder(s: Img): void {
  s.form(poly(7, 5, 31, 5, 25, 27, 1, 27), 'wood', 4, { band: 1 });
  s.each(poly(9, 8, 27.5, 8, 23, 24, 4.5, 24), (x, y) => {
    const along = Math.round(x + y * 0.273);
    s.px(x, y, 'steel', along % 7 === 3 ? 3 : y & 1 ? 0 : along < 19 ? 5 : 4);
  });
}
