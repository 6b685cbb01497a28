import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';
import { WINDOW_W, WINDOWS } from './hangings.ts';

const SILL = 64;

/** Stars to lay over the daytime sky, wherever it shows between the curtains. */
export function nightPanes(ground: Img): Img {
  const s = new Img(ground.w, SILL);
  for (const { x: left } of WINDOWS) {
    s.each(box(left, 0, WINDOW_W, SILL), (x, y) => {
      if (ground.rampAt(x, y) === 'water') s.px(x, y, 'water', hash(x, y, 6) < 0.025 ? 5 : 1 + Number(y > 56));
    });
  }
  return s;
}

/** The part of a lamp that shines. */
export function litShade(lamp: Img): Img {
  const s = new Img(lamp.w, lamp.h).anchor(lamp.anchorX, lamp.anchorY);
  return s.each(box(0, 0, lamp.w, lamp.h), (x, y) => {
    if (lamp.rampAt(x, y) === 'honey' && lamp.stepAt(x, y) > 2) s.px(x, y, 'honey', lamp.stepAt(x, y) + 1);
  });
}
