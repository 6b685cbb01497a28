import { BLEED } from '#shared/domain/closeup.ts';
import { Img } from '../paint/img.ts';
import { clamp, lit, noise, rng } from '../paint/noise.ts';
import { oval, where } from '../paint/shapes.ts';
import { seam } from './surfaces.ts';

export const sky = (): Img =>
  new Img(880, 250)
    .rect(0, 0, 880, 250, 'sky', (x, y) =>
      clamp(seam((y - 50) / 50 + (noise(x / 90, y / 4) - 0.5) * 0.3, x, y, 0.06), 0, 3),
    )
    .anchor(BLEED.x, BLEED.y);

/** Fair-weather cumulus: heaped lobes on a flat base. */
export function cloud(half: number, seed: number): Img {
  const r = rng(seed);
  const img = new Img(half * 2 + 30, half);
  const base = img.h - 2;
  const lobes = Array.from({ length: 26 }, () => {
    const across = r(-1, 1);
    const room = 1 - Math.abs(across) ** 1.3;
    return {
      x: img.w / 2 + across * half,
      y: base - r(room * half * 0.5),
      size: 4 + room * r(half * 0.14, half * 0.28),
    };
  });
  for (const { x, y, size } of lobes.toSorted((a, b) => a.y - b.y)) {
    img.fill(
      where(oval(x, y, size * 1.35, size), (_, j) => j < base),
      'cloud',
      (i, j) => clamp(0.75 + lit((i - x) / size / 1.35, (j - y) / size) * 1.3 + (base - j - 8) / (half * 1.1), 0, 2),
    );
  }
  return img.anchor(img.w >> 1, img.h);
}
