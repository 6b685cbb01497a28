import { pane } from '../land/joinery.ts';
import { cylinder, masonry } from '../land/surfaces.ts';
import { splash } from '../land/weathering.ts';
import type { Img } from '../paint/img.ts';
import { fbm, hash } from '../paint/noise.ts';
import { box, oval, union, where } from '../paint/shapes.ts';

/** A tarred roof inside its parapet, with a flue and a vent. */
export function flatRoof(s: Img, top: number, bottom: number, wall: string): Img {
  s.rect(1, top, s.w - 2, bottom - top, wall, 3).rect(1, top, s.w - 2, 2, wall, 4);
  s.rect(6, top + 4, s.w - 12, bottom - top - 4, 'slate', (x, y) => {
    const isShaded = y < top + 9 || x < 11;
    return 3 - +isShaded - +((y - top) % 13 === 0 || fbm(x / 12, y / 5, s.w) > 0.72) + +(hash(x, y) > 0.97);
  });
  const flue = Math.round(s.w * (0.2 + hash(s.w) * 0.2));
  s.shade(box(flue + 6, top + 6, 16, 12)).rect(flue, top - 4, 14, 22, 'barn', masonry(7, 4));
  s.form(box(flue - 1, top - 9, 16, 6), 'stone', 4, { edge: 1, drop: 2 }).rect(flue + 2, top - 8, 10, 2, 'stone', 0);
  const vent = s.w - 34;
  return s
    .rect(vent, top + 12, 8, 10, 'stone', cylinder(vent, 8, 4))
    .form(oval(vent + 4, top + 11, 7, 4), 'stone', 4, { edge: 1, drop: 2 });
}

export function brickWall(s: Img, top: number, ramp: string): Img {
  const wall = box(1, top, s.w - 2, s.anchorY - top);
  splash(s.fill(wall, ramp, masonry(9, 4)), wall);
  for (const x of [1, s.w - 8])
    s.form(box(x, top, 7, s.anchorY - top), ramp, 0, { band: 1, drop: 2, texture: masonry(9, 4) });
  return s.rect(1, s.anchorY - 6, s.w - 2, 6, 'concrete', masonry(22, 6, 2));
}

/** A moulded ledge on brackets. */
export function cornice(s: Img, x: number, y: number, w: number, ramp: string, step: number): Img {
  s.form(box(x + 2, y + 4, w - 4, 6), ramp, step - 1, {
    band: 1,
    drop: 4,
    texture: (i, j) => -Number(j < y + 8 && i % 4 < 2),
  });
  const gaps = Math.round(w / 30);
  for (let i = 0; i <= gaps; i++)
    s.form(box(Math.round(x + 3 + ((w - 11) * i) / gaps), y + 4, 5, 10), ramp, step, { band: 1, edge: 1 });
  return s.form(box(x, y, w, 4), ramp, step, { band: 1, edge: 1, drop: 2 });
}

export function archedWindow(s: Img, middle: number, top: number, h: number): Img {
  const opening = (margin: number) =>
    union(oval(middle, top + 8, 8 + margin), box(middle - 8 - margin, top + 8, 16 + margin * 2, h - 8));
  s.form(
    where(opening(5), (_, y) => y < top + 9),
    'limestone',
    4,
    { band: 1, drop: 2 },
  ).form(opening(1), 'white', 4, { edge: 0, band: 0 });
  s.fill(opening(-1), 'glass', (x, y) => (y < top + 4 ? 1 : 2 + +((x + y) % 17 < 3) + +(y > top + h * 0.7)));
  s.fill(
    where(opening(-1), (_, y) => y < top + 6 + hash(middle) * 8),
    'curtain',
    (_, y) => 5 + +(y % 3 > 0),
  );
  return s
    .rect(middle - 8, top + (h >> 1) + 2, 16, 1, 'white', 4)
    .form(box(middle - 11, top + h, 22, 3), 'limestone', 4, { band: 1, drop: 2 });
}

/** Plate glass over a panelled stall riser, reaching down to the pavement. */
export function shopWindow(s: Img, x: number, w: number, ramp: string, step: number): Img {
  const top = s.anchorY - 60;
  pane(s.form(box(x - 3, top - 3, w + 6, 60), ramp, step, { edge: 0, band: 1 }), x, top, w, 40);
  return s
    .form(box(x + 1, top + 46, w - 2, 7), ramp, step, { edge: step - 1, band: 1 })
    .form(box(x - 4, top + 40, w + 8, 2), ramp, step + 1, { band: 0, drop: 2 });
}

export const signboard = (s: Img, middle: number, top: number, w: number, h: number, ramp: string, step: number): Img =>
  s
    .form(box(middle - w / 2, top, w, h), 'wax', 5, { edge: 0, band: 1, drop: 4 })
    .form(box(middle - w / 2 + 2, top + 2, w - 4, h - 4), ramp, step, { rim: 0, band: -1 });
