import { Img, key } from '../paint/img.ts';
import { clamp, hash, lit } from '../paint/noise.ts';
import { box, limb, oval, poly, smooth, union, where } from '../paint/shapes.ts';

/** Polished steel across a round body, from 0 at its left to 1 at its right. */
const BANDS = [3, 4, 5, 6, 6, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1, 1, 2, 3];
const steel = (across: number): number => BANDS[clamp(Math.floor(across * BANDS.length), 0, BANDS.length - 1)]!;

const CAN = { left: 46, width: 48 };
const across = (x: number): number => (x - CAN.left) / CAN.width;
const sag = (x: number): number => Math.round(Math.sqrt(Math.max(0, 1 - (across(x + 0.5) * 2 - 1) ** 2)) * 5);

function hoop(img: Img, y: number, height: number, ramp: string, tone = 0): void {
  for (let x = CAN.left - 2; x < CAN.left + CAN.width + 2; x++) {
    const top = y + sag(x);
    img.shade(box(x, top + height, 1, 2), -2);
    img.rect(
      x,
      top,
      1,
      height,
      ramp,
      (_, j) => steel(across(x)) + tone + (j === top ? 1 : j === top + height - 1 ? -1 : 0),
    );
  }
}

function bellows(img: Img): void {
  img.fill(poly(7, 56, 38, 54, 38, 124, 29, 124), 'barn', (x, y) => {
    const fold = ((38 - x) / (31 - (y - 56) * 0.32)) * 3.5;
    return [2, 3, 4, 4, 5, 3][Math.floor((fold % 1) * 6)]! - Number(y > 108);
  });
  img.fill(poly(7, 57, 12, 51, 17, 56, 22, 50, 27, 55, 32, 49, 38, 54, 38, 58, 8, 60), 'barn', (x) =>
    x % 10 < 2 || x % 10 > 6 ? 5 : 2,
  );
  img.form(poly(1, 52, 8, 50, 31, 125, 24, 127), 'wood', 4, { edge: 0, band: 2 });
  img.form(box(36, 47, 6, 80), 'wood', 4, { edge: 0, band: 2 });
  for (let i = 0; i < 7; i++) {
    const tack = key({ honey: '..a..b' });
    img.grid(5 + i * 3.2, 57 + i * 10.4, 'bb ba', tack).grid(38, 54 + i * 11, 'bb ba', tack);
  }
  for (const y of [68, 112]) img.form(box(42, y, 5, 5), 'steel', 3, { band: 1 });
}

/** A steel smoker with leather bellows. Its spout is at 101, 9. */
export function smoker(): Img {
  const img = new Img(112, 136);
  bellows(img);
  img.fill(
    where(box(CAN.left, 52, CAN.width, 82), (x, y) => y < 126 + sag(x)),
    'steel',
    (x, y) => steel(across(x + (hash(x, y >> 3) > 0.8 ? 1 : 0))),
  );
  const spine = (y: number): number => 70 + ((58 - y) / 46) ** 2.3 * 27;
  const half = (y: number): number => 6.5 + clamp((y - 12) / 40, 0, 1) ** 1.05 * 17.5;
  img.fill(
    where(
      box(40, 6, 70, 54),
      (x, y) => Math.abs(x + 0.5 - spine(y)) < half(y) * (y < 26 ? 1.25 - (y - 6) / 80 : 1) && y > 7 + (x - 94) * 0.8,
    ),
    'steel',
    (x, y) => steel((x - spine(y)) / half(y) / 2.2 + 0.5),
  );
  img.form(limb(2.2, 95, 7, 103, 15), 'honey', 4, { band: 1, edge: 1 }).fill(limb(0.9, 97, 7, 103, 13), 'shadow', 0);
  img.form(
    where(oval(58, 29, 8, 9), (x, y) => !oval(58, 29, 5, 6)(x, y) && !img.rampAt(x, y)),
    'honey',
    4,
    { band: 1 },
  );
  hoop(img, 50, 6, 'honey', -0.5);
  hoop(img, 121, 6, 'honey', -0.5);
  // The wire guard keeps fingers off the hot can.
  for (const x of [48, 55, 84, 91]) {
    img
      .shade(box(x + 2, 70 + sag(x), 1, 42), -2)
      .rect(x, 68 + sag(x), 2, 44, 'steel', (i) => (i === x ? 6 : 4) - Number(x > 70));
  }
  for (const y of [67, 110]) hoop(img, y, 2, 'steel', 1);
  img.form(poly(70, 80, 80, 86, 80, 98, 70, 104, 60, 98, 60, 86), 'honey', 4, { edge: 1, drop: 2 });
  img.grid(
    64,
    86,
    '....k..k.... .....kk..... .ww.kkkk.ww. wwwwkkkkwwww .wwwyyyywww. ...kkkkkk... ...kyyyyk... ...kkkkkk... ....yyyy.... .....kk.....',
    key({ honey: 'k....y', wax: '.......w' }),
  );
  return img.outline(0, 0);
}

const SMOKE_FRAMES = 24;
const SMOKE = { width: 120, height: 66, puffs: 9 };

/** A strip of frames in which puffs leave the spout at the bottom left, swell, and thin away. */
export function smoke(): Img {
  const strip = new Img(SMOKE.width * SMOKE_FRAMES, SMOKE.height);
  const route = smooth([40, 60, 52, 50, 50, 36, 32, 26, 30, 12, 66, 16, 104, 12], false, 5);
  for (let frame = 0; frame < SMOKE_FRAMES; frame++) {
    const img = new Img(SMOKE.width, SMOKE.height);
    for (let puff = SMOKE.puffs * 2; puff >= -3; puff--) {
      const age = (puff + (frame / SMOKE_FRAMES) * 3) / (SMOKE.puffs * 2);
      if (age < 0 || age > 1) continue;
      const at = Math.floor(age * (route.length / 2 - 1)) * 2;
      const kind = (puff + 3) % 3;
      const size = (2.5 + age * 11) * Math.min(1, (1 - age) * 3.2) * [1, 0.72, 0.86][kind]!;
      const x = route[at]! + age * 6;
      const y = route[at + 1]! + [0, 5, -4][kind]! * age;
      const cloud = union(oval(x, y, size, size * 0.85), oval(x + size * 0.7, y + size * 0.25, size * 0.6));
      img.fill(cloud, 'white', (i, j) => clamp(4.1 + lit((i - x) / size / 1.2, (j - y) / size) * 1.3, 3, 5));
    }
    strip.stamp(img.outline(2, 2), frame * SMOKE.width, 0);
  }
  return strip;
}
