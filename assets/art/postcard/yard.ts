import type { Season } from '#shared/domain/calendar.ts';
import { POSTCARD_SIZE } from '#shared/domain/postcard.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { box, limb, oval, poly, where } from '../paint/shapes.ts';
import { farmhouse } from '../title/farmstead.ts';

const { width: WIDTH, height: HEIGHT } = POSTCARD_SIZE;
const { floor, round, sin } = Math;

const FAR = (x: number): number => 38 + sin(x / 19 + 1) * 2 + sin(x / 7) * 0.6;
const FIELDS = (x: number): number => 44 + sin(x / 31 + 3) * 2;
const LAWN = (x: number): number => 51 + sin(x / 40 + 0.5) * 1.5;

const below = (ridge: (x: number) => number) => where(box(0, 30, WIDTH, HEIGHT), (x, y) => y >= ridge(x));

const LIMBS = [
  [6, 42, 0, 24],
  [6, 40, 10, 14],
  [7, 36, 20, 19],
  [10, 26, 3, 13],
  [15, 27, 25, 25],
  [10, 22, 17, 9],
];

const CROWN = [
  [8, 14, 10],
  [19, 16, 8],
  [1, 23, 9],
  [24, 25, 8],
  [12, 25, 10],
  [3, 33, 7],
  [15, 34, 7],
] as const;

/** The oak behind the house. */
function oak(img: Img, season: Season): void {
  img.form(limb(2.2, 4, 53, 6, 38), 'wood', 2, { band: 1 });
  for (const points of LIMBS) img.fill(limb(0.8, ...points), 'wood', 1);
  if (season === 'winter') return;
  const crown = new Img(40, 46);
  for (const [x, y, radius] of CROWN) {
    crown.ball(x, y, radius, radius * 0.85, 'oak', 1, 4);
    for (let tuft = 0; tuft < 7; tuft++) {
      const [angle, out] = [tuft * 2.4 + x, radius * (0.3 + hash(tuft, x) * 0.55)];
      crown.ball(x + Math.cos(angle) * out, y + sin(angle) * out * 0.8, 3.4, 2.6, 'oak', 2, 5 - sin(angle));
    }
  }
  img.stamp(crown.outline(1, 0), 0, 0);
}

/** Snow lies on the farmhouse's roof, and along its gable. */
function house(season: Season): Img {
  const img = farmhouse();
  if (season !== 'winter') return img;
  return img
    .fill(poly(19, 12, 57, 12, 62, 24, 32, 24), 'snow', (x, y) => 4 - Number(y > 20 + noise(x / 4, 0) * 3))
    .fill(limb(1, 3, 20, 18, 4, 33, 20), 'snow', 4);
}

/** The home place from the foot of the bee yard, with the sky left clear. */
export function yard(season: Season): Img {
  const img = new Img(WIDTH, HEIGHT).fill(below(FAR), 'haze', (x, y) => 3 - Number(y > FAR(x) + 2));
  for (let x = 0; x < WIDTH; x += 3) {
    if (noise(x / 15, 4) > 0.42) img.ball(x, FIELDS(x) - hash(x) * 3, 3.4, 3, 'grove', 1, 4.4);
  }
  img.each(below(FIELDS), (x, y) => {
    const strip = floor((y - FIELDS(x) + x / 45) / 2.4) % 2;
    img.px(x, y, strip ? 'crop' : 'lawn', 5);
  });
  img.fill(below(LAWN), 'lawn', (x, y) =>
    y - LAWN(x) < 1 ? 5 : 4.7 - (y - LAWN(x)) / 30 + (fbm(x / 18, y / 3, 2) - 0.5) * 1.6,
  );
  const r = rng(5);
  for (let i = 0; i < 70; i++) img.grid(floor(r(WIDTH)), floor(r(57, HEIGHT)), 'a.a .a.', { a: i % 2 ? 1 : -1 });
  for (let y = 56; y < HEIGHT; y++) {
    const near = (y - 56) / (HEIGHT - 56);
    const [middle, half] = [47 - near * 28 + sin(near * 5) * 5, 3 + near * 8 + noise(y / 2, 0) * 1.5];
    img.rect(round(middle - half), y, round(half * 2), 1, 'path', (x) => 4 - Number(noise(x / 3, y, 4) > 0.72));
  }
  img.shade(oval(38, 57, 36, 2.5), -1, 'lawn');
  oak(img, season);
  return img.stamp(house(season), 7, 12);
}

const PETALS: Record<Season, readonly (readonly [ramp: string, step: number])[]> = {
  spring: [
    ['honey', 5],
    ['white', 5],
    ['bloom', 4],
  ],
  summer: [
    ['bloom', 3],
    ['honey', 5],
    ['white', 5],
  ],
  fall: [
    ['honey', 4],
    ['bloom', 2],
    ['autumn', 4],
  ],
  winter: [],
};

/** The flowers at the picture's foot, which bank up into its corners. In winter only their stalks stand. */
export function border(season: Season): Img {
  const img = new Img(WIDTH, HEIGHT);
  const r = rng(2);
  for (let x = 0; x < WIDTH; x += 2) {
    const bank = (Math.abs(x - WIDTH / 2) / (WIDTH / 2)) ** 5;
    const top = round(HEIGHT - 1 - r(3) - bank * r(3, 12));
    if ((x > 12 && x < 26) || (season === 'winter' && r() < 0.6)) continue;
    const lean = round(r(-1.4, 1.4));
    img.line(season === 'winter' ? 'straw' : 'stem', 2 + floor(r(2)), x, HEIGHT, x + lean, top);
    if (season !== 'winter' && r() < 0.3 + bank) {
      img.grid(x + lean - 1, top - 1, '.a. aba .a.', { a: r.pick([...PETALS[season]]), b: ['honey', 3] });
    }
  }
  return img;
}
