import { DRIFTS, PAN, STICKY_BOARD } from '#shared/domain/sampling.ts';
import { length } from '../comb/trace.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { box, limb, oval, shape, type Shape } from '../paint/shapes.ts';
import { stencil } from './kitchenware.ts';

export const rounded = (x: number, y: number, w: number, h: number, radius: number): Shape =>
  shape(
    (i, j) =>
      length(
        Math.max(0, Math.abs(i + 0.5 - x - w / 2) - w / 2 + radius),
        Math.max(0, Math.abs(j + 0.5 - y - h / 2) - h / 2 + radius),
      ) < radius,
    [x, y, x + w, y + h],
  );

function grass(s: Img): void {
  const random = rng(31);
  s.rect(0, 0, s.w, s.h, 'grass', (x, y) => 1.4 + fbm(x / 50, y / 30, 4) * 1.6 + noise(x / 2, y / 6) * 0.6);
  for (let i = 0; i < 2600; i++) {
    const [x, y] = [random(s.w), (i / 2600) * (s.h + 12)];
    s.line('grass', random.pick([1, 2, 3, 3, 4]), x, y, x + random(-2, 2), y - 5, x + random(-5, 5), y - random(8, 13));
    if (i % 37 > 0) continue;
    for (const turn of [0, 2.1, 4.2])
      s.ball(x + Math.cos(turn + i) * 3.4, y + Math.sin(turn + i) * 3, 3, 2.8, 'grass', 2, 5);
  }
}

/** A hive's cover, laid on the grass to work on. */
export function table(winter: boolean): Img {
  const s = new Img(720, 400);
  if (winter) s.rect(0, 0, s.w, s.h, 'snow', (x, y) => 3 + fbm(x / 40, y / 14, 4) * 1.4);
  else grass(s);
  s.shade(box(36, 30, 668, 328), -2);
  for (let plank = 0; plank < 5; plank++) {
    const [top, knotX] = [20 + plank * 66, 90 + hash(plank, 8) * 560];
    s.form(box(28, top, 668, 65), 'wood', 3, {
      band: 2,
      edge: 0,
      texture(x, y) {
        const knot = length((x - knotX) / 2.4, y - top - 30);
        const ring = (y + fbm(x / 120, y / 22, plank) * 26 + 160 / (knot + 7)) % 9;
        return knot < 4
          ? -2 + Number(knot < 2)
          : ring < 1.1
            ? -1
            : Number(ring > 6 && noise(x / 40, y / 3, plank) > 0.6);
      },
    });
    for (const x of [38, 685]) for (const y of [14, 50]) s.ball(x, top + y, 2.6, 2.6, 'stone', 1, 5);
  }
  return s.each(box(30, 22, 664, 326), (x, y) => {
    const stain = fbm(x / 26, y / 20, 12);
    if (stain > 0.79) s.px(x, y, 'honey', stain > 0.83 ? 1 + Number(noise(x / 2, y / 2) > 0.75) : 2);
  });
}

const panFloor = rounded(18, 18, PAN.width - 42, PAN.height - 42, 26);

/** White enamel with a blue rim, chipped to the iron here and there. */
export function pan(wet: boolean): Img {
  const [w, h] = [PAN.width - 6, PAN.height - 6];
  const s = new Img(PAN.width, PAN.height).fill(rounded(6, 7, w, h - 1, 40), 'cast', 0);
  s.form(rounded(1, 1, w - 2, h - 2, 40), 'water', 2, { band: 2, rim: 2, edge: 0 });
  const inside = rounded(7, 7, w - 14, h - 14, 35);
  s.fill(inside, 'white', (x, y) => {
    if (panFloor(x, y)) return panFloor(x - 3, y - 4) || (x + y) % 2 ? 4 : 3;
    return !inside(x - 2, y - 2) ? 2 : x + y < w - 20 + ((x + y) % 2) * 40 ? 3 : 5;
  });
  s.each(
    box(0, 0, w, h),
    (x, y) => s.rampAt(x, y) === 'water' && noise(x / 5, y / 5, 3) > 0.86 && s.px(x, y, 'stone', 1),
  );
  const band = [rounded(11, 11, w - 22, h - 22, 32), rounded(13, 13, w - 26, h - 26, 30)] as const;
  s.each(band[0], (x, y) => !band[1](x, y) && s.px(x, y, 'water', 4));
  stencil(s, w / 2, h / 2);
  if (!wet) return s;
  const pool = (x: number, y: number): boolean =>
    length(x - w / 2, y - h / 2) + (fbm(x / 46, y / 46, 6) - 0.5) * 60 < 136 && panFloor(x, y);
  s.each(panFloor, (x, y) => {
    if (!pool(x, y)) return;
    if (!pool(x + 1, y + 2)) s.px(x, y, 'snow', 2);
    else if (!pool(x - 2, y - 2)) s.px(x, y, 'white', 5);
    else s.px(x, y, 'snow', Math.abs(x + y * 0.8 - 130 + noise(x / 20, y / 20) * 14) < 5 && y % 3 > 0 ? 4 : 3);
  });
  for (let i = 0; i < 70; i++) {
    const [x, y] = [14 + hash(i, 1) * (w - 28), 14 + hash(i, 2) * (h - 28)];
    if (inside(x, y) && !pool(x, y)) s.ball(x, y, 2, 2, 'snow', 2, 4);
  }
  return s;
}

/** One hive's count, in a round of the yard. */
export function dish(): Img {
  const s = new Img(72, 56).fill(rounded(3, 4, 69, 52, 12), 'cast', 0);
  s.form(rounded(1, 1, 68, 51, 12), 'water', 2, { band: 1, edge: 0 });
  s.fill(rounded(4, 4, 62, 45, 9), 'white', (x, y) => (x + y < 56 ? 3 : 5));
  return s.fill(rounded(7, 7, 57, 40, 7), 'white', 4).fill(rounded(10, 10, 51, 34, 12), 'snow', 3);
}

export function drift(depth: number): Img {
  const reach = 50 + (depth / DRIFTS) * 80;
  const height = (x: number, y: number): number =>
    1 - length(x - 147, y - 145) / reach + (fbm(x / 22, y / 22, 2) - 0.5) * 0.6;
  const s = new Img(PAN.width, PAN.height);
  return s.each(panFloor, (x, y) => {
    const here = height(x, y);
    if (here + 0.3 < hash(x, y) * 0.55) return;
    const shaded = here > 0.15 && height(x - 2, y - 2) - here > 0.03 + hash(x, y, 1) * 0.04;
    s.px(x, y, shaded ? 'snow' : 'white', shaded ? 3 : 5);
  });
}

/** Corrugated plastic, ruled in squares and smeared with petroleum jelly. */
export function stickyBoard(): Img {
  const [w, h] = [STICKY_BOARD.width - 5, STICKY_BOARD.height - 5];
  const s = new Img(w + 5, h + 5).rect(5, 6, w, h, 'cast', 0);
  s.form(box(1, 1, w - 2, h - 2), 'white', 4, {
    edge: 1,
    texture: (x, y) => Number(x % 6 === 0 || (noise((x + y) / 30, (x - y) / 5, 2) > 0.8 && (x + y) % 2 === 0)),
  });
  for (let x = 33; x < w - 4; x += 60) s.rect(x, 4, 1, h - 8, 'snow', 2);
  for (let y = 43; y < h - 4; y += 60) s.rect(4, y, w - 8, 1, 'snow', 2);
  return s.form(rounded(6, h / 2 - 26, 9, 52, 4), 'wood', 2, { edge: 0, rim: 0, band: 0 });
}

/** What sifts down one seam: brown brood cappings in the middle, pale wax at the ends, and dropped pollen. */
export function seam(thickness: number, variant: number): Img {
  const s = new Img(STICKY_BOARD.width, STICKY_BOARD.seamPitch);
  const random = rng(thickness * 10 + variant);
  for (let i = 0; i < 170 * thickness ** 1.6; i++) {
    const along = random() + random() - 1;
    const [x, y] = [218 + along * (120 + thickness * 26), 15 + (random() + random() + random() - 1.5) * 8];
    const brood = Math.abs(along) < random(0.7);
    const [ramp, step] = brood ? ['soil', random.pick([3, 4, 4])] : ['wax', random.pick([4, 5, 5])];
    if (i % 60 === 0) s.ball(x, y, 2.6, 2.2, random.pick(['pollen-yellow', 'pollen-orange', 'pollen-olive']), 1, 4);
    else if (i % 9 === 0) s.form(limb(1, x, y, x + random(-2, 2), y + random(-2, 2)), ramp, step, { band: 1 });
    else s.rect(x, y, 1 + (i % 2), 1, ramp, step);
  }
  return s;
}

/** A brass ring round whatever `glass` paints, in a square of twice `radius` and the ring. */
export function magnifier(radius: number, ring: number, glass: (inside: Img) => unknown): Img {
  const middle = radius + ring + 1;
  const s = new Img(2 * middle + 5, 2 * middle + 6).fill(oval(middle + 5, middle + 6, radius + ring), 'cast', 0);
  const seen = new Img(s.w, s.h);
  glass(seen);
  s.form(oval(middle, middle, radius + ring), 'honey', 3, { edge: 0, rim: 2 });
  s.fill(oval(middle, middle, radius + 2), 'honey', (x, y) => (x + y < 2 * middle ? 1 : 5));
  return s.each(oval(middle, middle, radius), (x, y) => {
    const [out, angle] = [length(x - middle, y - middle) / radius, Math.atan2(y - middle, x - middle)];
    if (Math.abs(out - 0.92) < 0.018 - Math.abs(angle + 2.3) * 0.04) s.px(x, y, 'white', 5);
    else s.px(x, y, seen.rampAt(x, y), seen.stepAt(x, y));
  });
}
