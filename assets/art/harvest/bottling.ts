import { banded, board, drum, grain, hoop, nail, sag, upright } from '../closeup/surfaces.ts';
import { Img, key } from '../paint/img.ts';
import { lit } from '../paint/noise.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';

const [CX, TOP, BOTTOM, RADIUS, DEPTH] = [70, 26, 112, 58, 11];
/** The tank's parts share one anchor: the middle of its floor. */
const canvas = (): Img => new Img(140, 132).anchor(CX, BOTTOM);
const BODY = drum(CX, TOP, BOTTOM, RADIUS, DEPTH);

export const tankBody = (): Img => canvas().fill(BODY, 'snow', (x) => 3 + banded((x - CX) / RADIUS) * 0.5);

/** The glass settling tank's glints and graduations, its lid and its foot. */
export function tankGlass(): Img {
  const img = canvas();
  img.each(BODY, (x, y) => {
    const across = (x + 0.5 - CX) / RADIUS;
    const level = Math.round(y - sag(across, DEPTH));
    const glint =
      (across > -0.76 && across < -0.66 && level !== 84 && level !== 85) || (across > -0.6 && across < -0.58);
    if (Math.abs(across) > 0.98) img.px(x, y, 'water', across < 0 ? 2 : 1);
    else if (Math.abs(across) > 0.95) img.px(x, y, 'snow', across < 0 ? 4 : 2);
    else if (glint && level > 38 && level < 96) img.px(x, y, 'snow', 4);
    else if (level % 8 === 0 && level > 36 && across < 0.7 && across > (level % 16 ? 0.6 : 0.48))
      img.px(x, y, 'barn', 2);
  });
  const steel = new Img(img.w, img.h);
  for (const y of [TOP - 1, BOTTOM - 5])
    steel.fill(drum(CX, y, y + 7, RADIUS + 2, DEPTH), 'white', (x) => 3 + banded((x - CX) / RADIUS));
  steel.fill(oval(CX, TOP - 2, RADIUS + 2, DEPTH + 2), 'white', (x, y) => 2.6 + lit((x - CX) / 62, (y - TOP) / 16) * 2);
  steel
    .shade(hoop(CX, TOP - 3, 44, 8, 1))
    .form(union(oval(CX, TOP - 15, 8, 5), box(CX - 3, TOP - 12, 6, 8)), 'wood', 3, { edge: 1, drop: 3 });
  return img.stamp(steel.outline(), 0, 0);
}

export const tankFloor = (): Img =>
  canvas().fill(
    oval(CX, BOTTOM - 3, RADIUS, DEPTH),
    'white',
    (x, y) => 3 + Number(Math.abs(x - 50 + y - BOTTOM) < 12) - Number(y < BOTTOM - 11),
  );

export function stool(): Img {
  const img = new Img(160, 152);
  for (const way of [-1, 1]) {
    img.form(poly(80 + way * 40, 20, 80 + way * 48, 20, 80 + way * 56, 126, 80 + way * 49, 126), 'wood', 2, {
      edge: 0,
    });
  }
  board(img, 30, 84, 100, 5, 2);
  for (const way of [-1, 1]) {
    const leg = poly(80 + way * 50, 24, 80 + way * 62, 24, 80 + way * 75, 150, 80 + way * 64, 150);
    img.form(leg, 'wood', 4, { edge: 1, texture: upright(grain(way + 2)) });
  }
  img.form(poly(14, 2, 146, 2, 156, 26, 4, 26), 'wood', 5, { edge: 1, band: 0, texture: grain(8) });
  board(img, 4, 26, 152, 9, 3);
  for (const x of [22, 136]) nail(img, x, 29);
  return img.anchor(80, 12);
}

/** The honey gate's body. The anchor is its lip. */
export function gate(): Img {
  const img = new Img(36, 40).form(oval(18, 14, 14, 13), 'teal', 2, { edge: 0 });
  img.form(limb(9, 18, 18, 18, 26), 'teal', 3, { edge: 0, band: 3 });
  return img.fill(oval(18, 27, 6.5, 7), 'honey', 0).anchor(18, 33);
}

/** The gate's blade, which swings up on a screw at its left. */
export function gateBlade(open: number): Img {
  const img = new Img(64, 60);
  const out = (far: number) => [12 + Math.cos(-open * 0.3) * far, 44 + Math.sin(-open * 0.3) * far] as const;
  img.form(union(limb(3, 12, 44, ...out(36)), oval(...out(12), 9.5)), 'teal', 3, { edge: 0, rim: 2 });
  img.form(limb(3.6, ...out(30), ...out(42)), 'barn', 4, { edge: 1, band: 2 });
  return img.ball(12, 44, 3, 3, 'stone', 2, 5).anchor(24, 50);
}

/** Three steps, on which the full jars stand. */
export function jarSteps(): Img {
  const img = new Img(262, 104);
  for (let row = 0; row < 3; row++) {
    const [inset, y] = [14 - row * 6, 2 + row * 36];
    board(img, inset + 4, y + 12, 254 - inset * 2, row === 2 ? 14 : 30, 2);
    img.form(poly(inset + 5, y, 257 - inset, y, 262 - inset, y + 10, inset, y + 10), 'wood', 4, {
      edge: 1,
      band: 0,
      texture: grain(row),
    });
    board(img, inset, y + 10, 262 - inset * 2, 4, 3);
  }
  return img.anchor(131, 102);
}

export const trayBack = (): Img =>
  new Img(128, 34)
    .form(poly(9, 2, 119, 2, 126, 22, 2, 22), 'wood', 2, { edge: 1, rim: 3, texture: grain(2) })
    .anchor(64, 34);

export function trayFront(): Img {
  const img = board(new Img(128, 16), 2, 1, 124, 13);
  for (const x of [6, 120]) nail(img, x, 6);
  return img.anchor(64, 16);
}

const DIGITS: Readonly<Record<string, string>> = {
  '0': 'aaa a.a a.a a.a aaa',
  '1': '.a. aa. .a. .a. aaa',
  '2': 'aaa ..a aaa a.. aaa',
  '4': 'a.a a.a aaa ..a ..a',
  '6': 'aaa a.. aaa a.a aaa',
  '8': 'aaa a.a aaa a.a aaa',
};

/** The refractometer's view: blue above the reading and white below. The scale has 18% in the middle, 6 pixels a point. */
export const eyepieceField = (ramp: string, step: number): Img =>
  new Img(84, 84).fill(oval(42, 42, 35), ramp, (x, y) => step - Number(Math.hypot(x - 43, y - 43) > 32)).anchor(42, 42);

export function eyepiece(): Img {
  const img = new Img(84, 84);
  img.form(hoop(42, 42, 41, 41, 7), 'stone', 2, {
    edge: 0,
    rim: 2,
    texture: (x, y) => -Number(Math.sin(Math.atan2(y - 42, x - 42) * 30) > 0.6),
  });
  img.form(hoop(42, 42, 36, 36, 2), 'honey', 4, { band: 1 }).line('shadow', 1, 38, 16, 38, 68);
  for (let percent = 14; percent <= 22; percent++) {
    const y = 42 - (percent - 18) * 6;
    img.line('shadow', 1, percent & 1 ? 35 : 31, y, percent & 1 ? 38 : 42, y);
    if (percent & 1) continue;
    String(percent)
      .split('')
      .forEach((digit, i) => img.grid(45 + i * 4, y - 2, DIGITS[digit]!, key({ shadow: '.a' })));
  }
  return img
    .fill(
      where(hoop(42, 42, 30, 30, 1.4), (x, y) => x < 28 && y < 32),
      'snow',
      4,
    )
    .anchor(42, 42);
}
