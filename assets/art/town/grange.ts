import type { Season } from '#shared/domain/calendar.ts';
import { canvas } from '../land/canvas.ts';
import { door, gableRoof, lantern, sash, wreath } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { clapboard, masonry } from '../land/surfaces.ts';
import { moss, peel, splash } from '../land/weathering.ts';
import { key, type Img } from '../paint/img.ts';
import { box, oval, poly, union, where } from '../paint/shapes.ts';
import { signboard } from './facade.ts';

const SHEAF = '..a.a.a.. .aaaaaab. .aaababb. ..aabab.. ...aab... ...ccc... ...aab... ..aabab.. .a.ab.b.b';

function belfry(s: Img): void {
  s.form(box(92, 40, 24, 26), 'white', 4, { edge: 1, drop: 3 }).fill(
    union(oval(104, 51, 7), box(97, 51, 14, 11)),
    'shadow',
    1,
  );
  s.form(union(oval(104, 53, 3.5, 4), box(100, 56, 8, 3)), 'honey', 4, { band: 1 });
  s.form(poly(104, 18, 121, 42, 87, 42), 'slate', 3, {
    edge: 0,
    drop: 3,
    band: 0,
    texture: (x, y) => (x < 104 ? 1 : -1) - +(y % 5 === 0),
  });
}

/** A pleated fan of red, white and blue. */
function fan(s: Img, x: number, y: number): void {
  s.each(
    where(oval(x, y, 15, 13), (_, j) => j >= y),
    (i, j) => {
      const out = Math.hypot(i + 0.5 - x, (j - y) * 1.15);
      const pleat = +(Math.sin(Math.atan2(j - y, i + 0.5 - x) * 12) > 0.4);
      s.px(i, j, out < 6 ? 'water' : out < 10.5 ? 'white' : 'barn', (out < 6 ? 2 : out < 10.5 ? 5 : 4) - pleat);
    },
  );
}

export function grange(season: Season): Img {
  const s = canvas(208, 214);
  const wall = poly(10, 122, 104, 66, 198, 122, 198, 204, 10, 204);
  splash(peel(s.fill(wall, 'white', clapboard), wall, 'white', 0.2), wall);
  for (const x of [10, 193]) s.form(box(x, 122, 5, 82), 'white', 4, { band: 1 });
  s.rect(10, 202, 188, 10, 'limestone', masonry(14, 5));
  for (const x of [35, 153]) fan(sash(s, x, 146, 20, 36, 'leaf'), x + 10, 186);
  for (const x of [89, 119]) {
    door(s, x, 206, 'leaf', 3);
    if (season === 'winter') wreath(s, x, 184);
  }
  s.form(box(68, 206, 72, 6), 'concrete', 3, { edge: 1 });
  letter(signboard(s, 104, 121, 104, 17, 'leaf', 1), 'GRANGE HALL', 104, 126, { hand: 'bold', ink: ['honey', 5] });
  s.form(oval(104, 103, 11), 'white', 4, { edge: 1, drop: 2 })
    .fill(oval(104, 103, 8.5), 'leaf', 1)
    .grid(100, 98, SHEAF, key({ honey: '..cb.a' }));
  lantern(lantern(s, 66, 140), 142, 140);
  gableRoof(s, { edge: [2, 124, 104, 64, 206, 124], depth: 48, ramp: 'slate', tones: [4, 3] });
  moss(s, box(140, 30, 66, 92), 'slate', 0.25);
  belfry(s);
  return s.outline(0);
}
