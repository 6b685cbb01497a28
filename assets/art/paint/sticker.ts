import { Img } from './img.ts';

/** Paints on a layer of its own and outlines it, so that it stands clear of whatever is behind. */
export function sticker(s: Img, paint: (layer: Img) => unknown, edge = 0): Img {
  const layer = new Img(s.w, s.h);
  paint(layer);
  return s.stamp(layer.outline(edge, edge), 0, 0);
}
