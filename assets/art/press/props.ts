// Pieces of the title screen, made ready to be arranged afresh.
import type { Paint } from '#shared/domain/woodenware.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { type Shape, where } from '../paint/shapes.ts';
import { bee } from '../title/bee.ts';
import { hivePieces } from '../title/hive.ts';
import { smoke } from '../title/smoker.ts';
import { hexagon } from '../ui/controls.ts';

export const cutFrom = (source: Img, left: number, top: number, w: number, h: number): Img =>
  new Img(w, h).stamp(source, -left, -top);

export const plume = (): Img => cutFrom(smoke(), 0, 0, 120, 66);

/** Two deeps and then supers, from the bottom up, with the middle of the hive's feet at (x, y). */
export function standHive(img: Img, x: number, y: number, ...paints: Paint[]): void {
  const pieces = hivePieces();
  let top = y;
  for (const name of ['stand', ...paints.map((paint, i) => `${i < 2 ? 'deep' : 'super'}-${paint}`), 'lid']) {
    const piece = pieces[`hive-${name}`]!;
    img.stamp(piece, x - 27, (top -= piece.h));
  }
}

/** A bee at each x, y. A negative x is one that flies left. */
export function flyBees(img: Img, ...places: number[]): void {
  const beats = bee();
  for (let i = 0; i < places.length; i += 2) {
    const [x, top] = [places[i]!, places[i + 1]!];
    const from = i % 6 === 4 ? 14 : 0;
    for (let y = 0; y < beats.h; y++) {
      for (let column = 0; column < 14; column++) {
        const ramp = beats.rampAt(from + column, y);
        if (ramp) img.px(Math.abs(x) + (x < 0 ? 13 - column : column), top + y, ramp, beats.stepAt(from + column, y));
      }
    }
  }
}

/** The sign's comb. It grows where `depth` is over 0, and holds honey where that is over 20. */
export function growComb(img: Img, field: Shape, depth: (x: number, y: number) => number): void {
  for (let row = 0, y = 0; y < img.h + 8; y = ++row * 14) {
    for (let x = (row & 1) * 8; x < img.w + 8; x += 16) {
      const age = depth(x, y) - hash(x, y) * 22;
      if (age < 0) continue;
      const well = hexagon(x, y, 6, 7);
      img.fill(
        where(hexagon(x, y, 7, 8), (i, j) => field(i, j) && !well(i, j)),
        'honey',
        2,
      );
      if (age < 20) continue;
      const glint = (i: number, j: number): number => Number(!well(i - 2, j - 2) && well(i - 1, j - 1));
      img.fill(where(well, field), 'honey', (i, j) => 2 + Number(age > 34) + glint(i, j));
    }
  }
}
