// Dead bees, in the comb's units. Those on the comb still cling, and those on the floor lie curled on their sides.
import type { BeeKind } from '#shared/domain/combArt.ts';
import { bee } from '../comb/bee.ts';
import { length, type Pixel } from '../comb/trace.ts';
import type { Tracing } from '../comb/vermin.ts';
import { hash, lit, noise } from '../paint/noise.ts';
import { segDist } from '../paint/shapes.ts';

const { abs, atan2, cos, sin, min, max } = Math;

type Fallen = 'curled' | 'tongue' | 'drone';

const toPath = (a: number, b: number, path: readonly number[]): number => {
  let off = Infinity;
  for (let i = 0; i < path.length - 2; i += 2)
    off = min(off, segDist(a, b, path[i]!, path[i + 1]!, path[i + 2]!, path[i + 3]!));
  return off;
};

/** With no blood pressure to hold them out, the legs fold in under the chest. */
const LEGS = [
  [13, 3, 16, 10, 11, 13, 9, 11],
  [9, 4, 9, 13, 3, 15, 2, 12],
  [5, 3, 0, 11, -5, 17, -1, 20],
];
const FEELER = [22, 1, 27, 0, 29, 6];
const TONGUE = [19, 10, 22, 17, 28, 23];

/** The abdomen's plates from waist to tail: along, down and girth. */
const PLATES = [
  [-2, -1, 6.6],
  [-6.5, 0, 7.8],
  [-11, 1.8, 7.8],
  [-15, 4.6, 6.8],
  [-18, 8.2, 5.2],
  [-19.6, 11.6, 3.2],
] as const;

function onHerSide(kind: Fallen, turn: number, zoom: number): Tracing {
  const [C, S] = [cos(turn), sin(turn)];
  const line = zoom >= 2 ? 0.6 : 0.9;
  const drone = kind === 'drone';
  return (x, y) => {
    const [a, b] = [x * C + y * S, y * C - x * S];
    const part = (along: number, down: number, long: number, wide = long) => {
      const [p, q] = [(a - along) / long, (b - down) / wide];
      const out = length(p, q);
      return out < 1 ? { rim: out > 1 - line / wide, out, light: lit(p * C - q * S, p * S + q * C) } : null;
    };
    const [along, across] = [(7 - a) * 0.95 - (b + 6) * 0.3, (7 - a) * 0.3 + (b + 6) * 0.95];
    const long = drone ? 15 : 12.5;
    const inWing = length((along - long) / long, across / (1.8 + abs(along) * 0.13));
    if (inWing < 1) {
      const vein = abs(across - 0.8) < 0.22 || abs(((along + abs(across) * 1.4) % 7) - 3) < 0.16;
      return ['wing', inWing > 1 - line / 5 ? 1 : vein && zoom >= 2 ? 2 : across < -0.8 ? 5 : 4];
    }
    if (LEGS.some((leg) => toPath(a, b, leg) < line * (b < 11 ? 1.6 : 1))) return ['fuzz', b < 9 ? 1 : 0];
    const hair = noise(atan2(b, a - 9) * 9 + 50, length(a - 9, b) / 2.4, 4) - 0.5;
    const chest = part(9, -1, (drone ? 9.2 : 7.8) + hair * 1.6);
    if (chest) return chest.rim ? ['fuzz', 0] : ['coat', 2 + chest.out * 0.8 + chest.light * 1.6 + hair * 1.6];
    const head = part(19.5, 4, drone ? 5.8 : 4.6, 7);
    if (head) {
      const eye = part(19.6, 2.6, drone ? 4.8 : 2.6, drone ? 5.6 : 4.4);
      if (head.rim) return ['fuzz', 0];
      return eye ? ['stone', eye.light > 0.93 ? 3 : Number(eye.light > 0.3)] : ['coat', 1.8 + head.light + hair];
    }
    for (const [i, [u, v, girth]] of PLATES.entries()) {
      const plate = part(u, v, drone ? max(girth, 5.6) + 1 : girth);
      if (!plate) continue;
      if (plate.rim) return ['fuzz', 0];
      const hem = a - u < -girth * 0.3 && plate.out > 0.72;
      if (drone || i > 2) return ['fuzz', hem ? 2.6 + plate.light : 0.6 + max(0, plate.light) ** 3 * 1.6];
      return hem ? ['fuzz', 0.7] : ['amber', 3.7 + plate.light * 1.8];
    }
    const tongue = kind === 'tongue' ? toPath(a, b, TONGUE) : Infinity;
    if (tongue < 1.1 + line) return tongue < 1.1 ? ['barn', b > 16 ? 5 : 3] : ['barn', 0];
    return toPath(a, b, FEELER) < line ? ['fuzz', 0] : null;
  };
}

const fromAbove =
  (kind: BeeKind) =>
  (turn: number, zoom: number): Tracing => {
    const living = bee(kind, 'left', turn, zoom);
    return (x, y) => {
      const pixel = living(x, y);
      return pixel?.[0] === 'honey' ? ['wing', pixel[1] - 1] : pixel;
    };
  };

/** Each takes her heading in radians, and the zoom. */
export const DEAD_BEES = {
  clinging: fromAbove('golden'),
  dusky: fromAbove('dusky'),
  crumpled: fromAbove('shrivelled'),
  splayed: fromAbove('kWinged'),
  queen: (turn: number, zoom: number): Tracing => {
    const queen = fromAbove('queen')(turn, zoom);
    return (x, y) => {
      const pixel = queen(x, y);
      return pixel?.[0] === 'amber' ? ['honeyed', pixel[1] - 1] : pixel;
    };
  },
  curled: (turn: number, zoom: number) => onHerSide('curled', turn, zoom),
  tongue: (turn: number, zoom: number) => onHerSide('tongue', turn, zoom),
  drone: (turn: number, zoom: number) => onHerSide('drone', turn, zoom),
};
export type DeadBee = keyof typeof DEAD_BEES;

/** A bee that died head first in a cell. Only her banded abdomen stands out of it, drooping to a point. */
export const tail =
  (seed: number): Tracing =>
  (x, y): Pixel | null => {
    const droop = 1.2 + hash(seed, 1) * 0.75;
    const [C, S] = [cos(droop), sin(droop)];
    const [a, b] = [x * C + y * S, y * C - x * S];
    const outAt = (along: number, across: number): number =>
      along < 0 ? length(along, across) / 8 : length(along / 16, across / (8 - along * 0.16));
    const out = outAt(a, b);
    if (out > 1) return length(x, y) < 9 ? ['fuzz', 0] : null;
    const light = lit((b / 8) * -S + (a / 30) * C, (b / 8) * C + (a / 30) * S);
    // Her waist goes down into the dark.
    if (out > 0.89 || a < -5.4) return ['fuzz', 0];
    if (abs(abs(b) - 5.4 + a * 0.1) < 1.1 && a < 3) return ['wing', b > 0 ? 4 : 3];
    const band = (a + 6 + b * b * 0.06) / 4.6;
    if (band > 3.6 || band % 1 > 0.56) return ['fuzz', 0.4 + max(0, light) ** 3 * 1.6];
    return ['honeyed', 1.6 + light * 1.3 + min(1, band) * 0.6];
  };
