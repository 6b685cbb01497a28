import { mascot } from '../launcher/mascot.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { crown, frame, heart, hexagon, INK, solid, sparkle, tilted, type Picture } from './props.ts';

const firstLook: Picture = (s) => {
  solid(s, box(14, 26, 36, 12), 'shadow', 0, 0);
  tilted(s, -0.2, (l) => frame(l, 18, 10, 32, 19));
  for (const x of [20, 36]) s.grid(x, 32, 'www.www wkw.wkw wkw.wkw www.www', INK);
  solid(s, box(14, 37, 36, 14), 'white', 4)
    .rect(27, 41, 10, 2, 'white', 1)
    .rect(27, 43, 10, 1, 'white', 3);
  for (let y = 38; y < 50; y += 4) s.rect(14, y, 3, 2, 'white', 3).rect(47, y, 3, 2, 'white', 2);
  solid(s, box(12, 51, 40, 2), 'wood', 3, 0);
};

const herMajesty: Picture = (s) => {
  solid(s, blob(10, 43, 32, 44, 54, 43, 54, 53, 32, 55, 10, 53), 'barn', 4);
  for (const x of [11, 53]) solid(s, oval(x, 51, 2, 3), 'honey', 5, 1);
  mascot(s, 36, 35, 14, { length: 1.1 });
  crown(s, 44, 19);
  sparkle(s, 46, 13);
};

const gentleHands: Picture = (s) => {
  solid(s, union(blob(12, 41, 26, 40, 42, 45, 42, 53, 26, 55, 12, 50), limb(3, 36, 50, 46, 47, 54, 39)), 'skinFair', 4);
  s.line('skinFair', 2, 41, 48, 46, 46, 52, 40);
  mascot(s, 32, 31, 12);
  solid(s, limb(2.6, 22, 44, 28, 43, 35, 44), 'skinFair', 4, 1).fill(oval(21, 45, 4), 'skinFair', 4);
  solid(s, box(8, 39, 7, 13), 'barn', 4).rect(10, 47, 2, 2, 'wax', 6);
  heart(s, 41, 11);
};

const wellRead: Picture = (s) => {
  solid(s, poly(8, 24, 56, 24, 56, 49, 36, 49, 32, 52, 28, 49, 8, 49), 'barn', 3, 1);
  solid(s, poly(11, 21, 24, 19, 32, 23, 40, 19, 53, 21, 53, 46, 40, 44, 32, 48, 24, 44, 11, 46), 'wax', 6, 1)
    .rect(31, 23, 1, 25, 'wax', 3)
    .rect(32, 23, 2, 24, 'wax', 5);
  s.form(hexagon(21, 33, 8), 'honey', 4, { edge: 2 }).grid(18, 30, '.www.. wwwww. ww..g. ww.... wwwww. .wwg..', INK);
  for (const y of [27, 31, 35, 39]) s.line('wax', 2, 36, y, 40, y - 2, 49, y - 1);
  solid(s, poly(37, 46, 42, 45, 42, 56, 39.5, 53, 37, 56), 'honey', 4, 1);
  sticker(s, (l) => {
    for (const x of [25, 39])
      l.fill(oval(x, 14, 5.5), 'honey', 5)
        .fill(oval(x, 14, 4), 'water', 4)
        .line('white', 5, x - 2, 14, x, 12);
    l.rect(30, 12, 4, 1, 'honey', 5);
  });
};

const calledIt: Picture = (s) => {
  frame(s, 12, 18, 38, 27);
  sticker(s, (l) => l.form(poly(15, 37, 21, 31, 29, 39, 49, 12, 56, 18, 30, 53), 'grass', 5, { edge: 1 }));
  sparkle(s, 30, 11);
};

const firstSting: Picture = (s) => {
  solid(s, union(blob(15, 34, 28, 30, 42, 34, 42, 55, 15, 55), limb(4.5, 26, 36, 28, 24)), 'skinFair', 4);
  for (const [i, y] of [35, 40, 45, 50].entries()) solid(s, limb(2.4, 35, y + 0.5, 45 - i, y + 0.5), 'skinFair', 4, 1);
  solid(s, box(11, 37, 7, 15), 'water', 3);
  sticker(s, (l) => l.ball(29, 20, 10, 10, 'barn', 3, 5.4).grid(23, 14, '..ww .ww. ww.. w...', INK));
  s.fill(poly(36, 17, 43, 8, 46, 12), 'shadow', 0);
  solid(s, oval(45.5, 9.5, 3), 'honey', 4, 1);
  for (const ray of [
    [16, 20, 11, 20],
    [17, 14, 13, 11],
    [17, 27, 13, 30],
    [43, 20, 49, 19],
    [42, 26, 47, 29],
  ])
    s.fill(limb(1, ...ray), 'honey', 5);
};

export const COMB = {
  'first-look': firstLook,
  'her-majesty': herMajesty,
  'gentle-hands': gentleHands,
  'well-read': wellRead,
  'called-it': calledIt,
  'first-sting': firstSting,
};
