import { mascot } from '../launcher/mascot.ts';
import { blob, box, limb, oval, poly, smooth, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { curve } from '../paint/turned.ts';
import { farBee, flower, hill, hive, INK, note, solid, type Picture } from './props.ts';

const sugarRoll: Picture = (s) => {
  const glass = poly(27, 15, 45, 23, 45, 30, 35, 52, 30, 53, 14, 46, 13, 41, 22, 19);
  sticker(s, (l) => l.form(glass, 'water', 2, { edge: 5, rim: 0, band: 0 })).line('white', 5, 23, 22, 16, 39);
  s.form(where(union(oval(19, 45, 6), oval(27, 48, 6), oval(35, 48, 5)), glass), 'white', 5, { rim: 0, band: 2 });
  solid(s, poly(26, 10, 49, 20, 46, 26, 23, 16), 'barn', 4, 1)
    .line('barn', 2, 27, 15, 28, 13)
    .line('barn', 2, 34, 18, 35, 16)
    .line('barn', 2, 41, 21, 42, 19);
  mascot(s, 29, 35, 7.4);
  // Everything gold about her is dusted white.
  s.each(glass, (x, y) => s.rampAt(x, y) === 'honey' && s.stepAt(x, y) > 0 && s.px(x, y, 'wax', s.stepAt(x, y) + 2));
  for (const arc of [
    [18, 15, 12, 21, 11, 29],
    [50, 30, 49, 39, 43, 46],
  ])
    s.fill(limb(1, ...smooth(arc, false)), 'white', 5);
  for (const [x, y] of [
    [34, 8],
    [39, 10],
    [44, 12],
    [38, 27],
    [35, 42],
  ] as const)
    s.rect(x, y, 2, 2, 'white', 5);
};

const eviction: Picture = (s, field) => {
  s.fill(field, 'wax', 6).form(
    where(field, (x, y) => !oval(31, 31, 22.5)(x, y)),
    'barn',
    4,
    { band: 1 },
  );
  s.fill(where(limb(2.6, 13, 13, 49, 49), field), 'barn', 4);
  for (const side of [-1, 1]) {
    for (const leg of [
      [4, 24, 6, 18, 4, 16],
      [8, 26, 14, 24, 16, 27],
      [10, 31, 16, 31, 18, 35],
      [9, 35, 12, 39, 11, 42],
    ])
      s.fill(limb(1, ...leg.map((v, i) => (i & 1 ? v : 31 + v * side))), 'honey', 0);
  }
  sticker(s, (l) => l.ball(31, 31, 12, 9.5, 'honey', 0.6, 2.8));
  for (const x of [25, 33]) s.grid(x, 27, 'w...w .w.w. ..w.. .w.w. w...w', INK);
  s.grid(28, 35, '.kkkkk. k..rr.k ...rr..', INK);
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
  for (const side of [-1, 1])
    for (const leg of [
      [2, 30, 3, 26],
      [5, 31, 7, 29],
      [6, 34, 8, 34],
      [4, 37, 6, 39],
    ])
      s.line('barn', 1, ...leg.map((v, i) => (i & 1 ? v : 39 + v * side)));
  sticker(s, (l) => l.ball(39.5, 34, 5.4, 4.2, 'honey', 1, 2.8).grid(37, 32, 'ww.ww wk.wk', INK));
};

const postMortem: Picture = (s, field) => {
  s.fill(field, 'bloom', (_, y) => (y < 22 ? 1 : y < 34 ? 2 : 3)).grid(
    44,
    14,
    '.www. www.. ww... ww... www.. .www.',
    INK,
  );
  hill(s, field, 45, 'leaf', 2);
  hive(s, 29, 19, 24, 12);
  solid(s, poly(13, 18, 33, 18, 31, 24, 26, 28, 22, 38, 19, 35, 16, 43, 13, 40), 'stone', 1, 1);
  s.line('stone', 2, 28, 20, 23, 26, 21, 33).line('stone', 2, 20, 20, 17, 27, 15, 38);
  s.fill(limb(0.9, 43, 51, 46, 41), 'leaf', 4).fill(limb(1, 44, 48, 49, 46), 'leaf', 4);
  flower(s, 46, 38, 'white', 5);
};

const firstDance: Picture = (s) => {
  const eight = Array.from({ length: 49 }, (_, i) => (i * Math.PI) / 24).flatMap((t) => [
    31 + 19 * Math.sin(t),
    42 + 6.5 * Math.sin(2 * t),
  ]);
  s.form(limb(1.3, ...eight), 'snow', 4, { edge: 0, band: 0 });
  mascot(s, 31, 24, 11);
  for (const arc of [
    [14, 18, 11, 24, 14, 30],
    [11, 17, 8, 24, 10, 30],
  ])
    curve(s, 'white', 5, ...arc);
  note(s, 47, 20);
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
