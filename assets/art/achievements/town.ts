import { blob, box, limb, oval, poly, smooth, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { curve, turned } from '../paint/turned.ts';
import { cloud, heart, hill, INK, solid, type Picture } from './props.ts';

const kitchenGarden: Picture = (s, field) => {
  hill(s, field, 44, 'grass', 3);
  for (const tip of [
    [10, 14],
    [15, 10],
    [20, 12],
  ])
    solid(s, limb(1.5, 18, 22, ...tip), 'leaf', 4, 1);
  solid(s, blob(12, 20, 22, 17, 27, 42, 21, 42), 'autumn', 4)
    .line('autumn', 3, 17, 25, 19, 25)
    .line('autumn', 3, 19, 30, 21, 30);
  solid(s, limb(4, 44, 34, 49, 17), 'honey', 5).each(
    limb(3, 44, 34, 49, 17),
    (x, y) => y % 3 === 0 && s.shift(x, y, -1),
  );
  solid(s, poly(44, 38, 55, 23, 52, 38), 'leaf', 4, 1);
  solid(s, oval(34, 26, 8.5), 'leaf', 4);
  curve(s, 'leaf', 6, 34, 32, 33, 25, 36, 20).line('leaf', 6, 33, 27, 29, 23).line('leaf', 6, 34, 27, 38, 25);
  solid(s, oval(40, 34, 5), 'bloom', 2);
  solid(s, oval(28, 33, 6, 5.5), 'barn', 4).grid(25, 27, '.l.l.l ..lll. w..L..', INK);
  s.form(poly(14, 39, 50, 39, 46, 54, 18, 54), 'wood', 4, {
    edge: 0,
    texture: (x, y) => -(((x >> 2) + Math.floor(y / 3)) & 1),
  });
  solid(s, limb(1.6, 13, 39, 51, 39), 'wood', 4, 1);
};

const plantedTree: Picture = (s, field) => {
  // The tree that it will be stands behind it, as faint as a cloud.
  s.fill(where(union(oval(27, 20, 13, 11), oval(17, 28, 8), oval(38, 27, 9), box(23, 30, 8, 18)), field), 'water', 5);
  hill(s, field, 46, 'grass', 3);
  solid(s, oval(27, 50, 12, 4), 'soil', 2);
  solid(s, limb(1.3, 27, 48, 26, 36, 27, 25), 'wood', 3, 1);
  for (const leaf of [
    blob(27, 38, 16, 39, 12, 28, 24, 29),
    blob(27, 34, 29, 25, 42, 23, 38, 35),
    blob(27, 27, 20, 21, 25, 11, 32, 19),
  ])
    solid(s, leaf, 'leaf', 4);
  solid(s, union(box(46, 22, 3, 18), box(43, 20, 9, 3)), 'wood', 4, 1);
  solid(s, poly(42, 39, 53, 39, 53, 47, 47.5, 53, 42, 47), 'silver', 4);
};

const wholeTown: Picture = (s, field) => {
  cloud(s, 15, 17, field);
  s.line('stone', 1, 33, 24, 31, 42)
    .line('stone', 1, 45, 24, 47, 42)
    .line('stone', 2, 33, 27, 46, 35)
    .line('stone', 2, 45, 27, 32, 35);
  sticker(s, (l) => turned(l, union(box(30, 12, 19, 11), oval(39.5, 23, 9.5, 3.5)), 'white', 4));
  solid(s, poly(28, 12, 39.5, 5, 51, 12), 'teal', 2, 1);
  s.grid(36, 15, '.rr.rr. rrrrrrr rrrrrrr .rrrrr. ..rrr.. ...r...', INK);
  for (const [x, top, ramp, step] of [
    [9, 30, 'barn', 4],
    [25, 36, 'wax', 5],
    [41, 38, 'teal', 3],
  ] as const) {
    solid(s, box(x, top, 14, 54 - top), ramp, step, 1).rect(x, top + 2, 14, 1, ramp, step - 2);
    if (top < 37) for (const i of [2, 6, 10]) s.rect(x + i, top + 4, 2, 4, 'water', 1);
    s.rect(x + 2, 48, 6, 4, 'honey', 5).rect(x + 9, 48, 3, 6, 'wood', 1);
    s.each(box(x, 45, 14, 3), (i, j) => (i & 2 ? s.px(i, j, 'white', 5) : s.px(i, j, 'barn', 3)));
  }
  s.rect(8, 54, 48, 2, 'stone', 4);
};

const closeFriend: Picture = (s, field) => {
  s.each(
    where(field, (_, y) => y > 45),
    (x, y) => (((x >> 2) + (y >> 2)) & 1 ? s.px(x, y, 'barn', 5) : s.px(x, y, 'wax', 7)),
  );
  for (const [x, side, ramp, step] of [
    [23, -1, 'teal', 2],
    [41, 1, 'honey', 4],
  ] as const) {
    const ear = x + side * 9;
    solid(
      s,
      where(oval(ear, 41, 5), (i, j) => !oval(ear, 41, 2.8)(i, j)),
      ramp,
      step,
      0,
    );
    sticker(s, (l) => turned(l, union(box(x - 7, 34, 14, 14), oval(x, 48, 7, 2.6)), ramp, step));
    s.form(oval(x, 34, 7, 2.6), 'wax', 6, { edge: 0, band: 0 }).fill(oval(x, 34, 5.5, 1.6), 'wood', 1);
    s.fill(
      limb(1.5, ...smooth([x, 30, x - side * 6, 28, 32 + side * 15, 18, 32 + side * 9, 9, 32, 15], false)),
      'white',
      5,
    );
  }
  heart(s, 28, 18);
};

const impostor: Picture = (s) => {
  for (const side of [-1, 1])
    sticker(s, (l) =>
      l.form(blob(32, 33, 32 + side * 26, 26, 32 + side * 27, 39, 32 + side * 12, 40), 'snow', 4, { rim: 0 }),
    );
  const abdomen = oval(32, 44, 8, 12);
  solid(s, abdomen, 'honey', 5).each(abdomen, (x, y) => (y % 5 < 2 || x === 31 || x === 32) && s.px(x, y, 'shadow', 1));
  solid(s, oval(32, 24, 13, 11), 'honey', 4);
  s.fill(limb(0.8, 29, 13, 28, 10), 'shadow', 0).fill(limb(0.8, 35, 13, 36, 10), 'shadow', 0);
  solid(
    s,
    union(oval(25, 22, 8, 5.5), oval(39, 22, 8, 5.5), poly(45, 21, 54, 14, 55, 20), poly(45, 21, 55, 23, 52, 27)),
    'stone',
    1,
    0,
  );
  for (const x of [22, 36]) s.grid(x, 20, 'wwwwww wwwkkw wwwkkw .wwww.', INK);
  s.grid(29, 29, '.......o o....oo. .oooo...', INK);
};

const honeyForBob: Picture = (s, field) => {
  hill(s, field, 47, 'grass', 3);
  sticker(s, (l) => turned(l, union(limb(6, 23, 35, 41, 35, 41, 48, 23, 48, 23, 35), box(21, 24, 22, 22)), 'honey', 3));
  sticker(s, (l) => turned(l, box(20, 22, 24, 6), 'silver', 3));
  solid(
    s,
    where(oval(34, 21, 12, 13), (_, y) => y < 21),
    'leaf',
    3,
  )
    .form(box(27, 12, 10, 7), 'wax', 6, { band: 0 })
    .grid(30, 13, '.y. yyy LyL .L.', INK);
  solid(s, blob(12, 25, 19, 18, 40, 19, 36, 23), 'leaf', 4, 1);
  s.form(oval(32, 42, 11, 9), 'skinFair', 3, { edge: 1, band: 1 });
  for (const x of [27, 35]) s.rect(x, 38, 2, 3, 'shadow', 0);
  solid(s, union(blob(32, 42, 26, 42, 22, 48, 32, 46), blob(32, 42, 38, 42, 42, 48, 32, 46)), 'white', 5, 1).grid(
    29,
    48,
    'o....o .oooo.',
    INK,
  );
  heart(s, 46, 23);
};

export const TOWN = {
  'kitchen-garden': kitchenGarden,
  'planted-tree': plantedTree,
  'whole-town': wholeTown,
  'close-friend': closeFriend,
  impostor,
  'honey-for-bob': honeyForBob,
};
