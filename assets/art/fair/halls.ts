import type { Season } from '#shared/domain/calendar.ts';
import { canvas } from '../land/canvas.ts';
import { door, gableRoof, lantern, pane, wreath } from '../land/joinery.ts';
import { letter } from '../land/lettering.ts';
import { clapboard, cylinder, masonry, planks, shingle } from '../land/surfaces.ts';
import { moss, patches, peel, splash, unlit } from '../land/weathering.ts';
import type { Img } from '../paint/img.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { fan, streamer } from './trimmings.ts';

const { abs, asin, floor, max, min, round, sqrt } = Math;

function tallWindow(s: Img, x: number, top: number): void {
  const opening = (grow: number) =>
    union(oval(x, top + 10, 10 + grow), box(x - 10 - grow, top + 10, 20 + grow * 2, 30 + grow));
  s.form(opening(3), 'teal', 2, { edge: 0, band: 1, drop: 2 });
  s.fill(opening(0), 'glass', (i, j) => (j < top + 4 ? 1 : 2 + +(j > top + 22) + +((i + j) % 23 < 3)));
  s.rect(x, top, 1, 40, 'white', 4);
  for (const y of [10, 20, 30]) s.rect(x - 10, top + y, 20, 1, 'white', 4);
}

function cupola(s: Img, x: number, foot: number, wall: string): Img {
  s.form(box(x - 13, foot - 24, 26, 24), wall, 4, { edge: 1, band: 4, drop: 4 });
  for (const left of [x - 9, x + 2]) s.rect(left, foot - 17, 7, 13, wall, (_, y) => (y % 3 ? 3 : 0));
  s.form(poly(x - 19, foot - 21, x - 6, foot - 31, x, foot - 42, x + 6, foot - 31, x + 19, foot - 21), 'slate', 3, {
    band: 5,
    edge: 0,
    drop: 3,
  });
  return s.rect(x - 1, foot - 60, 2, 19, 'white', 3);
}

export function exhibitionHall(season: Season, gust: number): Img {
  const s = canvas(400, 262, 4);
  const wall = box(12, 166, 376, 82);
  splash(s.fill(wall, 'white', clapboard), wall).rect(12, 248, 376, 10, 'limestone', masonry(13, 5));
  peel(s, box(12, 226, 376, 22), 'white', 0.2);
  for (const x of [12, 383]) s.form(box(x, 166, 5, 82), 'white', 4, { band: 1, edge: 2 });
  for (const x of [38, 78, 118, 282, 322, 362]) tallWindow(s, x, 192);
  s.shade(box(12, 166, 376, 10));
  const roof = poly(34, 100, 366, 100, 397, 168, 3, 168);
  s.fill(roof, 'slate', (x, y) => shingle(x, y - 100, 3)).rect(34, 97, 332, 4, 'slate', (x, y) =>
    x % 11 && y < 100 ? 4 : 1,
  );
  s.form(box(3, 168, 394, 3), 'teal', 2, { band: 1, edge: 0 });
  s.shade(poly(200, 97, 276, 97, 288, 167, 200, 167));
  for (const x of [58, 98, 302, 342]) fan(s, x, 173, 14);
  const front = poly(138, 142, 200, 104, 262, 142, 262, 248, 138, 248);
  splash(s.form(front, 'white', 0, { edge: 1, band: 0, rim: 0, texture: clapboard }), front);
  gableRoof(s, { edge: [128, 144, 200, 98, 272, 144], depth: 34, ramp: 'slate', tones: [4, 2], trim: 'teal' });
  s.form(oval(200, 130, 11), 'teal', 2, { edge: 0, band: 1 }).fill(oval(200, 130, 8), 'glass', (x, y) =>
    x === 200 || y === 130 ? 1 : 3,
  );
  s.form(box(146, 152, 108, 17), 'teal', 1, { edge: 0, drop: 3 });
  letter(s, 'EXHIBITION HALL', 200, 157, { hand: 'bold', ink: ['wax', 6] });
  letter(s, 'HONEY  PIES  QUILTS', 200, 176, { hand: 'small', ink: ['barn', 2] });
  for (const x of [185, 215]) door(s, x, 248, 'barn', 3);
  for (const x of [139, 254]) s.form(box(x, 172, 7, 76), 'white', 4, { edge: 2, band: 2 });
  for (const x of [158, 242]) lantern(s, x, 204);
  if (season === 'winter') for (const x of [185, 215]) wreath(s, x, 226);
  for (const y of [248, 254]) s.form(box(408 - y - 2, y, 2 * y - 412, 6), 'concrete', 3, { edge: 1 });
  cupola(s, 200, 76, 'white');
  for (const x of [36, 363]) s.rect(x, 70, 2, 28, 'white', 3);
  s.outline(0);
  return streamer(streamer(streamer(s, 202, 16, 0, gust, 28), 39, 70, 1, gust + 2), 366, 70, 3, gust + 4);
}

/** Built round so that one man could feed every stall from the middle. */
export function roundBarn(): Img {
  const s = canvas(244, 262, 6);
  const [c, radius] = [122, 104];
  const bow = (x: number, r: number): number => sqrt(max(0, 1 - ((x + 0.5 - c) / r) ** 2)) * r * 0.27;
  const around = (x: number, r: number): number => round(asin(max(-1, min(1, (x + 0.5 - c) / r))) * r + 300);
  const light = cylinder(c - radius, radius * 2, 0);
  const drum = (top: number, foot: number) =>
    where(box(c - radius, top, radius * 2, 120), (x, y) => y >= top + bow(x, radius) && y < foot + bow(x, radius));
  s.fill(drum(140, 212), 'barn', (x, y) => planks(7, 3)(around(x, radius), y) + max(-1, light(x, y)));
  patches(s, drum(190, 212), 'barn', 'wood', 0.25, [2.5, 12, 0]);
  s.fill(
    drum(212, 230),
    'limestone',
    (x, y) => masonry(13, 6)(around(x, radius), round(y - bow(x, radius))) + max(-1, light(x, y)),
  );
  s.fill(drum(210, 213), 'white', (x, y) => 4 + light(x, y));
  for (const side of [-88, -56, 56, 88]) {
    const [w, y] = [abs(side) > 60 ? 9 : 15, round(172 + bow(c + side, radius))];
    pane(
      s.form(box(c + side - (w >> 1) - 2, y - 2, w + 4, 20), 'white', 4, { band: 1, edge: 1 }),
      c + side - (w >> 1),
      y,
      w,
      16,
    );
    s.rect(c + side, y, 1, 16, 'white', 4).rect(c + side - (w >> 1), y + 8, w, 1, 'white', 4);
  }
  for (const x of [c - 28, c]) {
    const panel = box(x + 3, 201, 22, 54);
    s.rect(x, 198, 28, 60, 'barn', planks(5, 3));
    s.form(
      union(
        limb(1.5, x + 2, 201, x + 26, 255),
        limb(1.5, x + 26, 201, x + 2, 255),
        where(box(x, 198, 28, 60), (i, j) => !panel(i, j)),
      ),
      'white',
      4,
      { band: 1, drop: 2 },
    );
  }
  s.shade(drum(140, 155)).shade(drum(140, 151));
  // Courses are laid from the eave upward, each a smaller ring than the last, as on a real dome.
  for (let course = 0; course < 15; course++) {
    const r = course < 8 ? 115 - course * 3.6 - course ** 2 * 0.18 : 80 - (course - 8) * 10;
    const y = course < 8 ? 144 - course * 7 : 91 - (course - 8) * 3.6;
    s.each(oval(c, y, r, r * 0.29 + +(course > 7) * 4), (i, j) => {
      const across = (i - c) / r + (course > 7 ? -0.3 : 0);
      const up = min(6, floor(y + bow(i, r) * 1.074 + +(course > 7) * 4 - j));
      s.px(i, j, 'roof', shingle(around(i, r), course * 7 + 6 - max(0, up), across < -0.3 ? 4 : across < 0.5 ? 3 : 2));
    });
  }
  moss(s, box(150, 110, 90, 60), 'roof', 0.3);
  cupola(s, c, 74, 'white').grid(
    c - 9,
    7,
    '...........aa.. a..aaaaaaaaaaa. aaaaaaaaaaaa.aa ..aaaaaaaaaaaa. ..aaaaaaaaaa... ..aa.....aa....',
    { a: ['honey', 3] },
  );
  return lantern(unlit(s), c, 191).outline(0);
}

/** Its roof covers only the top rows, so the painted seats below are in the sun. */
export function grandstand(gust: number): Img {
  const s = canvas(276, 150, 3);
  s.rect(30, 46, 216, 24, 'white', planks(7, 1));
  for (let tier = 0; tier < 5; tier++) {
    const [y, inset] = [66 + tier * 12, 28 - tier * 4];
    const isShaded = +(tier === 0);
    s.rect(inset, y, 276 - inset * 2, 12, 'wood', (_, j) => (j < y + 9 ? 0 : 2));
    for (const x of [inset + 2, 152]) {
      const paint = tier & 1 ? 'white' : 'barn';
      s.form(box(x, y, 122 - inset, 6), paint, 4 - isShaded, { band: 1, texture: (i) => -2 * +((i - 138) % 20 === 0) });
    }
    for (const top of [y, y + 6]) s.form(box(127, top, 22, 6), 'wood', 4 - isShaded, { band: 2, edge: 1 });
  }
  for (const side of [-1, 1])
    s.form(limb(2, 138 + side * 111, 60, 138 + side * 130, 120), 'teal', 2, { edge: 0, band: 1 });
  for (const x of [8, 152]) {
    const skirt = box(x, 124, 116, 23);
    peel(splash(s.fill(skirt, 'white', planks(7, 4)), skirt), skirt, 'white', 0.3);
    s.form(box(x - 1, 122, 118, 3), 'teal', 2, { band: 1, edge: 0 });
    for (const middle of [x + 30, x + 86]) fan(s, middle, 126, 17);
  }
  for (const y of [126, 133, 140]) s.form(box(126, y, 24, 7), 'wood', 4, { edge: 1 });
  for (const x of [28, 98, 174, 244]) s.form(box(x, 48, 4, 40), 'teal', 2, { band: 1, edge: 0 });
  s.fill(poly(32, 22, 244, 22, 258, 50, 18, 50), 'slate', (x, y) => shingle(x, y - 22, 4));
  s.each(box(18, 50, 240, 7), (x, y) => y < 54 + min(x % 8, 7 - (x % 8)) && s.px(x, y, 'white', y === 50 ? 5 : 4));
  for (const x of [34, 137, 240]) s.rect(x, 2, 2, 21, 'white', 3);
  s.outline(0);
  for (const x of [34, 137, 240]) streamer(s, x + 3, 2, x, gust + x);
  return s;
}
