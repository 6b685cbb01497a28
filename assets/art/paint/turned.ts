import type { Img } from './img.ts';
import { smooth, type Shape } from './shapes.ts';

/** Edge, glint, body, core shadow and bounce. */
const BANDS = [0, 1, 2, 1, 1, 0, 0, 0, -1, -1, 0];

/** Paints anything round and upright, such as a jar or a can, in vertical bands across its profile. */
export const turned = (s: Img, profile: Shape, ramp: string, base: number): Img =>
  s.fill(profile, ramp, (x, y) => {
    let left = x;
    let right = x;
    while (profile(left - 1, y)) left--;
    while (profile(right + 1, y)) right++;
    return base + BANDS[Math.floor(((x - left + 0.5) / (right - left + 1)) * BANDS.length)]!;
  });

/** The near half of a ring round a turned thing. */
export function hoop(s: Img, left: number, y: number, w: number, ramp: string, step: number): void {
  for (let i = 0; i < w; i++) s.px(left + i, y + Math.round(Math.sin(((i + 0.5) / w) * Math.PI) * 1.6), ramp, step);
}

export const curve = (s: Img, ramp: string, step: number, ...points: number[]): Img =>
  s.line(ramp, step, ...smooth(points, false));
