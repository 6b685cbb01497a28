import { farmhouse } from '#shared/maps/farmhouse.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { Img } from '../paint/img.ts';
import { box, poly } from '../paint/shapes.ts';
import { paintFloor } from './floor.ts';
import { paintHangings, WINDOW_W, WINDOWS } from './hangings.ts';
import { paintBackWall, paintWallTops } from './walls.ts';

/** Furniture that stands no further south than this is against the back wall. */
const BACK_ROW_PX = 4 * TILE_PX;

/** Every shadow goes on one mask, so that none doubles. */
function shadows(w: number, h: number, pictureOf: (sprite: string) => Img): Img {
  const mask = new Img(w, h);
  for (const edge of [box(32, 96, 608, 4), box(32, 12, 5, 372), box(512, 12, 5, 214), box(512, 291, 5, 93)])
    mask.fill(edge, 'shadow', 0);
  for (const prop of farmhouse.props) {
    const img = pictureOf(prop.sprite);
    const left = Math.round(prop.x * TILE_PX) - img.anchorX;
    const floor = Math.round(prop.y * TILE_PX);
    const upright = (prop.blocks?.y ?? prop.y) * TILE_PX < BACK_ROW_PX;
    img.each(box(0, 0, img.w, img.h), (x, y) => {
      if (!img.rampAt(x, y)) return;
      const up = img.anchorY - y;
      if (upright) mask.rect(left + x, floor - up, 4, 4, 'shadow', 0);
      else mask.rect(left + x + Math.round(up * 0.14), floor - Math.round(up * 0.45), 2, 2, 'shadow', 0);
    });
  }
  return mask;
}

function windowLight(s: Img): void {
  for (const { x } of WINDOWS) {
    for (const [left, top] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ] as const) {
      const y = 134 + top * 19;
      const at = x + 4 + left * (WINDOW_W / 2) + top * 7 - Number(x > 512) * 30;
      s.shade(poly(at, y, at + 16, y, at + 22, y + 16, at + 6, y + 16), 1);
    }
  }
}

export function paintGround(pictureOf: (sprite: string) => Img): Img {
  const s = new Img(farmhouse.terrain[0]!.length * TILE_PX, farmhouse.terrain.length * TILE_PX);
  paintFloor(s);
  windowLight(s);
  paintBackWall(s);
  paintHangings(s);
  const mask = shadows(s.w, s.h, pictureOf);
  s.each(box(0, 0, s.w, s.h), (x, y) => mask.rampAt(x, y) && s.shift(x, y, -1));
  paintWallTops(s);
  return s;
}
