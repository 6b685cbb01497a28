import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { turned } from '../paint/turned.ts';
import { rosette } from './mounts.ts';
import { flower, hexagon, hill, INK, jar, solid, sparkle, type Picture } from './props.ts';

const firstHoney: Picture = (s, field) => {
  s.fill(where(box(8, 8, 12, 46), field), 'silver', (x, y) => (y % 14 === 13 ? 1 : x > 17 ? 2 : x > 13 ? 3 : 5));
  solid(
    s,
    union(limb(3.2, 22, 18, 33, 18, 35, 20), box(31, 20, 8, 4), box(28, 11, 3, 5), box(19, 13, 3, 10)),
    'silver',
    4,
    1,
  );
  solid(s, limb(1.5, 25, 10, 34, 10), 'teal', 3, 1);
  sticker(s, (l) => turned(l, poly(24, 35, 46, 35, 44, 49, 35, 51, 26, 49), 'teal', 2));
  s.form(union(oval(35, 35, 11, 3.6), limb(1.6, 28, 37, 28, 44), limb(1.6, 41, 37, 41, 41)), 'honey', 4, {
    edge: 1,
    band: 1,
  });
  turned(s, poly(32, 25, 38, 25, 37, 31, 39, 35, 31, 35, 33, 31), 'honey', 4);
  sparkle(s, 47, 26);
};

const toOrder: Picture = (s) => {
  jar(s, 27, 14, 22, 33);
  s.rect(18, 19, 18, 1, 'wax', 7).line('wax', 7, 35, 19, 39, 26);
  solid(s, poly(37, 25, 45, 26, 55, 42, 43, 49, 33, 33), 'wax', 6, 1).fill(oval(39.5, 29, 1.4), 'wax', 1);
  s.fill(limb(1.2, 40, 38, 44, 41, 47, 34), 'leaf', 3);
  s.form(hexagon(26, 34, 6), 'wax', 6, { edge: 1, band: 1 }).grid(24, 31, '.d.. .dd. dddd dddd .dd.', INK);
};

const threeFlowers: Picture = (s, field) => {
  s.fill(field, 'water', 4);
  hill(s, field, 40, 'grass', 3);
  jar(s, 18, 27, 13, 18, 'wax', 5);
  jar(s, 46, 27, 13, 18, 'honey', 1);
  jar(s, 32, 27, 14, 23, 'honey', 3);
  for (const [x, y, ramp, step] of [
    [19, 20, 'white', 5],
    [45, 20, 'bloom', 3],
    [32, 16, 'honey', 5],
  ] as const) {
    s.rect(x - 1, y, 2, 26 - y, 'leaf', 4);
    flower(s, x, y, ramp, step);
  }
};

const blueRibbon: Picture = (s) => {
  rosette(s, 'water', 3);
  for (const x of [20, 44])
    solid(
      s,
      where(oval(x, 23, 6.5), (i, j) => !oval(x, 23, 3.8)(i, j)),
      'honey',
      4,
      0,
    );
  sticker(s, (l) =>
    turned(
      l,
      union(
        where(oval(32, 18, 12, 19), (_, y) => y > 14),
        box(30, 36, 4, 6),
        box(26, 41, 12, 3),
      ),
      'honey',
      4,
    ),
  );
  solid(s, box(23, 44, 18, 5), 'wood', 2, 1).rect(28, 46, 8, 1, 'honey', 5);
  s.grid(29, 19, '..NNN.. .NNNN.. NNNNN.. ..NNN.. ..NNN.. ..NNN.. ..NNN.. ..NNN.. NNNNNNN NNNNNNN', INK);
};

const firstCandle: Picture = (s, field) => {
  s.fill(where(oval(32, 19, 14), field), 'barn', 3).fill(where(oval(32, 19, 9.5), field), 'autumn', 4);
  solid(s, oval(32, 48, 16, 3.4), 'silver', 3, 1);
  for (const [y, half] of [
    [45, 10],
    [41, 10],
    [37, 9],
    [33, 7],
    [29, 3.5],
  ] as const)
    s.form(limb(2.4, 32 - half, y, 32 + half, y), 'honey', 4, { edge: 2, band: 1 });
  s.fill(
    where(oval(32, 47, 3, 4.5), (_, y) => y < 47),
    'honey',
    0,
  );
  s.form(blob(33, 5, 38, 19, 36, 25, 28, 25, 26, 19), 'honey', 5, { edge: 3, band: 0, rim: 0 }).fill(
    oval(32, 20, 2, 3.6),
    'wax',
    7,
  );
  s.rect(31, 23, 2, 4, 'shadow', 0);
};

const firstMead: Picture = (s) => {
  solid(s, box(22, 7, 4, 5), 'wood', 4, 1);
  sticker(s, (l) => turned(l, poly(21, 12, 27, 12, 27, 21, 32, 27, 32, 48, 16, 48, 16, 27, 21, 21), 'leaf', 3));
  s.form(box(16, 31, 16, 12), 'wax', 6, { rim: 0 })
    .fill(hexagon(23.5, 37, 4.4), 'honey', 3)
    .rect(21, 12, 6, 4, 'honey', 4);
  sticker(s, (l) => {
    const bowl = where(oval(43, 28, 8, 11), (_, y) => y > 23);
    l.fill(union(bowl, box(42, 38, 2, 9), oval(43, 47, 6, 1.8)), 'snow', 3);
    turned(
      l,
      where(oval(43, 28, 7, 9.5), (_, y) => y > 26),
      'honey',
      4,
    );
  });
  sparkle(s, 40, 17);
  s.rect(46, 19, 2, 2, 'honey', 5);
};

export const HONEY = {
  'first-honey': firstHoney,
  'to-order': toOrder,
  'three-flowers': threeFlowers,
  'blue-ribbon': blueRibbon,
  'first-candle': firstCandle,
  'first-mead': firstMead,
};
