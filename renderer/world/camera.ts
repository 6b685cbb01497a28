import { clamp } from '#shared/domain/numbers.ts';
import { unlessStill } from '../motion/index.ts';
import { type Box, type Point } from './geometry.ts';

const IDEAL_HEIGHT_PX = 540;
/** The camera trails a moving player by this long. */
const TRAIL_SECONDS = 0.12;
/** It looks at the chest, not the feet. */
const AIM_ABOVE_PX = 16;
const SMALL_ROOM_SHARE = 0.7;
const UNDER_HUD_PX = { right: 168, bottom: 48 };

interface Size {
  width: number;
  height: number;
}

export const scaleFor = (stageHeight: number): number => Math.max(1, Math.round(stageHeight / IDEAL_HEIGHT_PX));

/** `left` and `top` are whole device pixels, so that scenery never shimmers. `view` is the same in world pixels. */
export const camera = { scale: 1, left: 0, top: 0, view: { x: 0, y: 0, w: 0, h: 0 } satisfies Box };

const trail = { x: 0, y: 0 };

/** The camera stops at the map's edge, and centres a room that is smaller than the window. */
function edge(subject: number, behind: number, stage: number, map: number, scale: number): number {
  // The subject and the trail are rounded apart, or the two roundings would make the player tremble.
  const centred = Math.round(subject * scale) - Math.round(behind * scale + stage / 2);
  const spare = map * scale - stage;
  return spare <= 0 ? Math.round(spare / 2) : clamp(centred, 0, spare);
}

/**
 * Land is drawn large enough to fill the window. A room that would look small is drawn a size larger, and scrolls far
 * enough to come out from under the HUD.
 */
function framing(stage: Size, map: Size, indoors: boolean): Size & { scale: number } {
  const scale = scaleFor(stage.height);
  const filling = Math.ceil(Math.max(stage.width / map.width, stage.height / map.height));
  if (!indoors) return { ...map, scale: Math.max(scale, filling) };
  if (map.width * scale > stage.width * SMALL_ROOM_SHARE) return { ...map, scale };
  return { width: map.width + UNDER_HUD_PX.right, height: map.height + UNDER_HUD_PX.bottom, scale: scale + 1 };
}

export function aimCamera(
  subject: Point,
  velocity: Point,
  seconds: number,
  stage: Size,
  place: Size,
  indoors = false,
): void {
  const share = 1 - Math.exp(-seconds / TRAIL_SECONDS);
  trail.x += (velocity.x * unlessStill(TRAIL_SECONDS) - trail.x) * share;
  trail.y += (velocity.y * unlessStill(TRAIL_SECONDS) - trail.y) * share;
  const { scale, ...map } = framing(stage, place, indoors);
  const left = edge(subject.x, trail.x, stage.width, map.width, scale);
  const top = edge(subject.y - AIM_ABOVE_PX, trail.y, stage.height, map.height, scale);
  const view = { x: left / scale, y: top / scale, w: stage.width / scale, h: stage.height / scale };
  Object.assign(camera, { scale, left, top, view });
}

export const toWindow = ({ x, y }: Point): Point => ({
  x: (Math.round(x * camera.scale) - camera.left) / devicePixelRatio,
  y: (Math.round(y * camera.scale) - camera.top) / devicePixelRatio,
});

export const toWorld = ({ x, y }: Point): Point => ({
  x: (x * devicePixelRatio + camera.left) / camera.scale,
  y: (y * devicePixelRatio + camera.top) / camera.scale,
});
