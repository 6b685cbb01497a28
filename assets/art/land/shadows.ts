import type { Season } from '#shared/domain/calendar.ts';
import { Img } from '../paint/img.ts';
import { hash, noise, rng } from '../paint/noise.ts';
import { box, oval, where } from '../paint/shapes.ts';
import { whole } from './canvas.ts';
import type { Scenery } from './scenery.ts';

const { floor, hypot, round } = Math;

/** A sprite where it stands on the ground, in pixels. */
interface Standing {
  img: Img;
  shadow: Scenery['shadow'];
  x: number;
  y: number;
}

/** The silhouette, sheared right and squashed. */
function lean(mask: Img, { img, x, y }: Standing, shear: number, squash: number): void {
  img.each(whole(img), (i, j) => {
    if (!img.rampAt(i, j)) return;
    const height = Math.max(0, img.anchorY - j);
    const left = round(x + i - img.anchorX + height * shear);
    const top = round(y + j - img.anchorY + height * (1 - squash));
    mask
      .px(left, top, 'shadow', 0)
      .px(left + 1, top + 1, 'shadow', 0)
      .px(left + 2, top + 2, 'shadow', 0);
  });
}

function dapple(mask: Img, { img, x, y }: Standing): void {
  const size = img.w / 2 - 14;
  const isShaded = (i: number, j: number): boolean => {
    const out = hypot((i - x - size * 0.22) / size, (j - y + 3) / size / 0.42);
    return out + (noise(i / 6, j / 3) - 0.5) * 0.42 < 0.95 && noise(i / 5, j / 2.5, 4) < 1.08 - out * 0.36;
  };
  mask.fill(where(box(x - size, y - size, size * 2.6, size * 1.7), isShaded), 'shadow', 0);
}

/** Darkens the ground once, under one mask, with grass fraying the edge. */
export function castShadows(g: Img, things: readonly Standing[], season: Season): void {
  const mask = new Img(g.w, g.h);
  for (const thing of things) {
    if (thing.shadow === 'building') lean(mask, thing, 0.3, 0.62);
    else if (thing.shadow === 'crown' && season !== 'winter') dapple(mask, thing);
    else if (thing.shadow !== 'none') lean(mask, thing, 0.5, 0.3);
  }
  g.each(whole(g), (x, y) => {
    const isGrass = g.rampAt(x, y) === 'lawn' && season !== 'winter';
    if (mask.rampAt(x, y + (isGrass ? floor(hash(x, y >> 2) * 3) : 0)))
      g.shift(x, y, isGrass && g.stepAt(x, y) > 3 ? -2 : -1);
  });
}

const FALLS_IN: Partial<Record<Season, readonly (string | null)[]>> = {
  spring: ['bloom', 'redbud'],
  fall: ['oak', 'maple', 'willow', 'redbud', 'barn', 'apple'],
};

/** Each tree drops its own petals in spring, and its leaves and windfalls in fall. */
export function dropLitter(g: Img, things: readonly Standing[], season: Season): void {
  const r = rng(12);
  for (const { img, x, y } of things.filter(({ shadow }) => shadow === 'crown')) {
    for (let i = 0; i < img.w * (season === 'fall' ? 5 : 2); i++) {
      const ramp = img.rampAt(r(img.w), r(img.h));
      if (!ramp || !FALLS_IN[season]?.includes(ramp)) continue;
      const step = season === 'spring' ? 4 : round(r(3, 5));
      const fallen = season === 'spring' ? 'aa .b' : '.aa. aaab .bb.';
      const left = x + (r() + r() - 1) * img.w * 0.75;
      const top = y + (r() + r() - 1) * img.w * 0.36;
      if (g.rampAt(left, top) === 'water' && i % 6 > 0) continue;
      g.grid(left, top, fallen, { a: [ramp, step], b: [ramp, step - 1] }, (i & 1) === 1);
    }
  }
}

/** The mask for something that comes and goes, which the game lays on the ground itself. */
export function looseShadow(halfWidth: number): Img {
  const s = new Img(halfWidth * 2 + 18, 18).anchor(halfWidth + 2, 13);
  return s
    .fill(oval(halfWidth + 3, 12, halfWidth, 4), 'shadow', 0)
    .fill(oval(halfWidth + 12, 8, halfWidth, 6), 'shadow', 0);
}
