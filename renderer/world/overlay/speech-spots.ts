// Where speech bubbles go. Everything here is in the window's pixels.
import { grown, nearestRoom, type Size } from '../../fitting/room.ts';
import type { Box, Point } from '../geometry.ts';

const SIDES = ['above', 'left', 'right', 'below'] as const;
export type Side = (typeof SIDES)[number];

export interface Speech {
  size: Size;
  speaker: Box;
  /** The side that it is on now, and keeps while it can. */
  side?: Side;
}

/** A bubble that had to leave its speaker has no tail. */
export interface Spot {
  box: Box;
  tail?: Point & { side: Side };
}

function common(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return { x, y, w: Math.min(a.x + a.w, b.x + b.w) - x, h: Math.min(a.y + a.h, b.y + b.h) - y };
}

/** Where a bubble would best be on one side of its speaker, and how far it can slide and still hold its tail. */
function reach({ size: { w, h }, speaker }: Speech, side: Side, tailPx: number) {
  const upright = side === 'above' || side === 'below';
  const tip = upright
    ? { x: speaker.x + Math.round(speaker.w / 2), y: side === 'above' ? speaker.y : speaker.y + speaker.h }
    : { x: side === 'left' ? speaker.x : speaker.x + speaker.w, y: speaker.y + Math.round(speaker.h / 4) };
  const x = upright ? tip.x - Math.round(w / 2) : side === 'left' ? tip.x - tailPx - w : tip.x + tailPx;
  const y = upright ? (side === 'above' ? tip.y - tailPx - h : tip.y + tailPx) : tip.y - Math.round(h / 2);
  const play = Math.max(0, Math.round((upright ? w : h) / 2 - 1.25 * tailPx));
  const track = upright ? { x: x - play, y, w: w + 2 * play, h } : { x, y: y - play, w, h: h + 2 * play };
  return { tail: { ...tip, side }, wanted: { x, y, w, h }, track };
}

function bySpeaker(speech: Speech, bounds: Box, taken: readonly Box[], tailPx: number): Spot | undefined {
  for (const side of new Set([speech.side ?? 'above', ...SIDES])) {
    const { tail, wanted, track } = reach(speech, side, tailPx);
    const box = nearestRoom(wanted, common(track, bounds), taken);
    if (box) return { box, tail };
  }
  return undefined;
}

export interface Surroundings {
  bounds: Box;
  /** The HUD, the prompt and the keeper. */
  hud: readonly Box[];
  /** A bubble covers these only if it could not otherwise stay by its speaker. */
  faces: readonly Box[];
  tailPx: number;
}

/**
 * Gives each bubble in turn a spot by its speaker, or none if it must wait for an earlier one to go. One that the HUD
 * alone keeps from its speaker takes the nearest room. The first is always shown, over the HUD if nothing else will do.
 */
export function placeSpeech(
  all: readonly Speech[],
  { bounds, hud, faces, tailPx }: Surroundings,
): (Spot | undefined)[] {
  const earlier: Box[] = [];
  function spotFor(speech: Speech): Spot | undefined {
    const fixed = [[...hud, ...faces], hud].find((boxes) => bySpeaker(speech, bounds, boxes, tailPx));
    if (fixed) return bySpeaker(speech, bounds, [...fixed, ...earlier], tailPx);
    const { wanted } = reach(speech, 'above', tailPx);
    const box = nearestRoom(wanted, bounds, [...hud, ...earlier]);
    if (box || earlier.length > 0) return box && { box };
    return { box: nearestRoom(wanted, bounds, []) ?? { ...wanted, x: bounds.x, y: bounds.y } };
  }
  return all.map((speech) => {
    const spot = spotFor(speech);
    if (spot) earlier.push(grown(spot.box, Math.round(tailPx / 4)));
    if (spot?.tail) earlier.push(grown({ x: spot.tail.x, y: spot.tail.y, w: 0, h: 0 }, Math.round(tailPx / 2)));
    return spot;
  });
}
