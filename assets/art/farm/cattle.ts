import { canvas, warp } from '../land/canvas.ts';
import { key, type Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, type Shape } from '../paint/shapes.ts';

const { round, sin } = Math;

/** A Holstein's face, turned to see who has come. */
const FACE = [
  '.....h.kkwwkk.h.....',
  '.jjj..jkkwwkkk..kkk.',
  'jppjjjjkwwwwkkkkkppk',
  '.jjpkjkkwwwwkkkkpkk.',
  '..yy.jekwwwwkek.....',
  '..yy.jbbwwwwbbk.....',
  '.....jkkwwwvkkk.....',
  '.....jkwwwwvvkk.....',
  '......kwwwwvvk......',
  '......wwwwwvvv......',
  '.....qqqqqqqppp.....',
  '.....qqnqqqqnpp.....',
  '.....qqqqqqpppp.....',
].join(' ');
const MARKINGS = key({ stone: 'bkj', white: '...vew', skinFair: '.npq', wax: '.....h', honey: '.....y' });

function face(s: Img, x: number, y: number, chew: number): Img {
  const head = canvas(22, 18).grid(1, 1, FACE, { ...MARKINGS, w: ['white', 5] });
  return s.stamp(head.grid(7 + round(sin(chew * 2)), 14, '.nnnnnn. .pppppp.', MARKINGS).outline(0), x, y);
}

/** White hide with black patches that keep its light. */
function hide(s: Img, body: Shape, seed: number): Img {
  s.form(body, 'white', 4, { band: 4, rim: 2 });
  return s.each(
    body,
    (x, y) => noise(x / 9, y / 8, seed) > 0.53 && y < s.anchorY - 12 && s.px(x, y, 'stone', s.stepAt(x, y) > 4 ? 2 : 1),
  );
}

function tail(s: Img, x: number, y: number, swish: number): Img {
  const tip = x - 3 - round(Math.max(0, sin(swish)) * 6);
  return s
    .form(limb(0.9, x + 2, y, x - 1, y + 4, tip, y + 15), 'white', 3, { band: 0 })
    .form(oval(tip, y + 17, 2, 3.5), 'stone', 1, { band: 0 });
}

function legs(s: Img, xs: readonly number[], top: number): Img {
  xs.forEach((x, n) => {
    const foot = s.anchorY - (n & 1 ? 0 : 2);
    s.form(poly(x - 1, top, x + 6, top, x + 4, foot, x, foot), 'white', 3 + (n & 1), { band: 1, edge: 1 }).rect(
      x,
      foot - 2,
      5,
      2,
      'stone',
      1,
    );
  });
  return s;
}

function standing(seed: number, swish: number, neck: Shape): Img {
  const s = legs(canvas(84, 56), [22, 15, 52, 46], 34).form(oval(27, 39, 6, 4), 'skinFair', 3);
  s.rect(25, 43, 1, 2, 'skinFair', 2).rect(29, 43, 1, 2, 'skinFair', 2);
  return tail(
    hide(s, union(blob(11, 12, 20, 11, 36, 14, 54, 11, 61, 20, 58, 38, 38, 42, 26, 36, 12, 39), neck), seed),
    11,
    15,
    swish,
  );
}

export const cow = (beat: number): Img => face(standing(3, beat, limb(8, 52, 24, 63, 19)).outline(0), 55, 8, beat);

export function grazingCow(seed: number, beat: number): Img {
  const tug = +(sin(beat * 2) > 0.3);
  return face(standing(seed, beat + seed, limb(7, 53, 23, 65, 38)).outline(0), 57, 36 + tug, beat);
}

export function restingCow(beat: number): Img {
  const s = hide(canvas(80, 44), union(blob(8, 20, 22, 13, 40, 17, 58, 15, 62, 42, 8, 44), limb(7, 52, 26, 60, 18)), 8);
  for (const x of [16, 46])
    s.form(limb(2.4, x, 39, x + 13, 40), 'white', 4, { edge: 1, band: 1 }).rect(x + 13, 38, 3, 4, 'stone', 1);
  return face(s.outline(0), 51, 6, beat);
}

export function calf(beat: number): Img {
  const s = hide(legs(canvas(56, 42), [16, 11, 31, 27], 24), union(oval(22, 21, 13, 7.5), box(30, 13, 7, 10)), 5);
  return face(tail(s, 10, 16, beat * 2).outline(0), 27, 4, beat);
}

export const facingWest = (img: Img): Img => warp(img, (x, y) => [img.w - 1 - x, y]);
