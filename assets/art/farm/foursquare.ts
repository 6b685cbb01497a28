import type { Season } from '#shared/domain/calendar.ts';
import { canvas } from '../land/canvas.ts';
import { door, lantern, pane, sash, windowBox, wreath } from '../land/joinery.ts';
import { boards, clapboard, masonry, shingle } from '../land/surfaces.ts';
import type { Img } from '../paint/img.ts';
import { box, poly } from '../paint/shapes.ts';

const MIDDLE = 108;

function hippedRoof(s: Img): void {
  s.fill(poly(MIDDLE, 22, 6, 56, 6, 104), 'slate', (x, y) => shingle(y, 200 - x, 4));
  s.fill(poly(MIDDLE, 22, 210, 56, 210, 104), 'slate', (x, y) => shingle(y, x, 2));
  s.fill(poly(MIDDLE, 22, 210, 104, 6, 104), 'slate', (x, y) => shingle(x, y + 1, 3));
  s.line('slate', 5, 6, 103, MIDDLE, 22).line('slate', 1, MIDDLE, 22, 209, 103);
  s.form(box(5, 103, 206, 4), 'white', 4, { band: 1, edge: 1 });
  s.form(box(144, 18, 18, 36), 'brick', 0, { band: 3, edge: 0, drop: 5, texture: masonry(7, 4) });
  s.form(box(142, 12, 22, 7), 'stone', 4, { edge: 1, drop: 2 }).rect(146, 14, 14, 2, 'stone', 0);
  s.form(box(86, 70, 44, 24), 'white', 4, { edge: 1, drop: 4 });
  for (const x of [91, 103, 115]) pane(s, x, 77, 10, 14);
  s.form(poly(MIDDLE, 48, 136, 73, 80, 73), 'slate', 0, { edge: 1, drop: 3, texture: (x, y) => shingle(x, y, 4) });
}

function porch(s: Img): void {
  s.shade(box(16, 178, 184, 66)).shade(box(16, 178, 184, 10));
  s.rect(12, 242, 192, 14, 'wood', boards(4)).rect(12, 256, 192, 9, 'brick', masonry(9, 4, 2));
  for (const [from, to] of [
    [14, 82],
    [134, 202],
  ] as const) {
    for (let x = from + 3; x < to; x += 6) s.form(box(x, 238, 2, 17), 'white', 4, { band: 1 });
    s.form(box(from, 236, to - from, 2), 'white', 5, { band: 0, edge: 1 });
  }
  for (const x of [18, 82, 134, 198]) {
    s.form(poly(x - 3, 178, x + 3, 178, x + 5, 234, x - 5, 234), 'white', 4, { edge: 1 });
    s.form(box(x - 6, 236, 12, 29), 'brick', 0, { edge: 0, texture: masonry(6, 4) }).form(
      box(x - 7, 233, 14, 3),
      'concrete',
      3,
      { edge: 0 },
    );
  }
  for (const y of [256, 262]) s.form(box(90, y, 36, 6), 'concrete', 3, { edge: 1 });
  s.fill(poly(16, 158, 200, 158, 212, 176, 4, 176), 'slate', (x, y) => shingle(x, y - 155, 3) - +(y < 161));
  s.form(box(4, 176, 208, 4), 'white', 5, { band: 1, edge: 1 });
}

/** Four rooms over four, ordered from a catalogue and painted every fifth year since. */
export function foursquare(season: Season): Img {
  const s = canvas(216, 270, 4).rect(16, 104, 184, 140, 'wax', (x, y) => clapboard(x, y) + 1);
  for (const x of [16, 195]) s.form(box(x, 104, 5, 140), 'white', 4, { band: 1 });
  for (const x of [46, 148]) {
    windowBox(sash(s, x, 121, 22, 26, 'leaf'), season, x - 4, 151, 30);
    sash(s, x - 4, 194, 30, 30, 'leaf');
  }
  door(sash(s, 101, 123, 14, 20), MIDDLE, 242, 'teal', 2).shade(box(16, 104, 184, 10));
  porch(s);
  if (season === 'winter') wreath(s, MIDDLE, 220);
  hippedRoof(lantern(s, MIDDLE, 186));
  return s.outline(0);
}
