import type { Season } from '#shared/domain/calendar.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';

const [WIDTH, HEIGHT, HORIZON] = [262, 150, 104];
const PRINT = box(4, 4, WIDTH - 10, HEIGHT - 10);

const LOOKS = {
  spring: { crown: ['grass', 4], ground: ['grass', 4], flowers: ['honey', 'bloom'] },
  summer: { crown: ['leaf', 3], ground: ['grass', 3], flowers: ['white', 'bloom'] },
  fall: { crown: ['autumn', 4], ground: ['straw', 4], flowers: ['honey', 'autumn'] },
  winter: { crown: ['snow', 2], ground: ['snow', 4], flowers: [] },
} as const;

function sky(img: Img, season: Season): void {
  const ramp = season === 'winter' ? 'snow' : 'water';
  const top = season === 'winter' ? 2 : 4;
  img.rect(0, 0, WIDTH, HORIZON, ramp, (x, y) => top + Number(y + ((x + y) & 1) * 8 > 52));
  for (const [x, y] of [
    [18, 30],
    [130, 22],
    [236, 38],
  ] as const)
    for (const [i, j, r] of [
      [-11, 2, 6],
      [0, -2, 9],
      [12, 2, 7],
    ] as const)
      img.fill(
        where(oval(x + i, y + j, r * 1.3, r), (_, row) => row < y + 6),
        'snow',
        (_, row) => 4 - Number(row > y + 3),
      );
}

function treeLine(img: Img, season: Season): void {
  const random = rng(9);
  const [ramp, step] = LOOKS[season].crown;
  for (const back of [1, 0])
    for (let x = back * 9; x < WIDTH + 10; x += random(14, 24)) {
      const [y, r] = [HORIZON - 10 - back * random(8, 20), random(10, 15)];
      if (season === 'winter') {
        img.line('stone', 3 + back, x, HORIZON, x, y - r);
        for (let up = 0; up < 5; up++) {
          const [way, from] = [up & 1 ? 1 : -1, y + 6 - up * 4];
          img.line('stone', 3 + back, x, from, x + way * (7 - up), from - 5, x + way * (8 - up), from - 10);
        }
      } else {
        const tone = step - back - Number(season === 'fall' && random() > 0.6);
        img.form(
          where(oval(x, y, r + 3), (i, j) => Math.hypot(i - x, j - y) < r - 2 + noise(i / 3, j / 3) * 5),
          ramp,
          tone,
          { rim: 2, band: 4, drop: 2, texture: (i, j) => -Number(noise(i / 2.5, j / 2, 3) > 0.72) },
        );
        if (back) img.rect(x - r, y + r - 4, 2 * r, HORIZON - y, ramp, tone - 1);
      }
    }
}

function ground(img: Img, season: Season): void {
  const { ground: turf, flowers } = LOOKS[season];
  const [ramp, step] = turf;
  for (const y of [HORIZON - 9, HORIZON - 4]) img.rect(0, y, WIDTH, 2, 'wood', (_, row) => 5 - (row - y) * 2);
  for (let x = 12; x < WIDTH; x += 39) img.form(box(x, HORIZON - 13, 3, 15), 'wood', 4, { band: 1 });
  img.rect(0, HORIZON + 1, WIDTH, HEIGHT, ramp, (x, y) => step - Number(fbm(x / 26, y / 5, 2) > 0.58));
  const random = rng(4);
  for (let i = 0; i < (flowers.length > 0 ? 60 : 0); i++) {
    const [x, y] = [Math.round(random(WIDTH)), Math.round(random(HORIZON + 5, HEIGHT))];
    img.line(ramp, step - 1, x - 1, y - 2, x, y, x + 2, y - 2);
    if (hash(i) > 0.6) img.rect(x, y - 4, 2, 2, random.pick<string>(flowers), 4).px(x + 1, y - 3, 'honey', 5);
  }
  for (const x of [72, 198]) img.shade(oval(x, 136, 46, 4));
}

/** A wide photograph of the bee yard, with room for two hives. */
export function yardPrint(season: Season): Img {
  const scene = new Img(WIDTH, HEIGHT);
  sky(scene, season);
  treeLine(scene, season);
  ground(scene, season);
  const img = new Img(WIDTH, HEIGHT).rect(3, 3, WIDTH - 3, HEIGHT - 3, 'wax', 4);
  img.form(box(1, 1, WIDTH - 4, HEIGHT - 4), 'white', 5, { edge: 3, band: 0, rim: 0 });
  img.each(PRINT, (x, y) => img.px(x, y, scene.rampAt(x, y), scene.stepAt(x, y)));
  for (const x of [0, WIDTH - 2])
    for (const y of [0, HEIGHT - 2])
      img.form(poly(x, y, x + (x ? -11 : 11), y, x, y + (y ? -11 : 11)), 'shadow', 1, { band: 0 });
  return img;
}
