import { Img, key, type Key } from '../paint/img.ts';
import { fbm, hash } from '../paint/noise.ts';
import { box, oval, union, where } from '../paint/shapes.ts';

const frames = (name: string, pictures: Img[]): Record<string, Img> =>
  Object.fromEntries(pictures.map((img, i) => [`${name}/${i}`, img]));

function mote(rows: string, paints: Key): Img {
  const lines = rows.split(' ');
  const img = new Img(lines[0]!.length, lines.length).grid(0, 0, rows, paints);
  return img.anchor(img.w >> 1, img.h >> 1);
}

/** A puff of three lobes, which drift apart as it grows. */
function puff(radius: number, ramp: string, step: number, edge?: number): Img {
  const middle = Math.ceil(radius * 2) + 1;
  const spread = radius * (0.5 + radius / 30);
  const lobes = union(
    oval(middle, middle - radius * 0.15, radius, radius * 0.8),
    oval(middle + spread * 1.2, middle + radius * 0.2, radius * 0.7, radius * 0.6),
    oval(middle - spread, middle + radius * 0.3, radius * 0.6, radius * 0.5),
  );
  return new Img(middle * 2, middle * 2)
    .form(lobes, ramp, step, { band: radius < 4 ? 1 : 2, edge })
    .anchor(middle, middle);
}

const TUMBLE = [
  '..aaa. .aaaab caabbc .cccc.',
  'aa... aaab. cabbb .ccbc ...c.',
  '.aaab. caabbc .cccc.',
  '...aa .aaab aabbc cbcc. c....',
];
const tumbling = (name: string, ramp: string, step: number): Record<string, Img> =>
  frames(
    name,
    TUMBLE.map((rows) => mote(rows, { a: [ramp, step], b: [ramp, step - 1], c: [ramp, step - 3] })),
  );

const RAIN = key({ water: '...abc' });
const SNOW = key({ snow: '...bc', water: '....a' });
const PETAL = key({ bloom: '...abc' });

/** The shadow of a cloud, with a ragged and dithered edge. */
function cloud(seed: number): Img {
  const whole = box(0, 0, 400, 220);
  const depth = (x: number, y: number): number =>
    0.72 - Math.hypot(x / 200 - 1, y / 110 - 1) + (fbm(x / 60, y / 34, seed) - 0.5) * 0.55;
  const covered = where(whole, (x, y) => depth(x, y) > ((x + y) & 1 ? 0 : 0.05) + hash(x >> 1, y, seed) * 0.03);
  return new Img(400, 220).fill(covered, 'water', 2).anchor(200, 110);
}

export const paintAir = (): Record<string, Img> => ({
  ...frames(
    'smoke',
    [1.6, 2.4, 3.4, 4.4, 5.5, 6.5, 7.5, 8.5].map((radius) => puff(radius, 'white', 4)),
  ),
  // A smoker's puffs are seen against white boxes, so they have a line round them.
  ...frames(
    'smoker',
    [1.6, 2.4, 3.4, 4.4, 5.5, 6.5].map((radius) => puff(radius, 'white', 4, 2)),
  ),
  ...frames(
    'dust',
    [1.5, 2.4, 3.2, 3.8].map((radius) => puff(radius, 'soil', 5)),
  ),
  ...tumbling('leaf-green', 'leaf', 5),
  ...tumbling('leaf-red', 'autumn', 4),
  ...tumbling('leaf-gold', 'autumn', 5),
  ...frames(
    'petal',
    ['.cb cbb ba.', '.cc. bbba', 'c.. cb. .ba', 'cbba'].map((rows) => mote(rows, PETAL)),
  ),
  ...frames(
    'snow',
    ['c a', 'cc cb aa', '.c. ccc aca .a.', '.cc. cccc cccb abba .aa.'].map((rows) => mote(rows, SNOW)),
  ),
  ...frames(
    'splash',
    [
      '....... ....... ...c... ..bcb.. .......',
      '....... .c...c. ..b.b.. .bb.bb. ..bbb..',
      'b.....b ....... .bb.bb. b.....b .bb.bb.',
    ].map((rows) => mote(rows, RAIN)),
  ),
  rain: mote('b... b... b... b... .b.. .b.. .c.. .c.. ..c. ..c. ..c. ..c. ...c ...c ...c ...c', RAIN),
  ...frames('cloud', [3, 8, 21].map(cloud)),
});
