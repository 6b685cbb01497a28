import { mascot } from '../launcher/mascot.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { hoop, turned } from '../paint/turned.ts';
import { cloud, crown, farBee, hill, hive, INK, solid, sparkle, type Picture } from './props.ts';

const markedQueen: Picture = (s) => {
  for (const side of [-1, 1]) {
    const at = (...p: number[]): number[] => p.map((v, i) => (i & 1 ? v : 28 + v * side));
    s.line('shadow', 0, ...at(2, 17, 4, 13, 7, 13)).line('shadow', 0, ...at(5, 26, 10, 23, 11, 20));
  }
  sticker(s, (l) => {
    const abdomen = blob(21, 31, 35, 31, 36, 44, 28, 60, 20, 44);
    turned(l, abdomen, 'honey', 3).each(abdomen, (x, y) => y % 5 < 2 && l.px(x, y, 'honey', 1));
  });
  for (const side of [-1, 1])
    sticker(s, (l) =>
      l.form(blob(28 + 3 * side, 27, 28 + 14 * side, 32, 28 + 17 * side, 45, 28 + 7 * side, 41), 'water', 5, {
        rim: 0,
      }),
    );
  solid(s, oval(28, 19.5, 5, 3.6), 'honey', 4, 1).grid(23, 18, 'kk......kk kk......kk', INK);
  solid(s, oval(28, 28, 7, 6), 'honey', 4)
    .form(oval(28, 28, 3.8), 'water', 3, { edge: 1, band: 1 })
    .px(26, 26, 'white', 5);
  solid(s, poly(35, 26, 38, 20, 42, 24), 'water', 4, 0);
  solid(s, limb(3.2, 42, 20, 54, 8), 'white', 4).form(limb(3.2, 50, 12, 56, 6), 'water', 3, { edge: 0 });
};

const firstSplit: Picture = (s, field) => {
  hill(s, field, 46, 'grass', 2);
  hive(s, 18, 29, 14, 7);
  hive(s, 46, 29, 14, 7, 'honey', 4);
  for (const part of [oval(32, 14, 2.8), box(22, 19, 20, 4), oval(32, 28, 2.8)]) solid(s, part, 'wax', 6, 1);
};

const swarmCaught: Picture = (s) => {
  const cluster = blob(16, 18, 48, 17, 47, 33, 37, 46, 32, 58, 26, 46, 17, 34);
  solid(s, cluster, 'honey', 1);
  for (let y = 20; y < 52; y += 4) {
    for (let x = 15 + (y & 4); x < 48; x += 6) {
      const j = y + Math.round(hash(x, y) * 1.4);
      if (cluster(x, j + 1) && cluster(x + 4, j + 1))
        s.grid(x, j, x + y < 66 ? '.wB.. YkYkY ykyky' : '.Bb.. ykyky dkdkd', INK, hash(y, x) > 0.5);
    }
  }
  solid(s, union(limb(2.4, 6, 20, 26, 17, 44, 18, 57, 14), limb(1.2, 44, 18, 53, 24)), 'wood', 3, 1);
  for (const [x, y] of [
    [15, 14],
    [35, 13],
    [53, 26],
    [11, 24],
  ] as const)
    solid(s, blob(x - 6, y + 2, x - 1, y - 4, x + 6, y - 2, x + 1, y + 4), 'leaf', 4, 1);
  farBee(s, 13, 40);
  farBee(s, 45, 40, true);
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
  const cell = union(oval(32, 25, 10, 9), oval(32, 38, 8.5, 11));
  sticker(s, (l) => turned(l, cell, 'wax', 3));
  for (const [y, w] of [
    [23, 18],
    [28, 16],
    [34, 14],
    [39, 14],
  ] as const)
    hoop(s, 32 - w / 2, y, w, 'wax', 2);
  solid(s, box(11, 14, 42, 5), 'wood', 3, 1);
  solid(s, oval(32, 48, 6.5, 6), 'honey', 5, 1).grid(29, 47, 'k....k k....k .o..o. ..oo..', INK);
  crown(s, 32, 36);
  sparkle(s, 15, 30);
  sparkle(s, 49, 27);
  sparkle(s, 46, 43);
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
