import { segDist } from './noise.ts';

type Bounds = readonly [left: number, top: number, right: number, bottom: number];
type Test = (x: number, y: number) => boolean;

/** A test for whether a pixel is inside, which carries its bounding box. Points are flat lists: x, y, x, y... */
export type Shape = Test & { box: Bounds };

export const shape = (test: Test, box: Bounds): Shape => Object.assign(test, { box });

function bounds(points: readonly number[], margin = 0): Bounds {
  const xs = points.filter((_, i) => !(i & 1));
  const ys = points.filter((_, i) => i & 1);
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

/** Rounds the corners of a line or an outline. */
export function smooth(points: readonly number[], closed = true, passes = 2): number[] {
  if (passes === 0) return [...points];
  const cut = closed ? [] : points.slice(0, 2);
  for (let i = 0; i < points.length - (closed ? 0 : 2); i += 2) {
    const j = (i + 2) % points.length;
    for (const t of [0.25, 0.75]) {
      cut.push(points[i]! + (points[j]! - points[i]!) * t, points[i + 1]! + (points[j + 1]! - points[i + 1]!) * t);
    }
  }
  return smooth(closed ? cut : [...cut, ...points.slice(-2)], closed, passes - 1);
}

export const box = (left: number, top: number, w: number, h: number): Shape =>
  shape((x, y) => x >= left && x < left + w && y >= top && y < top + h, [left, top, left + w, top + h]);

export const oval = (cx: number, cy: number, a: number, b = a): Shape =>
  shape((x, y) => ((x + 0.5 - cx) / a) ** 2 + ((y + 0.5 - cy) / b) ** 2 <= 1, [cx - a, cy - b, cx + a, cy + b]);

export const poly = (...p: number[]): Shape =>
  shape((column, row) => {
    const x = column + 0.5;
    const y = row + 0.5;
    let inside = false;
    for (let i = 0, j = p.length - 2; i < p.length; j = i, i += 2) {
      const crosses = p[i + 1]! > y !== p[j + 1]! > y;
      if (crosses && x < ((p[j]! - p[i]!) * (y - p[i + 1]!)) / (p[j + 1]! - p[i + 1]!) + p[i]!) inside = !inside;
    }
    return inside;
  }, bounds(p));

export const blob = (...points: number[]): Shape => poly(...smooth(points));

/** A thick line with round ends. */
export const limb = (radius: number, ...p: number[]): Shape =>
  shape(
    (x, y) => {
      for (let i = 0; i < p.length - 2; i += 2) {
        if (segDist(x + 0.5, y + 0.5, p[i]!, p[i + 1]!, p[i + 2]!, p[i + 3]!) <= radius) return true;
      }
      return false;
    },
    bounds(p, radius),
  );

export const union = (...shapes: Shape[]): Shape =>
  shape((x, y) => shapes.some((inside) => inside(x, y)), bounds(shapes.flatMap((part) => part.box)));

export const where = (whole: Shape, test: Test): Shape => shape((x, y) => whole(x, y) && test(x, y), whole.box);

export { segDist };
