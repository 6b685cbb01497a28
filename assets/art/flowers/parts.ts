import type { FlowerStage } from '#shared/domain/flowers.ts';
import { key, type Img, type Key } from '../paint/img.ts';
import type { Rng } from '../paint/noise.ts';

/** What a flower's painter works on. The root is at the anchor, and `lean` is how far the wind has pushed the top. */
export interface Growth {
  img: Img;
  stage: FlowerStage;
  variant: number;
  lean: number;
  r: Rng;
}

const INKS = key({
  bloom: '012345',
  honey: 'opqrstu',
  white: '..Vvwx',
  leaf: '.ghijkl',
  wood: 'MmnNOPQ',
  autumn: '.ABCD',
  snow: '..XYZ',
});

/** Leaves yellow as the seed ripens, and are brown by winter. */
export const foliageOf = (stage: FlowerStage, green = 'leaf'): string =>
  stage === 'withered' ? 'soil' : stage === 'seed' ? 'straw' : green;

/** A grid in which a, b and c are a leaf's light, body and shade. */
export function leaf(img: Img, x: number, y: number, rows: string, ramp: string, step: number, flip = false): void {
  const paints: Key = { a: [ramp, step + 1], b: [ramp, step], c: [ramp, Math.max(1, step - 1)] };
  img.grid(Math.round(x), Math.round(y), rows, paints, flip);
}

/** A flower head centred on a point, with a dark underside that parts it from whatever is behind. */
export function head(img: Img, x: number, y: number, rows: string, under: string, flip = false): void {
  const lines = rows.split(' ');
  const [left, top] = [Math.round(x - lines[0]!.length / 2), Math.round(y - lines.length / 2)];
  const shade: Key = Object.fromEntries(Object.keys(INKS).map((letter) => [letter, [under, 1]]));
  img
    .grid(left + 1, top + 1, rows, shade, flip)
    .grid(left, top + 1, rows, shade, flip)
    .grid(left, top, rows, INKS, flip);
}
