import type { HiveSize } from '#shared/domain/closeup.ts';
import { mix, ramp } from '#shared/domain/numbers.ts';
import { fall, glide } from '../../closeup/timing.ts';
import { fitOf, heightOf, type Fit, type Stacked } from './layout.ts';

export interface Piece extends Stacked {
  x: number;
  /** How far its lower edge is above the bottom board. */
  up: number;
  alpha: number;
}

export interface Pose extends Fit {
  /** From the bottom up. */
  pieces: Piece[];
  lidUp: number;
  /** Each seam that has just closed, and how far its dust has spread. */
  dust: { up: number; spread: number }[];
}

const GAP = 16;
const TO_CART = 190;
const SETTLED = 0.68;
const CLOSED = 0.8;

const indexIn = (parts: readonly Stacked[], id: string): number => parts.findIndex((one) => one.id === id);
const levelIn = (parts: readonly Stacked[], id: string, size: HiveSize): number =>
  heightOf(parts.slice(0, indexIn(parts, id)), size);

/** A taller stack is seen from further back: the view draws back as it grows, and closes in once it has shrunk. */
function framing(before: readonly Stacked[], after: readonly Stacked[], time: number): Fit {
  const [from, to] = [fitOf(before), fitOf(after)];
  const [was, is] = [from.size.width * from.zoom, to.size.width * to.zoom];
  if (time >= 1 || was === is) return to;
  const { size } = was > is ? to : from;
  return { size, zoom: mix(was, is, was > is ? glide(time, 0, 0.25) : glide(time, CLOSED, 1)) / size.width };
}

/** A hive at rest, or held this far off its stand. */
export const stillPose = (parts: readonly Stacked[], fit: Fit, lift: number): Pose => ({
  ...fit,
  pieces: parts.map(({ id, part }) => ({ id, part, x: 0, up: levelIn(parts, id, fit.size) + lift, alpha: 1 })),
  lidUp: heightOf(parts, fit.size) + lift,
  dust: [],
});

/** Where everything is, `time` of the way (0 to 1) through the change from one stack to another. */
export function poseAt(before: readonly Stacked[], after: readonly Stacked[], time: number): Pose {
  const { size, zoom } = framing(before, after, time);
  const lowestChange = after.findIndex(({ id }, i) => before[i]?.id !== id);
  const heldUp = (from: number, to: number): number =>
    mix(mix(from, Math.max(from, to) + GAP, glide(time, 0, 0.24)), to, fall(time, 0.62, CLOSED));
  const swapped = (id: string): number =>
    before.length === after.length ? indexIn(after, id) - indexIn(before, id) : 0;
  const dust = [{ up: heightOf(after, size), spread: ramp(time, CLOSED, 1) }];

  const pieces = after.map(({ id, part }, index): Piece => {
    const to = levelIn(after, id, size);
    const still = { id, part, x: 0, up: to, alpha: 1 };
    if (lowestChange < 0 || index < lowestChange) return still;
    const lowered = to + (GAP / 2) * (1 - fall(time, 0.6, SETTLED));
    const isNew = indexIn(before, id) < 0;
    if (isNew || swapped(id) > 0) dust.push({ up: to, spread: ramp(time, SETTLED, 1) });
    if (isNew) return { ...still, x: TO_CART * (1 - glide(time, 0.1, 0.58)), up: lowered, alpha: ramp(time, 0.1, 0.2) };
    const from = levelIn(before, id, size);
    if (swapped(id) === 0) return { ...still, up: heldUp(from, to) };
    const aside = (glide(time, 0.06, 0.26) - glide(time, 0.44, 0.62)) * (size.width + size.side) * 0.54;
    const risen = glide(time, 0.24, 0.46);
    return swapped(id) > 0
      ? { ...still, x: aside, up: mix(from, lowered, risen) }
      : { ...still, x: -aside, up: mix(from, to, risen) };
  });

  const leaving = before
    .filter(({ id }) => time < 1 && indexIn(after, id) < 0)
    .map(({ id, part }) => ({
      id,
      part,
      x: TO_CART * glide(time, 0.2, 0.62),
      up: levelIn(before, id, size) + (GAP / 2) * glide(time, 0.08, 0.24),
      alpha: 1 - ramp(time, 0.52, 0.62),
    }));

  return {
    size,
    zoom,
    pieces: [...pieces, ...leaving].toSorted((a, b) => a.up - b.up),
    lidUp: heldUp(heightOf(before, size), heightOf(after, size)),
    dust: dust.filter(({ spread }) => spread > 0 && spread < 1),
  };
}
