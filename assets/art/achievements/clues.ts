import { mascot } from '../launcher/mascot.ts';
import { blob, box, limb, oval, poly, smooth, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { turned } from '../paint/turned.ts';
import { farBee, flower, hill, hive, INK, note, solid, tilted, type Picture } from './props.ts';

const sugarRoll: Picture = (s) => {
  tilted(s, 0.4, (l) => {
    turned(l, union(limb(4, 24, 23, 38, 23, 38, 46, 24, 46, 24, 23), box(24, 16, 14, 30)), 'snow', 2);
    l.form(blob(19, 44, 28, 40, 43, 44, 42, 51, 20, 51), 'white', 5, { rim: 0 });
    turned(l, box(21, 12, 20, 6), 'barn', 3).rect(23, 10, 16, 2, 'silver', (x) => 2 + (x & 2));
  });
  for (const [x, y] of [
    [30, 23],
    [22, 31],
    [31, 35],
  ] as const)
    farBee(s, x, y, y === 31);
  for (const arc of [
    [17, 17, 12, 23, 12, 30],
    [13, 15, 8, 21, 8, 26],
    [48, 32, 47, 40, 42, 46],
    [52, 34, 51, 41, 48, 45],
  ])
    s.fill(limb(0.9, ...smooth(arc, false)), 'white', 5);
};

const eviction: Picture = (s) => {
  s.fill(oval(31, 31, 21), 'wax', 6);
  for (const side of [-1, 1]) {
    for (const leg of [
      [4, 26, 6, 18, 3, 15],
      [7, 28, 12, 20, 10, 17],
      [9, 30, 16, 26, 16, 23],
      [9, 33, 16, 33, 17, 30],
    ])
      s.fill(limb(0.9, ...leg.map((v, i) => (i & 1 ? v : 31 + v * side))), 'honey', 1);
  }
  sticker(s, (l) => l.ball(31, 34, 13, 10, 'honey', 0.6, 3));
  s.grid(25, 27, 'kk........kk wkk......kkw wwkk....kkww wwkw....wkww .ww......ww.', INK);
  const ring = where(oval(31, 31, 23), (x, y) => !oval(31, 31, 19)(x, y));
  solid(s, union(ring, limb(1.7, 17, 46, 46, 17)), 'barn', 4, 1);
};

const secondOpinion: Picture = (s) => {
  solid(s, box(12, 13, 32, 36), 'wax', 7, 1);
  for (let i = 7; i < 36; i += 7) s.rect(12, 13 + i, 32, 1, 'wax', 4).rect(12 + Math.min(i, 28), 13, 1, 36, 'wax', 4);
  for (const [x, y] of [
    [15, 23],
    [22, 16],
    [36, 17],
    [15, 37],
    [21, 44],
  ] as const)
    s.grid(x, y, 'RRm mmm', INK);
  solid(s, box(22, 10, 12, 4), 'silver', 3, 1);
  solid(s, limb(2.4, 30, 42, 22, 53), 'barn', 3, 1);
  solid(s, oval(39, 33, 13), 'gold', 3, 1).form(oval(39, 33, 10), 'water', 5, { edge: 1, rim: 0 });
  s.grid(32, 27, '...o..o.o..o.. .o..o.o.o.o..o ..o.........o.', INK);
  sticker(s, (l) => l.ball(39.5, 34, 6, 4.6, 'barn', 2, 5));
};

const postMortem: Picture = (s, field) => {
  s.shade(field);
  hill(s, field, 46, 'leaf', 2);
  hive(s, 30, 13, 26, 14);
  solid(s, box(17, 27, 26, 3), 'stone', 1, 0);
  for (const side of [-1, 1]) {
    const at = (...p: number[]): number[] => p.map((v, i) => (i & 1 ? v : 30 + v * side));
    solid(s, poly(...at(0, 29, 3, 28, 10, 42, 6, 40, 4, 43)), 'stone', 1, 0);
    solid(s, poly(...at(0, 28, 9, 21, 11, 23, 11, 31, 9, 33)), 'stone', 1, 0);
  }
  solid(s, oval(30, 28, 2.5), 'stone', 2, 1);
  s.fill(limb(0.9, 44, 52, 47, 42), 'leaf', 4);
  flower(s, 47, 39, 'white', 5);
};

const firstDance: Picture = (s) => {
  for (const x of [19, 43]) {
    const loop = where(oval(x, 35, 12.5, 11), (i, j) => !oval(x, 35, 9.5, 8)(i, j));
    s.form(loop, 'wax', 6, { edge: 1, band: 0 });
  }
  for (const x of [8, 54]) solid(s, poly(x - 5, 33, x + 5, 33, x, 40), 'wax', 6, 0);
  tilted(s, -0.45, (l) => mascot(l, 30, 34, 10));
  note(s, 35, 8);
  s.grid(22, 49, '.w...w...w...w...w w.w.w.w.w.w.w.w.w. ...w...w...w...w..', INK);
};

const fluent: Picture = (s) => {
  solid(s, poly(9, 23, 23, 19, 38, 23, 53, 19, 53, 45, 38, 49, 23, 45, 9, 49), 'wax', 6, 0);
  s.fill(blob(10, 25, 24, 22, 26, 33, 10, 38), 'grass', 5).fill(blob(38, 36, 52, 32, 52, 45, 36, 47), 'grass', 5);
  s.fill(limb(1.2, ...smooth([35, 24, 30, 32, 33, 38, 26, 45], false)), 'water', 4);
  s.shade(poly(23, 19, 38, 23, 38, 49, 23, 45));
  for (const [x, y, ramp, step] of [
    [18, 18, 'bloom', 3],
    [44, 15, 'honey', 5],
    [43, 34, 'barn', 5],
  ] as const) {
    s.rect(x - 1, y, 2, 11, 'leaf', 1);
    flower(s, x, y, ramp, step);
  }
  s.grid(21, 39, 'RR.RR.RR........... .........RR.RR..... ...............RR.R', INK);
  farBee(s, 13, 39);
};

export const CLUES = {
  'sugar-roll': sugarRoll,
  eviction,
  'second-opinion': secondOpinion,
  'post-mortem': postMortem,
  'first-dance': firstDance,
  fluent,
};
