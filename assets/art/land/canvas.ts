import { Img } from '../paint/img.ts';
import { box, type Shape } from '../paint/shapes.ts';

/** A picture that stands on the middle of its bottom edge, less `below` rows for what lies in front of its feet. */
export const canvas = (w: number, h: number, below = 2): Img => new Img(w, h).anchor(w >> 1, h - below);

export const whole = (img: Img): Shape => box(0, 0, img.w, img.h);

export const blankLike = (img: Img): Img => new Img(img.w, img.h).anchor(img.anchorX, img.anchorY);

export const copyOf = (img: Img, shift = 0): Img => blankLike(img).stamp(img, 0, 0, shift);

/** Stands one picture on a point of another. */
export const stand = (on: Img, img: Img, x: number, y: number): Img =>
  on.stamp(img, Math.round(x - img.anchorX), Math.round(y - img.anchorY));

/** Redraws a picture with each pixel fetched from where `from` says. */
export function warp(img: Img, from: (x: number, y: number) => readonly [number, number]): Img {
  const out = blankLike(img);
  return out.each(whole(img), (x, y) => {
    const [i, j] = from(x, y);
    out.px(x, y, img.rampAt(i, j), img.stepAt(i, j));
  });
}

/** The frames of a loop, each given its angle round the cycle. */
export const loop = (frames: number, paint: (angle: number) => Img): Img[] =>
  Array.from({ length: frames }, (_, i) => paint((i / frames) * 2 * Math.PI));

/** A plant nodding in the wind: the top moves a pixel and the foot stays. */
export const nodding = (img: Img): Img[] =>
  [0, 0.3, 0.55, 0.55, 0.3, 0].map((share) => warp(img, (x, y) => [x - +(y < img.anchorY * share), y]));
