import { Img, key } from '../paint/img.ts';
import { clamp, lit, noise, rng } from '../paint/noise.ts';
import { box, oval, where } from '../paint/shapes.ts';

export const WIDTH = 720;
export const HEIGHT = 400;

type Colour = readonly [ramp: string, step: number];

/** Each band is a colour and the row at which it ends. */
type Bands = readonly (readonly [...Colour, until: number])[];

export const SKIES = {
  day: [
    ['water', 3, 50],
    ['water', 4, 165],
    ['snow', 2, 170],
    ['water', 5, 212],
    ['wax', 6, 238],
    ['honey', 5, HEIGHT],
  ],
  dawn: [
    ['water', 2, 34],
    ['water', 3, 78],
    ['snow', 2, 128],
    ['bloom', 4, 176],
    ['skinFair', 4, 216],
    ['honey', 5, HEIGHT],
  ],
  grey: [
    ['stone', 3, 60],
    ['stone', 4, 150],
    ['stone', 5, 220],
    ['white', 4, HEIGHT],
  ],
  night: [
    ['shadow', 0, 70],
    ['water', 1, 205],
    ['water', 2, HEIGHT],
  ],
} satisfies Record<string, Bands>;

/** Bands of colour, which meet in long thin streaks. */
export function sky(bands: Bands): Img {
  const img = new Img(WIDTH, HEIGHT);
  return img.each(box(0, 0, WIDTH, HEIGHT), (x, y) => {
    const row = y + (noise(x / 70, y / 2.2, 3) - 0.5) * 30 + ((x + y) & 1 ? 2.5 : -2.5);
    const [ramp, step] = bands.find(([, , until]) => row < until) ?? bands.at(-1)!;
    img.px(x, y, ramp, step);
  });
}

export function withStars(img: Img): Img {
  const r = rng(9);
  for (let i = 0; i < 190; i++) {
    const star = i % 14 ? (i % 3 ? 'a' : 'b') : '..a.. ..b.. abcba ..b.. ..a..';
    img.grid(Math.floor(r(WIDTH)), Math.floor(r(220)), star, key({ water: '...a.b', honey: '......c' }));
  }
  return img;
}

export const sun = (): Img =>
  new Img(64, 64)
    .fill(
      where(oval(32, 32, 31), (x, y) => (x + y) % 2 === 0),
      'honey',
      6,
    )
    .fill(oval(32, 32, 25), 'honey', 6)
    .fill(oval(32, 32, 20), 'wax', 7);

export const moon = (): Img =>
  new Img(36, 36).fill(
    oval(18, 18, 16),
    'wax',
    (x, y) => 6 - Number(noise(x / 4, y / 4, 6) > 0.64 || !oval(15, 15, 17)(x, y)),
  );

/** Flat-bottomed heaps, none of which crosses an edge, so that the picture can be repeated sideways. */
export function clouds(): Img {
  const img = new Img(WIDTH, 240);
  const r = rng(4);
  const heaps = [
    [90, 110, 62],
    [300, 52, 44],
    [455, 190, 50],
    [630, 130, 70],
    [215, 215, 34],
    [560, 40, 26],
    [50, 200, 26],
  ] as const;
  for (const [cx, base, half] of heaps) {
    const puffs = Array.from({ length: Math.round(half / 2.4) }, () => {
      const u = r(-1, 1);
      const room = 1 - Math.abs(u) ** 1.3;
      return { x: cx + u * half, y: base - r(room * half * 0.5), size: 4 + room * half * r(0.14, 0.24) };
    });
    for (const { x, y, size } of puffs.toSorted((p, q) => p.y - q.y)) {
      img.fill(
        where(oval(x, y, size * 1.35, size), (_, j) => j < base + 2),
        'cloud',
        (i, j) =>
          clamp(1.9 + lit((i - x) / size / 1.35, (j - y) / size) * 1.1 + Math.min(0.6, (base - j) / 9 - 1), 0, 3),
      );
    }
  }
  return img;
}

export function rain(): Img {
  const img = new Img(96, 96);
  const r = rng(2);
  for (let i = 0; i < 22; i++)
    img.rect(Math.floor(r(96)), Math.floor(r(88)), 1, Math.floor(r(4, 9)), 'snow', 2 + (i & 1));
  return img;
}
