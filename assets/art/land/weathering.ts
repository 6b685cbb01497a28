import type { Season } from '#shared/domain/calendar.ts';
import type { Img } from '../paint/img.ts';
import { fbm, noise, rng } from '../paint/noise.ts';
import type { Shape } from '../paint/shapes.ts';
import { warp, whole } from './canvas.ts';

/** Turns patches of one material into another, keeping their light: moss on shingles, rust on tin, bare wood through paint. */
export function patches(
  s: Img,
  area: Shape,
  from: string,
  to: string,
  share: number,
  [w, h, by]: readonly [number, number, number],
): Img {
  return s.each(area, (x, y) => {
    const age = fbm(x / w, y / h, 23) * 0.6 + noise(x / 36, y / 30, 24) * 0.4;
    if (s.rampAt(x, y) === from && age > 0.78 - share * 0.5) s.px(x, y, to, Math.max(1, s.stepAt(x, y) + by));
  });
}

export const moss = (s: Img, area: Shape, roofing: string, share: number): Img =>
  patches(s, area, roofing, 'moss', share, [7, 4, 0]);
export const rust = (s: Img, area: Shape, metal: string, share: number): Img =>
  patches(s, area, metal, metal === 'tin' ? 'rustyTin' : 'rust', share, [5, 14, -1]);
export const peel = (s: Img, area: Shape, paint: string, share: number): Img =>
  patches(s, area, paint, 'soil', share, [8, 2, -1]);

/** Rain splashes the foot of a wall. */
export const splash = (s: Img, wall: Shape): Img =>
  s.each(wall, (x, y) => y > wall.box[3] - 2 - noise(x / 2.5, 0, 6) * 7 && s.shift(x, y, -1));

/** Lets everything above `foot` sink between two points, as an old ridge does. */
export const sag = (s: Img, left: number, right: number, foot: number, by: number): Img =>
  warp(s, (x, y) => {
    const dip = x > left && x < right ? Math.sin(((x - left) / (right - left)) * Math.PI) * by : 0;
    return [x, y < foot ? y - Math.round(dip * Math.min(1, (foot - y) / 40)) : y];
  });

/** Virginia creeper along a line, thickest at its start. It reddens in fall and leaves its stems for the winter. */
export function creeper(s: Img, season: Season, spread: number, ...points: number[]): Img {
  const r = rng(points[0]!);
  s.line('wood', 1, ...points);
  for (let i = 0; i < points.length - 2; i += 2) {
    const [ax, ay, bx, by] = [points[i]!, points[i + 1]!, points[i + 2]!, points[i + 3]!];
    const width = spread * (1 - (i / points.length) * 0.9);
    for (let n = 0; n < (Math.hypot(bx - ax, by - ay) * width) / 6; n++) {
      const t = r();
      const [x, y] = [ax + (bx - ax) * t, ay + (by - ay) * t];
      const [dx, dy, step] = [r(-width, width), r(-3, 3), Math.round(r(2.6, 4.6))];
      if (season !== 'winter') {
        s.grid(x + dx - 2, y + dy - 2, '.aa.. aaaab baabc .bbc. ..c..', {
          a: ['redbush', step],
          b: ['redbush', step - 1],
          c: ['redbush', 1],
        });
      } else if (n % 5 === 0) s.line('wood', 2, x, y, x + dx, y - Math.abs(dx));
    }
  }
  return s;
}

/** Stops glass from lighting up at night, where nobody is in. */
export const unlit = (s: Img): Img =>
  s.each(whole(s), (x, y) => s.rampAt(x, y) === 'glass' && s.px(x, y, 'water', s.stepAt(x, y)));
