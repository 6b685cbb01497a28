import { TILE_PX, type PlaceMap } from '#shared/maps/place.ts';
import type { Img, Texture } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';
import type { Rect } from './joinery.ts';
import { FLOOR_TOP } from './walls.ts';

/** Nailed boards that run from left to right. */
export const planks =
  (long: number, wide: number, step: number): Texture =>
  (x, y) => {
    const row = Math.floor(y / wide);
    const along = x + Math.floor(hash(row, 0, 8) * long);
    const end = along % long;
    const across = y % wide;
    const cut = hash(Math.floor(along / long), row, 2);
    if (across === wide - 1 || end === 0) return step - 1;
    if (wide > 8 && end === 3 && (across === 2 || across === wide - 4)) return step - 1;
    const grain = noise(along / 16, y * 0.9, row);
    return step + Number(grain > (cut < 0.25 ? 0.72 : 0.9) || (across === 0 && grain > 0.45));
  };

/** Covers the floor from wall to wall, and the threshold, which the daylight reaches. */
export function layFloor(s: Img, map: PlaceMap, ramp: string, texture: Texture): Img {
  const door = map.exits[0]!.area;
  const sill = door.y * TILE_PX;
  return s
    .rect(TILE_PX, FLOOR_TOP, s.w - 2 * TILE_PX, sill - FLOOR_TOP, ramp, texture)
    .rect(door.x * TILE_PX, sill, door.w * TILE_PX, TILE_PX, ramp, (x, y) => texture(x, y) + Number(y > sill + 11));
}

/** Four panes of sun, thrown on the floor by a window. */
export function sunPatch(s: Img, left: number, top: number): void {
  for (const column of [0, 1]) {
    for (const row of [0, 1]) {
      const [x, y] = [left + column * 19 + row * 7, top + row * 19];
      s.shade(poly(x, y, x + 16, y, x + 22, y + 16, x + 6, y + 16), 1);
    }
  }
}

/** Whatever has been spilt: thick in the middle, and scattered at the edge. */
export function spill(s: Img, cx: number, cy: number, a: number, b: number, ramp: string, step: number): void {
  s.each(oval(cx, cy, a, b), (x, y) => {
    const thin = Math.hypot((x - cx) / a, (y - cy) / b);
    if (hash(x >> 1, y, 3) * 0.7 + noise(x / 6, y / 3) * 0.3 > 0.42 + thin * 0.48)
      s.px(x, y, ramp, step - Number(thin > 0.6));
  });
}

export function doormat(s: Img, x: number, y: number, ramp: string, step: number): void {
  s.form(box(x, y, 52, 22), ramp, step - 1, { band: 1, drop: 1 }).rect(
    x + 3,
    y + 3,
    46,
    16,
    ramp,
    (i, j) => step - Number(j % 2 === 0 && (i + j) % 4 < 2),
  );
}

type Band = readonly [ramp: string, step: number];

export function braidedRug(s: Img, cx: number, cy: number, a: number, b: number, bands: readonly Band[]): void {
  s.shade(oval(cx + 1, cy + 2, a, b));
  for (let ring = 0; ring * 4 < b; ring++) {
    const [ramp, step] = bands[ring % bands.length]!;
    const coil = oval(cx, cy, a - ring * 4.6, b - ring * 4);
    s.fill(coil, ramp, (x, y) => step - Number((x + (ring & 1 ? y : -y) + 600) % 5 === 0 || !coil(x, y + 1)));
  }
}

export function ragRug(s: Img, [left, top, w, h]: Rect, bands: readonly Band[]): void {
  s.shade(box(left + 1, top + 1, w, h)).each(box(left, top, w, h), (x, y) => {
    const [ramp, step] = bands[Math.floor(Math.min(x - left, left + w - 1 - x) / 4) % bands.length]!;
    s.px(x, y, ramp, step - Number((x & 3) === 0 && y & 1));
  });
  for (let y = top + 1; y < top + h; y += 2) s.rect(left - 3, y, 3, 1, 'wax', 6).rect(left + w, y, 3, 1, 'wax', 6);
}
