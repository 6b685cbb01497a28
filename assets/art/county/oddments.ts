import { Img } from '../paint/img.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { place } from '../ui/backdrops/furnishing.ts';
import { hexagon } from '../ui/controls.ts';

const ring = (x: number, y: number, radius: number, thick: number) =>
  where(oval(x, y, radius), (i, j) => !oval(x, y, radius - thick)(i, j));

function compass(): Img {
  const s = new Img(50, 58).form(ring(25, 6, 5, 2), 'honey', 4, { band: 1 });
  s.form(oval(25, 33, 23), 'honey', 4, { band: 2 }).form(oval(25, 33, 18), 'wax', 6, { edge: 1, rim: 0, band: 0 });
  s.shade(where(oval(25, 33, 18), (x, y) => !oval(27, 35, 18)(x, y)));
  for (let i = 0; i < 16; i++) {
    const [across, down, inner] = [Math.cos((i * Math.PI) / 8), Math.sin((i * Math.PI) / 8), i % 4 ? 15 : 12];
    s.line('wood', i % 4 ? 3 : 1, 24.5 + across * inner, 32.5 + down * inner, 24.5 + across * 16, 32.5 + down * 16);
  }
  s.form(poly(21, 32, 29, 19, 29, 34), 'barn', 4, { band: 1 }).form(poly(21, 32, 29, 34, 21, 47), 'water', 2, {
    band: 1,
  });
  return s.ball(25, 33, 2, 2, 'honey', 3, 6).outline(1, 0);
}

function truckKeys(): Img {
  const s = new Img(58, 46);
  s.form(hexagon(13, 30, 11, 13), 'barn', 3, { band: 2 }).form(hexagon(13, 31, 5, 6), 'honey', 4, { band: 1, edge: 1 });
  s.form(union(oval(35, 11, 7), limb(2, 38, 11, 54, 11), box(45, 12, 3, 5), box(51, 12, 3, 4)), 'stone', 4, {
    edge: 1,
    band: 1,
  });
  s.form(
    union(oval(30, 23, 6), limb(2, 32, 25, 42, 40), limb(1.3, 38, 35, 35, 38), limb(1.3, 41, 39, 39, 42)),
    'honey',
    4,
    { edge: 1, band: 1 },
  );
  return s.form(ring(23, 13, 10, 2), 'stone', 5, { band: 1, drop: 1 }).outline(1, 0);
}

function biscuits(): Img {
  const s = new Img(74, 74).form(oval(37, 37, 35), 'white', 4, { band: 3 }).fill(ring(37, 37, 32, 2), 'water', 3);
  s.shade(where(oval(37, 37, 26), (x, y) => !oval(39, 39, 26)(x, y)));
  for (const [x, y] of [
    [28, 30],
    [45, 45],
  ] as const) {
    s.form(oval(x, y, 14), 'wax', 4, { edge: 2, band: 3, rim: 2, drop: 3 });
    s.form(union(oval(x - 1, y - 1, 8, 7), limb(2, x, y, x + 8, y + 11)), 'honey', 4, { edge: 2, band: 1 });
    s.rect(x - 5, y - 5, 3, 1, 'honey', 6);
  }
  return s.rect(22, 52, 2, 2, 'wax', 3).rect(27, 57, 2, 1, 'wax', 3).rect(52, 24, 2, 2, 'wax', 3).outline(1, 0);
}

function pencil(): Img {
  const s = new Img(8, 76);
  turned(s, box(1, 6, 6, 58), 'barn', 3)
    .rect(1, 1, 6, 4, 'bloom', 4)
    .rect(1, 5, 6, 3, 'stone', 4);
  return s
    .fill(poly(1, 64, 7, 64, 4, 75), 'wood', 5)
    .rect(3, 70, 2, 3, 'stone', 1)
    .outline(1, 0);
}

/** What lies on the table beside the map, below its card. */
export function withOddments(s: Img): Img {
  place(s, biscuits(), 596, 226);
  place(s, compass(), 514, 228);
  place(s, pencil(), 578, 236, 2);
  return place(s, truckKeys(), 520, 298, 2);
}
