import { stand } from '../land/canvas.ts';
import { blades, clump, inBloom } from '../land/flowers.ts';
import { masonry, planks } from '../land/surfaces.ts';
import { patches } from '../land/weathering.ts';
import { Img, key } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { byDay } from '../title/light.ts';
import { place } from '../ui/backdrops/furnishing.ts';

export type Coat = readonly [ramp: string, step: number];

const [FRONT, SIDE, DEEP] = [78, 18, 42];
const BEE = key({ water: '.....w', honey: 'k...y' });

function hiveBox(img: Img, left: number, top: number, [ramp, step]: Coat, wear: number): void {
  img.rect(left - 1, top, FRONT + SIDE + 2, DEEP, ramp, 0);
  img.rect(left, top + 1, FRONT + SIDE, DEEP - 1, ramp, (x, y) => {
    const corner = x - left < 5 || (x - left >= FRONT - 5 && x - left < FRONT);
    const joint = corner && (y - top) % 10 < 5;
    return step - (x - left >= FRONT ? 2 : 0) - Number(joint || y === top + DEEP - 1 || noise(x / 14, y * 1.1) > 0.9);
  });
  img.each(box(left, top + 1, FRONT, DEEP - 1), (x, y) => fbm(x / 9, y / 2.5, top) < wear && img.px(x, y, 'soil', 2));
  img.rect(left + 26, top + 10, 26, 7, ramp, (_, y) => step - (y < top + 12 ? 3 : y < top + 14 ? 2 : 1));
}

/** A dead hive's boxes sit askew, and its door is boarded against robbers. */
export function hive(coats: readonly Coat[], alive: boolean): Img {
  const floor = 22 + coats.length * DEEP;
  const img = new Img(116, floor + 32);
  for (const x of [12, 78])
    img.form(box(x, floor + 10, 22, 20), 'stone', 4, { band: 5 }).rect(x + 4, floor + 15, 9, 10, 'stone', 1);
  coats.forEach((coat, i) =>
    hiveBox(img, 9 + (alive ? 0 : (i % 2) * 3), floor - (i + 1) * DEEP, coat, alive ? 0.12 : 0.33),
  );
  img.rect(8, floor, FRONT + SIDE + 2, 5, 'wood', 2).rect(14, floor, 66, 5, 'shadow', 0);
  img.form(box(3, floor + 5, 104, 5), 'wood', alive ? 5 : 3, { band: 1 });
  img
    .rect(5, 13, 104, 10, 'stone', (x, y) => (alive ? 4 : 3) + Number(y < 15) - Number(x > 88) - Number(y === 22))
    .shade(box(9, 23, 98, 3));
  img.form(box(42, 4, 26, 9), 'barn', alive ? 4 : 2, { band: 3 });
  if (alive) {
    for (const x of [10, 24, 33, 47, 58, 72])
      img.grid(x, floor + 1 + Math.round(hash(x) * 2), '..ww.. kykykk kykykk', BEE, x % 2 === 0);
  } else {
    img.form(limb(2.6, 14, floor + 2, 80, floor + 1), 'soil', 3, { band: 1, edge: 0 });
    img.line('white', 5, 62, floor - 18, 72, floor - 8).line('white', 5, 72, floor - 18, 62, floor - 8);
  }
  return img.outline(0);
}

function shedWall(img: Img): void {
  const wall = poly(0, 0, 236, 0, 330, 96, 330, 270, 0, 270);
  img.fill(wall, 'barn', planks(17, 3));
  patches(img, box(0, 150, 330, 120), 'barn', 'wood', 0.3, [3, 26, 0]);
  img
    .form(box(320, 92, 10, 178), 'white', 3, { edge: 0 })
    .form(limb(6, 232, -8, 344, 104), 'white', 4, { edge: 0, drop: 8, band: 3 });
  img.form(box(150, 44, 70, 62), 'white', 3, { edge: 0, drop: 4 });
  for (const [x, y] of [
    [156, 50],
    [187, 50],
    [156, 77],
    [187, 77],
  ] as const)
    img.rect(x, y, 27, 23, 'water', (i, j) => 1 + Number((i + j) % 44 < 9));
  img.rect(0, 262, 332, 14, 'stone', masonry(24, 7));
}

/** The dead hives in the shade of the shed, and the one in the sun. The sky and the far fields are left clear. */
export function beeYard(): Img {
  const img = new Img(720, 400);
  const r = rng(11);
  img.each(box(0, 240, 720, 160), (x, y) => {
    if (y > 250 + Math.sin(x / 60) * 3 - hash(x) * 3)
      img.px(x, y, 'lawn', 5 - (y - 250) / 90 + (fbm(x / 36, y / 6, 2) - 0.5) * 1.7);
  });
  for (let i = 0; i < 700; i++)
    img.grid(Math.floor(r(720)), Math.floor(r(258, 400)), r.pick(['a.a .a.', 'a..a .a.a .aa.']), { a: i % 2 ? 1 : -1 });
  shedWall(img);
  img.shade(poly(0, 276, 332, 270, 420, 326, 0, 344), -2, 'lawn').shade(oval(566, 322, 74, 8), -1, 'lawn');
  place(
    img,
    hive(
      [
        ['white', 2],
        ['teal', 2],
        ['white', 2],
      ],
      false,
    ),
    44,
    128,
    5,
  );
  place(
    img,
    hive(
      [
        ['white', 2],
        ['white', 3],
      ],
      false,
    ),
    156,
    178,
    5,
  );
  place(img, hive([['water', 2]], false), 266, 214, 4);
  for (const x of [52, 100, 160, 214, 270, 330, 376]) blades(img, x, 316 + r(6), 30, 9, r, 'straw');
  img.stamp(
    hive(
      [
        ['white', 5],
        ['teal', 3],
      ],
      true,
    ),
    490,
    186,
  );
  for (let x = 430; x < 720; x += r(16, 34)) {
    const y = Math.round(r(336, 400));
    stand(img, clump(inBloom('spring', Math.floor(x / 50)), 'spring', y), Math.round(x), y);
  }
  for (const x of [486, 548, 612]) blades(img, x, 328, 14, 8, r);
  return byDay(img, 'spring');
}
