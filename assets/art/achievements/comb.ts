import { mascot } from '../launcher/mascot.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { curve } from '../paint/turned.ts';
import { beeFace, crown, farBee, frame, heart, hexagon, INK, solid, sparkle, type Picture } from './props.ts';

const firstLook: Picture = (s) => {
  solid(s, poly(14, 38, 14, 27, 50, 12, 50, 38), 'honey', 2, 0);
  for (const x of [16, 21, 26, 46]) s.rect(x, 34, 3, 4, 'wood', 5);
  solid(s, oval(27, 31, 5, 3.4), 'water', 5, 1);
  beeFace(s, 37, 31);
  solid(s, box(14, 38, 36, 13), 'white', 4)
    .rect(27, 42, 10, 2, 'white', 1)
    .rect(27, 44, 10, 1, 'white', 3)
    .rect(24, 49, 16, 2, 'shadow', 0);
  for (let y = 39; y < 50; y += 4) s.rect(14, y, 3, 2, 'white', 3).rect(47, y, 3, 2, 'white', 2);
  solid(s, box(12, 52, 40, 2), 'wood', 3, 0);
  for (const x of [29, 45]) solid(s, oval(x, 38, 2, 1.6), 'honey', 4, 0);
  solid(s, poly(10, 23, 47, 6, 50, 12, 13, 29), 'white', 4, 1).form(poly(10, 23, 47, 6, 48, 9, 11, 26), 'silver', 3, {
    band: 0,
  });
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
  mascot(s, 32, 31, 12);
  curve(s, 'skinFair', 2, 22, 48, 30, 49, 36, 47, 34, 44).line('skinFair', 2, 43, 50, 48, 47, 54, 41);
  solid(s, box(8, 39, 7, 13), 'barn', 4).rect(10, 47, 2, 2, 'wax', 6);
  heart(s, 41, 11);
};

const wellRead: Picture = (s) => {
  for (const x of [21, 43]) sticker(s, (l) => l.form(oval(x, 25, 6, 4.5), 'water', 5, { rim: 0 }));
  beeFace(s, 32, 21);
  for (const x of [27, 37])
    s.form(oval(x, 20, 4), 'water', 5, { edge: 1, rim: 0, band: 0 }).grid(x - 1, 19, 'wk kk kk', INK);
  s.rect(30, 25, 4, 1, 'honey', 0);
  solid(s, poly(10, 33, 54, 33, 54, 51, 36, 51, 32, 54, 28, 51, 10, 51), 'barn', 3, 1);
  solid(s, poly(12, 29, 24, 27, 32, 31, 40, 27, 52, 29, 52, 48, 40, 46, 32, 50, 24, 46, 12, 48), 'wax', 6, 1)
    .rect(31, 31, 1, 19, 'wax', 3)
    .rect(32, 31, 2, 18, 'wax', 5);
  s.form(hexagon(21.5, 37.5, 7), 'honey', 2, { edge: 1, band: 0, rim: 0 })
    .fill(hexagon(21.5, 37.5, 5), 'honey', 4)
    .line('honey', 6, 19, 38, 19, 36, 21, 35);
  for (const y of [34, 37, 40, 43]) s.line('wax', 2, 36, y, 40, y - 2, 49, y - 1);
};

const calledIt: Picture = (s) => {
  frame(s, 13, 16, 38, 26);
  s.line('honey', 6, 17, 20, 22, 20).line('honey', 6, 17, 22, 18, 22);
  farBee(s, 19, 27);
  farBee(s, 33, 23, true);
  sticker(s, (l) => l.form(poly(21, 42, 26, 37, 33, 43, 50, 24, 56, 29, 33, 55), 'grass', 5, { edge: 1 }));
};

const firstSting: Picture = (s) => {
  const fingers = [
    limb(2.5, 18, 35, 15, 24),
    limb(2.6, 23, 33, 22, 18),
    limb(2.6, 28, 33, 29, 15),
    limb(2.6, 33, 34, 36, 19),
  ];
  solid(s, union(oval(26, 39, 11, 11), limb(2.9, 33, 44, 44, 36), box(20, 46, 13, 6), ...fingers), 'skinFair', 4, 1);
  s.line('skinFair', 2, 19, 26, 20, 31).line('skinFair', 2, 25, 22, 25, 30).line('skinFair', 2, 32, 23, 31, 31);
  s.fill(oval(26, 40, 7), 'skinFair', 3)
    .ball(26, 40, 5, 5, 'barn', 3, 5.4)
    .px(24, 37, 'white', 5);
  s.fill(poly(26, 41, 32, 32, 34, 35), 'shadow', 0);
  solid(s, box(19, 50, 15, 4), 'water', 3, 1);
  const burst = Array.from({ length: 16 }, (_, i) => i).flatMap((i) => {
    const [turn, reach] = [(i * Math.PI) / 8, i & 1 ? 7 : 11.5];
    return [48.5 + reach * Math.sin(turn), 21 + reach * Math.cos(turn)];
  });
  solid(s, poly(...burst), 'honey', 5, 1).grid(47, 15, 'RRR RRR RRR RRR RRR .R. .R. ... RRR RRR RRR', INK);
};

export const COMB = {
  'first-look': firstLook,
  'her-majesty': herMajesty,
  'gentle-hands': gentleHands,
  'well-read': wellRead,
  'called-it': calledIt,
  'first-sting': firstSting,
};
