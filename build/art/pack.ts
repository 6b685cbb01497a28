// The package's main file has no exports that Node can import, so its ES module is named outright.
import { MaxRectsPacker, Rectangle } from 'maxrects-packer/dist/maxrects-packer.mjs';
import { Img } from '#assets/art/paint/img.ts';
import type { AtlasIndex } from '#shared/domain/atlas.ts';

/** Every WebGL 2 device that we aim at takes textures of this size. */
const MOST_PX = 4096;

export function pack(name: string, pictures: Record<string, Img>): { img: Img; sprites: AtlasIndex['sprites'] } {
  const packer = new MaxRectsPacker(MOST_PX, MOST_PX, 2, { smart: true, pot: false });
  const placed = Object.entries(pictures).map(([id, picture]) => ({
    id,
    picture,
    rect: new Rectangle(picture.w, picture.h),
  }));
  packer.addArray(placed.map(({ rect }) => rect));
  const [bin, overflow] = packer.bins;
  if (!bin || overflow)
    throw new Error(`The sheet "${name}" must fill exactly one page of at most ${MOST_PX} pixels a side`);
  const img = new Img(bin.width, bin.height);
  const sprites: AtlasIndex['sprites'] = {};
  for (const { id, picture, rect } of placed) {
    img.stamp(picture, rect.x, rect.y);
    sprites[id] = {
      x: rect.x,
      y: rect.y,
      w: picture.w,
      h: picture.h,
      anchorX: picture.anchorX,
      anchorY: picture.anchorY,
    };
  }
  return { img, sprites };
}
