import { Img } from '../paint/img.ts';

export type Pixel = readonly [material: string, step: number];
export type Extent = readonly [left: number, top: number, right: number, bottom: number];

/** The length of a vector. `Math.hypot` is several times slower, which tells over millions of pixels. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Paints a function of position at any size, cropped to what it covers and anchored on its origin. */
export function trace(extent: Extent, zoom: number, pixelAt: (x: number, y: number) => Pixel | null): Img {
  const left = Math.floor(extent[0] * zoom);
  const top = Math.floor(extent[1] * zoom);
  const whole = new Img(Math.ceil(extent[2] * zoom) - left, Math.ceil(extent[3] * zoom) - top);
  let [minX, minY, maxX, maxY] = [whole.w, whole.h, 0, 0];
  for (let y = 0; y < whole.h; y++) {
    for (let x = 0; x < whole.w; x++) {
      const pixel = pixelAt((left + x + 0.5) / zoom, (top + y + 0.5) / zoom);
      if (!pixel) continue;
      whole.px(x, y, pixel[0], pixel[1]);
      minX = Math.min(minX, x);
      maxX = Math.max(maxX, x);
      minY = Math.min(minY, y);
      maxY = y;
    }
  }
  return new Img(maxX - minX + 1, maxY - minY + 1).stamp(whole, -minX, -minY).anchor(-left - minX, -top - minY);
}
