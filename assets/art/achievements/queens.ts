import { mascot } from '../launcher/mascot.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { hoop, turned } from '../paint/turned.ts';
import { cloud, crown, farBee, hill, hive, INK, solid, sparkle, type Picture } from './props.ts';

const markedQueen: Picture = (s) => {
  mascot(s, 35, 37, 14, { length: 1.1 });
  s.fill(oval(29, 39, 6), 'white', 5)
    .ball(29, 39, 4.8, 4.8, 'water', 2, 3.4)
    .rect(27, 36, 2, 1, 'water', 5);
  solid(s, poly(25, 34, 17, 30, 22, 25), 'water', 3, 0);
  solid(s, limb(3.2, 18, 26, 7, 13), 'white', 4).form(limb(3.2, 10, 16, 5, 10), 'water', 3, { edge: 0 });
  crown(s, 43, 21);
};

const firstSplit: Picture = (s, field) => {
  hill(s, field, 46, 'grass', 2);
  hive(s, 20, 31, 14, 7);
  hive(s, 44, 31, 14, 7, 'honey', 4);
  for (const part of [oval(32, 16, 2.3), box(24, 20, 16, 3), oval(32, 27, 2.3)]) solid(s, part, 'wax', 7, 0);
};

const swarmCaught: Picture = (s) => {
  const cluster = blob(19, 17, 45, 17, 48, 29, 38, 38, 32, 46, 26, 38, 16, 29);
  solid(s, cluster, 'honey', 2, 3);
  solid(s, union(limb(2.4, 6, 19, 26, 16, 44, 17, 57, 14), limb(1.2, 44, 17, 53, 23)), 'wood', 3, 1);
  for (const [x, y] of [
    [15, 14],
    [35, 13],
    [53, 24],
  ] as const)
    solid(s, blob(x - 6, y + 2, x - 1, y - 4, x + 6, y - 2, x + 1, y + 4), 'leaf', 4, 1);
  solid(s, poly(16, 42, 22, 46, 42, 46, 48, 42, 50, 45, 43, 49, 43, 57, 21, 57, 21, 49, 14, 45), 'soil', 4, 1)
    .rect(22, 48, 20, 1, 'soil', 2)
    .rect(29, 51, 6, 2, 'soil', 1);
  for (const [x, y] of [
    [18, 22],
    [26, 21],
    [34, 22],
    [41, 23],
    [21, 28],
    [29, 27],
    [37, 29],
    [25, 33],
    [33, 34],
    [29, 39],
    [11, 34],
    [47, 35],
  ] as const)
    farBee(s, x, y, x > 32);
};

const baitHive: Picture = (s, field) => {
  sticker(s, (l) => turned(l, where(box(19, 10, 16, 52), field), 'soil', 1));
  for (const [x, y] of [
    [14, 16],
    [40, 14],
    [21, 14],
    [31, 13],
  ] as const)
    solid(s, where(oval(x, y, 8, 6), field), 'leaf', 3);
  solid(s, box(16, 28, 23, 19), 'wood', 4)
    .rect(16, 34, 23, 1, 'wood', 3)
    .rect(16, 40, 23, 1, 'wood', 3);
  solid(s, poly(12, 30, 27.5, 20, 43, 30), 'barn', 4, 1).fill(oval(27.5, 38, 3.6), 'shadow', 0);
  solid(s, box(22, 44, 11, 2), 'wood', 5, 0);
  mascot(s, 48, 39, 7, { facing: -1 });
};

const rearedQueen: Picture = (s) => {
  const cell = union(oval(23, 22, 11, 8), oval(23, 32, 8, 13));
  sticker(s, (l) => turned(l, cell, 'wax', 3));
  for (const [x, y, w] of [
    [15, 22, 9],
    [22, 26, 9],
    [17, 31, 8],
    [21, 36, 9],
    [17, 40, 7],
  ] as const)
    hoop(s, x, y, w, 'wax', 1);
  s.fill(oval(23, 44, 5, 2), 'wax', 0);
  solid(s, box(9, 13, 46, 4), 'wood', 3, 1);
  mascot(s, 40, 43, 11);
  crown(s, 46, 28);
  sparkle(s, 40, 22);
};

const swarmLost: Picture = (s, field) => {
  cloud(s, 15, 46, field);
  for (const [x, y] of [
    [11, 27],
    [9, 32],
    [12, 37],
  ] as const)
    s.rect(x, y, 6, 1, 'bloom', 4);
  mascot(s, 37, 29, 12);
  s.fill(
    where(box(30, 38, 10, 5), (x, y) => y < 40 || x < 32 || x > 37),
    'wood',
    1,
  );
  solid(s, box(25, 42, 20, 12), 'wood', 3)
    .rect(28, 42, 2, 12, 'wood', 1)
    .rect(40, 42, 2, 12, 'wood', 1);
  s.grid(32, 45, 'www... www.rr ....rr', INK);
};

export const QUEENS = {
  'marked-queen': markedQueen,
  'first-split': firstSplit,
  'swarm-caught': swarmCaught,
  'bait-hive': baitHive,
  'reared-queen': rearedQueen,
  'swarm-lost': swarmLost,
};
