import { isLeafless, type ScenerySeason } from '#shared/domain/scenery-season.ts';
import { Img } from '../paint/img.ts';
import { hash, noise } from '../paint/noise.ts';
import { box, oval } from '../paint/shapes.ts';
import { FLOOR_TOP } from './walls.ts';

const LAND: Record<ScenerySeason, readonly [ramp: string, step: number]> = {
  spring: ['grass', 5],
  summer: ['grass', 3],
  fall: ['straw', 5],
  winter: ['snow', 4],
  bare: ['straw', 2],
};

const CROWNS = { spring: ['bloom', 4], summer: ['leaf', 3], fall: ['autumn', 4] } as const;

const horizon = (x: number): number => 50 + Math.sin(x / 17) * 2;

/** A tree a long way off, standing on the point given. */
export function farTree(s: Img, x: number, y: number, season: ScenerySeason): void {
  s.rect(x - 1, y - 12, 2, 12, 'wood', (i) => 1 + x - i);
  if (isLeafless(season)) {
    for (const reach of [-7, -3, 2, 6])
      s.line('wood', 2, x, y - 8, x + reach, y - 14, x + reach * 1.1, y - 22 + Math.abs(reach));
    return;
  }
  const [ramp, step] = CROWNS[season];
  for (const [i, j] of [
    [0, 18],
    [-4, 13],
    [4, 12],
  ] as const)
    s.form(oval(x + i, y - j, 5, 4.4), ramp, step, { texture: (u, v) => Number(hash(u, v) < 0.14) });
}

const throughGlass = (ground: Img, view: Img): Img =>
  view.each(box(0, 0, view.w, view.h), (x, y) => ground.rampAt(x, y) !== 'glass' && view.px(x, y, null, 0));

export function dayPanes(ground: Img, season: ScenerySeason): Img {
  const s = new Img(ground.w, FLOOR_TOP);
  const [land, step] = LAND[season];
  s.each(box(0, 0, s.w, s.h), (x, y) => {
    if (y > horizon(x)) s.px(x, y, land, step - Number(y < horizon(x) + 2 || noise(x / 8, y / 1.5) > 0.72));
    else if (season === 'winter') s.px(x, y, 'snow', hash(x, y, 2) < 0.035 ? 4 : 2 + Number(y > 44));
    else s.px(x, y, 'water', noise(x / 9, y / 4, 3) > 0.7 || y > 44 ? 5 : 4);
  });
  for (let x = 8; x < s.w; x += 27) farTree(s, x, 57 + Math.floor(hash(x) * 4), season);
  return throughGlass(ground, s);
}

export function nightPanes(ground: Img): Img {
  const s = new Img(ground.w, FLOOR_TOP);
  s.rect(0, 0, s.w, s.h, 'water', (x, y) => {
    if (y > horizon(x) + 4 - noise(x / 4, 0) * 6) return 0;
    return y > 45 ? 2 : hash(x, y, 6) < 0.025 ? 5 : 1;
  });
  return throughGlass(ground, s);
}
