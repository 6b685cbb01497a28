import { POSTCARD_SIZE } from '#shared/domain/postcard.ts';
import { whole } from '../land/canvas.ts';
import { Img } from '../paint/img.ts';
import { noise, rng } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import { HEIGHT as TITLE_HEIGHT, SKIES } from '../title/sky.ts';

const { width: WIDTH, height: HEIGHT } = POSTCARD_SIZE;

/** The title's skies are this many times as tall, down to the horizon. */
const SHRINK = 6.4;

function sky(name: keyof typeof SKIES): Img {
  const img = new Img(WIDTH, HEIGHT);
  return img.each(whole(img), (x, y) => {
    const row = Math.min(TITLE_HEIGHT - 1, (y + (noise(x / 24, y / 1.4, 3) - 0.5) * 5) * SHRINK);
    const [ramp, step] = SKIES[name].find(([, , until]) => row < until)!;
    img.px(x, y, ramp, step);
  });
}

function clouded(img: Img, ramp: string, low: number, high: number): Img {
  for (const [x, y] of [
    [52, 11],
    [104, 18],
    [150, 27],
  ] as const) {
    img
      .ball(x - 8, y + 1, 7, 2.6, ramp, low, high)
      .ball(x + 9, y + 1, 8, 2.6, ramp, low, high)
      .ball(x, y - 1, 7, 4.6, ramp, low, high + 0.6);
  }
  return img;
}

function starry(img: Img): Img {
  const r = rng(4);
  for (let i = 0; i < 46; i++) img.px(Math.floor(r(WIDTH)), Math.floor(r(34)), 'water', i % 3 ? 3 : 5);
  return img.fill(oval(102, 11, 5.5), 'wax', 6).fill(oval(105, 9.5, 4.6), 'shadow', 0);
}

export const skies = (): Record<string, Img> => ({
  'sky-day': clouded(sky('day'), 'snow', 3, 4),
  'sky-dawn': clouded(sky('dawn').fill(oval(124, 37, 7), 'wax', 7), 'bloom', 4, 4.7),
  'sky-grey': clouded(sky('grey'), 'stone', 3.4, 5),
  'sky-night': starry(sky('night')),
});

export function fall(kind: 'rain' | 'snow'): Img {
  const img = new Img(WIDTH, HEIGHT);
  const r = rng(6);
  for (let i = 0; i < 110; i++) {
    const [x, y] = [Math.floor(r(WIDTH)), Math.floor(r(HEIGHT))];
    if (kind === 'rain') img.line('snow', 2, x, y, x - 1, y + 3);
    else img.grid(x, y, i % 6 ? 'a' : '.a. aaa .a.', { a: ['snow', 4] });
  }
  return img;
}

/** A postage stamp's perforated edge, which holds the keeper's portrait. */
export function stamp(): Img {
  const img = new Img(7, 7);
  return img.each(whole(img), (x, y) => {
    const isEdge = x % 6 === 0 || y % 6 === 0;
    if (!isEdge || (x + y) % 2) img.px(x, y, 'wax', 7);
  });
}

/** The rip down the picture of a save that will not load. */
export function tear(): Img {
  const img = new Img(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    const x = Math.round(96 - y * 0.3 + noise(y / 5, 0, 2) * 12);
    const gap = Math.round(7 - y / 15);
    img.rect(x - 2, y, gap + 4, 1, 'wax', 7).rect(x, y, gap, 1, 'wax', (at) => (at === x ? 2 : 4));
  }
  return img;
}
