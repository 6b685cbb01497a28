import type { HiveSize } from '#shared/domain/closeup.ts';
import { FRAMES_A_BOX, type Depth } from '#shared/domain/comb.ts';
import type { Paint } from '#shared/domain/woodenware.ts';
import { grain, hexagon, nail } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise } from '../paint/noise.ts';
import { oval, where } from '../paint/shapes.ts';
import { slab } from './slab.ts';

const COATS: Readonly<Record<Paint, readonly [ramp: string, step: number]>> = {
  white: ['white', 4],
  teal: ['teal', 3],
  yellow: ['honey', 4],
  blue: ['water', 4],
  pine: ['wood', 4],
};

/** One wall, square on. Neighbouring walls take alternate fingers of the joint. */
export function wall(w: number, h: number, finger: number, paint: Paint, seed: number, odd: number): Img {
  const [ramp, coat] = COATS[paint];
  const img = new Img(w, h);
  const figure = grain(seed);
  const thick = Math.round(finger * (w > h * 1.2 ? 0.95 : 0.55));
  img.rect(0, 0, w, h, ramp, (x, y) => {
    if (paint === 'pine') return coat + figure(x, y);
    const showing = fbm(x / 30, y / 12, seed) + (y / h) * 0.16;
    if (showing > 0.6 && figure(x, y) < 0) return coat - 1;
    return coat + Number(noise(x / 16, y / 1.2, seed + 4) - y / h / 3 - x / w / 5 > 0.56);
  });
  // Paint goes first where the hive tool pries and where rain sits: the corners and the lower edge.
  const bare = (x: number, y: number): boolean => {
    const inset = Math.min(Math.min(x, w - 1 - x) * 0.5, y * 1.3, h - 1 - y);
    return fbm(x / 9, y / 2.6, seed + 9) + noise(x / 26, y / 20, seed) * 0.3 - Math.min(inset, 7) * 0.035 > 0.77;
  };
  for (let y = 0; y < h && paint !== 'pine'; y++) {
    for (let x = 0; x < w; x++) if (bare(x, y)) img.px(x, y, 'soil', bare(x, y - 1) ? 4 - Number(figure(x, y) < 0) : 2);
  }
  if (paint === 'pine') img.ball(w * (0.2 + hash(seed) * 0.1), h * 0.68, finger * 0.7, finger * 0.4, 'wood', 3, 1);
  for (let y = 0, n = odd; y < h - 2; y += finger, n++) {
    for (const left of [0, w - thick]) {
      if (n & 1) continue;
      for (let j = 0; j < finger; j++) {
        for (let i = 0; i < thick; i++) {
          const edge = j === finger - 1 || i === (left ? 0 : thick - 1);
          img.shift(left + i, y + j, edge && j > 0 ? -2 : -1);
        }
      }
      if (finger > 5 && thick > 4) nail(img, left + thick / 2 - 1, y + finger / 2 - 1);
    }
  }
  const top = Math.round(h * 0.26);
  const scoop = where(oval(w / 2, top, w * 0.17, finger * 1.5), (_, y) => y >= top);
  img.fill(scoop, ramp, (x, y) => {
    if (y < top + finger * 0.3 || !scoop(x - 2, y)) return coat - 3;
    return y < top + finger * 0.75 || !scoop(x - 5, y) ? coat - 2 : coat - 1;
  });
  return img.each(scoop, (x, y) => !scoop(x, y + 1) && img.px(x, y + 1, ramp, coat + 1));
}

/** The open top: ten top bars running front to back, with burr comb on them. */
function topBars(w: number, depth: number, seed: number): Img {
  const img = new Img(w, depth);
  const rim = Math.round(w / 22);
  const pitch = (w - rim * 2) / FRAMES_A_BOX;
  img.rect(0, 0, w, depth, 'wood', (x, y) => 4 + Number(noise(x / 5, y / 3, seed) > 0.55));
  for (let y = 2; y < depth - 2; y++) {
    for (let x = rim; x < w - rim; x++) {
      const across = (x - rim) % pitch;
      if (across < pitch * 0.3) img.px(x, y, 'wood', 0);
      else if (noise(x / 4, y / 2, seed + 3) > 0.76) img.px(x, y, 'wax', 6);
      else img.px(x, y, 'wood', across > pitch * 0.85 ? 3 : 5 - Number(noise(x / 2, y / 5, seed) > 0.6));
    }
  }
  return img;
}

export function hiveBox(size: HiveSize, depth: Depth, paint: Paint, wear: number): Img {
  const { width, side } = size;
  const h = size[depth];
  const seed = wear * 31 + h + paint.length * 7;
  const finger = Math.round(width / 18);
  const front = wall(width, h, finger, paint, seed, 0);
  if (depth === 'deep' && wear === 0) {
    const mark = [width * 0.8, h * 0.68] as const;
    const inner = hexagon(...mark, finger * 0.8);
    front.shade(
      where(hexagon(...mark, finger * 1.1), (x, y) => !inner(x, y) && hash(x, y) > 0.12),
      -2,
    );
    front.shade(hexagon(...mark, finger * 0.42), -2);
  }
  return slab(front, wall(side, h, finger, paint, seed + 5, 1), topBars(width, side / 2, seed));
}

export function excluder({ width, side, excluder: h }: HiveSize): Img {
  const edge = (w: number): Img => new Img(w, h).rect(0, 0, w, h, 'stone', (x) => 4 + Number(x % 6 < 2));
  const grid = new Img(width, side / 2).rect(0, 0, width, side / 2, 'stone', 5);
  for (let y = 2; y < side / 2 - 2; y += 2) {
    for (let x = 4; x < width - 4; x++) if (x % 16 > 1) grid.px(x, y, 'stone', 1);
  }
  return slab(edge(width), edge(side), grid);
}
