import { banded, board, hoop, nail, seam } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { limb, oval, shape, where, type Shape } from '../paint/shapes.ts';

const [TUB_W, TUB_H] = [412, 92];
const CX = TUB_W / 2;
const MOUTH_Y = 19;

/** How far the tub's long, round-cornered mouth reaches before and behind its middle. */
const reach = (x: number, half: number, depth: number): number =>
  Math.max(0, 1 - Math.abs((x + 0.5 - CX) / half) ** 8) ** 0.4 * depth;
const mouth = (half: number, depth: number): Shape =>
  shape((x, y) => Math.abs(y + 0.5 - MOUTH_Y) < reach(x, half, depth), [0, 0, TUB_W, 40]);
const RIM = where(mouth(203, 17), (x, y) => !mouth(198, 13)(x, y));

export function tubBack(): Img {
  const img = new Img(TUB_W, TUB_H);
  img.fill(mouth(200, 15), 'white', (x, y) => seam(1.2 + Math.min(x, 90) / 70 - y / 30 + Number(x > 388), x, y, 0.05));
  for (let x = 40; x < 380; x += 9 + hash(x) * 26)
    img.form(limb(1, x, 7, x, 10 + hash(x, 1) * 14), 'honey', 3, { band: 0 });
  return img.form(RIM, 'water', 2, { band: 1 }).outline().anchor(CX, TUB_H);
}

/** White enamel with a blue rim, chipped to the iron here and there. */
export function tubFront(): Img {
  const img = new Img(TUB_W, TUB_H);
  const half = (y: number): number => 200 - (y - MOUTH_Y) * 0.22;
  const below = (x: number, y: number): number => y - MOUTH_Y - reach(x, half(y), 15);
  const body = shape(
    (x, y) => Math.abs(x - CX) < half(y) && y > MOUTH_Y + reach(x, 200, 15) && below(x, y) < 54,
    [0, 0, TUB_W, TUB_H],
  );
  img.each(body, (x, y) => {
    const [across, down] = [(x - CX) / half(y), below(x, y)];
    const light =
      across < -0.97
        ? 3
        : across < -0.8 || (across > -0.77 && across < -0.75)
          ? 5
          : across < 0.78
            ? 4
            : across < 0.92
              ? 3
              : 2;
    const step = light - Number(down < 7 || down > 49);
    const chip = fbm(x / 7, y / 5, 4) + Math.max(0, down - 40) / 90;
    if (chip > 0.85) img.px(x, y, chip > 0.88 ? 'stone' : 'water', 2);
    else if ((down > 38 && down < 42) || (down > 44 && down < 45)) img.px(x, y, 'water', step - 1);
    else img.px(x, y, 'white', step);
  });
  img
    .form(
      where(RIM, (_, y) => y >= MOUTH_Y),
      'water',
      2,
      { band: 1, rim: 2 },
    )
    .outline();
  for (const [x, long] of [
    [92, 17],
    [99, 8],
    [300, 24],
    [236, 7],
  ] as const) {
    img
      .form(limb(1.7, x, 33, x, 33 + long), 'honey', 4, { band: 1, drop: 2 })
      .ball(x, 35 + long, 2.8, 3.4, 'honey', 3, 6);
  }
  return img.anchor(CX, TUB_H);
}

/** A notched upright, on which one ear of the frame rests. */
export function post(): Img {
  const img = board(new Img(18, 196), 4, 8, 10, 186, 3);
  for (const x of [1, 13]) board(img, x, 1, 4, 16, 4);
  for (const y of [24, 160]) nail(img, 8, y);
  return img.anchor(9, 8);
}

/** A pile of wet cappings. */
export function heap(half: number, high: number): Img {
  const img = new Img(half * 2 + 14, high + 16);
  const r = rng(half);
  const cx = img.w / 2;
  img.fill(oval(cx, high + 9, half + 2, 4), 'honey', 3);
  for (let y = 0; y <= high; y += 2) {
    const wide = half * ((y + 1) / (high + 1)) ** 0.65;
    for (let n = 0; n < wide / 2.4; n++) {
      const [u, slant, long] = [r(-1, 1), r(-2, 2), r(2, 4)];
      const flake = limb(1.6, cx + u * wide - long, y + 5 - slant, cx + u * wide + long, y + 5 + slant);
      const wet = r() < 0.1 + (y / high) * 0.2;
      img.form(flake, wet ? 'honey' : 'wax', wet ? 4 : Math.round(5.6 - u * 0.9), { band: 1, drop: 2 });
    }
  }
  return img.outline(2, 1).anchor(cx, img.h - 5);
}

export function waxDish(): Img {
  const img = new Img(96, 32);
  img.fill(
    where(oval(48, 16, 42, 14), (_, y) => y > 12),
    'stone',
    (x) => 3 + banded((x - 48) / 42) - Number(x % 4 === 0),
  );
  img.fill(oval(48, 12, 45, 10), 'stone', (x, y) =>
    oval(50, 15, 35, 7)(x, y) ? 4 + Number(Math.abs(x - 56 + y) < 5) : 2 + Number(x > 40 + y),
  );
  return img
    .form(hoop(48, 12, 46, 11, 3), 'stone', 5, { band: 1 })
    .outline()
    .anchor(48, 30);
}

/** The sheet of cappings rolling up on the blade. */
export function roll(radius: number, phase: number): Img {
  const img = new Img(radius * 2 + 10, 140);
  for (let y = 2; y < 136; y++) {
    const wide = radius * (0.75 + noise(y / 13, phase * 0.4) * 0.4) * Math.min(1, (y + 2) / 7, (139 - y) / 7);
    const cx = img.w / 2 + Math.sin(y / 17 + phase) * 1.2;
    for (let x = Math.round(cx - wide); x < cx + wide; x++) {
      const across = (x - cx) / wide;
      const wet = across > 0.2 + noise(y / 5, phase) * 0.7;
      const dimple =
        Math.floor(Math.asin(Math.max(-1, Math.min(1, across))) * radius + phase + (y & 4) / 2 + 40) % 4 === 0 &&
        y % 4 > 0;
      img.px(x, y, wet ? 'honey' : 'wax', (wet ? 4.6 : 5.4) + banded(across) * 0.7 - Number(dimple));
    }
  }
  return img.outline(2, 1).anchor(img.w >> 1, 0);
}

/** A scrap of cappings, wet side out, tumbling as it falls. */
export function curl(turn: number): Img {
  const bend = (radius: number): number[] =>
    [0, 1, 2, 3, 4].flatMap((i) => [
      10 + Math.cos(turn * 1.571 + i * 0.8) * radius * 0.8,
      10 + Math.sin(turn * 1.571 + i * 0.8) * radius,
    ]);
  const img = new Img(20, 20).form(limb(2.2, ...bend(3.4)), 'honey', 4, { band: 1 });
  const torn = where(limb(2, ...bend(5.6)), (x, y) => hash(x >> 1, y >> 1, turn) > 0.12);
  return img
    .form(torn, 'wax', 6, { band: 1, texture: (x, y) => -Number((x + y * 2) % 5 === 0) })
    .outline(3, 2)
    .anchor(10, 10);
}
