import type { Season } from '#shared/domain/calendar.ts';
import type { Img } from '../paint/img.ts';
import { hash, noise, rng } from '../paint/noise.ts';
import { blob, oval, smooth, type Shape } from '../paint/shapes.ts';
import { tuft } from './sward.ts';

const { min, round, sin, PI } = Math;

/** A stone half sunk in the ground, with a flat top, a face and a shadow. */
export function fieldstone(g: Img, x: number, y: number, a: number, b: number, ramp: string, season: Season): void {
  const r = rng(round(x * 7 + y));
  const top = blob(
    ...[0, 1, 2, 3, 4, 5].flatMap((corner) => {
      const turn = ((corner + r(-0.3, 0.3)) * PI) / 3;
      return [x + Math.cos(turn) * a * r(1.1, 1.3), y + sin(turn) * b * r(1.1, 1.3)];
    }),
  );
  const step = 3 + +(r() > 0.45);
  g.shade(oval(x + 2, y + 3, a + 1, b + 1));
  g.each(top, (i, j) => g.rect(i, j + 1, 1, 2, ramp, step - 1 - +(i > x)).px(i, j + 3, ramp, 1));
  if (season === 'winter') g.form(top, 'snow', 4, { band: 1 });
  else g.fill(top, ramp, (i, j) => step + +(!top(i - 1, j - 1) || noise(i / 4, j / 2, 3) > 0.82));
}

/** One column of a bank: a lit crest, turf that hangs over it, and a face in shade. */
function slope(g: Img, x: number, crest: number, drop: number, season: Season): void {
  const isSnow = season === 'winter';
  const fringe = isSnow
    ? noise(x / 9, 0) * 3
    : 1 + noise(x / 8, crest / 30) * 5 + Math.abs(((x + noise(x / 7, 1) * 6) % 5) - 2.5);
  const foot = drop + (isSnow ? 0 : hash(x >> 1, 4) * 4 - 2);
  const earth = isSnow ? 0 : drop * (noise(x / 44, crest / 60, 5) * 1.5 - 0.1) - 2;
  for (let down = -4; down < foot + 4 + drop / 4; down++) {
    const y = crest + down;
    if (!['lawn', 'hay'].includes(g.rampAt(x, y) ?? '')) continue;
    if (down < min(fringe, drop / 2)) {
      if (down > -1 - hash(x >> 1, 2) * min(4, drop / 3)) g.px(x, y, 'lawn', down < 1 ? 5 : down < 3 || isSnow ? 4 : 3);
    } else if (down < min(earth, foot - 2)) {
      const clod = noise(x / 4, y / 3.4);
      g.px(x, y, 'soil', down < fringe + 3 || clod < 0.26 ? 1 : 2 + +(clod > 0.66));
    } else if (down < foot) g.px(x, y, 'lawn', 2 + +(noise(x / (isSnow ? 9 : 1.5), y / 5) * 0.6 + down / drop > 1.05));
    else if (drop > 4) g.px(x, y, 'lawn', 3 - +(!isSnow && down < foot + drop / 8));
  }
}

/** A low bank that faces the viewer and dies away at both ends. Its crest runs through the points, from west to east. */
export function bank(g: Img, season: Season, height: number, ...points: number[]): void {
  const line = smooth(points, false);
  const [west, east] = [points[0]!, points.at(-2)!];
  const r = rng(west);
  const columns: (readonly [x: number, crest: number, drop: number])[] = [];
  for (let x = west, i = 0; x < east; x++) {
    while (line[i + 2]! < x) i += 2;
    const along = (x - line[i]!) / (line[i + 2]! - line[i]!);
    const crest = line[i + 1]! + (line[i + 3]! - line[i + 1]!) * along + noise(x / 17, west) * 6 - 3;
    const taper = min(1, (x - west) / 50, (east - x) / 50);
    columns.push([x, round(crest), height * taper * (0.75 + noise(x / 40, west, 2) * 0.5)]);
  }
  for (const column of columns) slope(g, ...column, season);
  for (const [x, crest, drop] of columns) {
    const foot = round(crest + drop);
    if (drop < 7 || [-8, 8].some((side) => g.rampAt(x + side, foot + 4) !== 'lawn')) continue;
    if (x % 9 === 0 && noise(x / 24, west, 6) > 0.68)
      fieldstone(g, x, foot - r(1, drop * 0.55), r(5, 10), r(3, 5), 'stone', season);
    else if (season !== 'winter' && r() < 0.12) tuft(g, x, foot + 2, 8, 'lawn', 3, r);
  }
}

/** Crazy paving: flags of any shape, set flush. Each is laid whole wherever `isPaved` holds at its middle. */
export function crazyPaving(
  g: Img,
  area: Shape,
  ramp: string,
  size: number,
  isPaved: (x: number, y: number) => boolean,
): void {
  g.each(area, (x, y) => {
    const flag = flagAt(x, y, size);
    if (!isPaved(flag.x, flag.y)) return;
    const isBeyond = (east: number, south: number): boolean => flagAt(x + east, y + south, size).x !== flag.x;
    const tone = 3 + +(hash(flag.x, flag.y) > 0.4);
    if (isBeyond(1, 0) || isBeyond(0, 1)) g.px(x, y, ramp, 1);
    else if (isBeyond(1, 2)) g.px(x, y, ramp, 2);
    else g.px(x, y, ramp, isBeyond(-1, -1) ? 4 : tone - +(noise(x / 4, y / 2, 8) > 0.8));
  });
}

/** The middle of the flag that covers a pixel. */
function flagAt(x: number, y: number, size: number): { x: number; y: number } {
  let nearest = { x, y, away: Infinity };
  for (let i = 0; i < 9; i++) {
    const [column, row] = [Math.floor(x / size) + (i % 3) - 1, Math.floor((y * 1.5) / size) + Math.floor(i / 3) - 1];
    const middle = {
      x: (column + 0.1 + hash(column, row, 1) * 0.8) * size,
      y: ((row + 0.1 + hash(column, row, 2) * 0.8) * size) / 1.5,
    };
    const away = Math.hypot(x - middle.x, (y - middle.y) * 1.5);
    if (away < nearest.away) nearest = { ...middle, away };
  }
  return nearest;
}
