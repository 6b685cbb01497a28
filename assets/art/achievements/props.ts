import { key, type Img } from '../paint/img.ts';
import { box, limb, oval, poly, union, where, type Shape } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { turned } from '../paint/turned.ts';

/** Paints a badge's picture. Scenery keeps inside `field`, and the subject may stand proud of the rim. */
export type Picture = (s: Img, field: Shape) => void;

export const INK = key({
  shadow: 'kK',
  honey: 'o.OdyY',
  white: '...g.w',
  barn: '..mRrp',
  water: '..NnbB',
  leaf: '...Ll',
});

/** A shaded solid with a dark line round it. */
export const solid = (s: Img, form: Shape, ramp: string, step: number, band = 2): Img =>
  s.form(form, ramp, step, { edge: 0, band });

export const emblem = (s: Img, x: number, y: number, rows: string, flip = false): Img =>
  sticker(s, (l) => l.grid(x, y, rows, INK, flip));

export const hill = (s: Img, field: Shape, top: number, ramp: string, step: number): Img =>
  s.fill(where(oval(32, top + 20, 44, 20), field), ramp, (x, y) => step + Number(!oval(32, top + 22, 44, 20)(x, y)));

export const farBee = (s: Img, x: number, y: number, flip = false): Img =>
  emblem(s, x, y, '.ww... ..ww.. YkYkYY ykykyy', flip);

export const sparkle = (s: Img, x: number, y: number): Img =>
  s.grid(x - 2, y - 2, '..Y.. ..w.. YwwwY ..w.. ..Y..', INK);

export const heart = (s: Img, x: number, y: number): Img =>
  emblem(s, x, y, '.pp...rr. pwpr.rrrr pprrrrrrR rrrrrrrrR .rrrrrrR. ..rrrrR.. ...rrR... ....R....');

export const note = (s: Img, x: number, y: number): Img =>
  emblem(s, x, y, '...YY.. ...YYY. ...Y.YY ...Y..Y ...Y... .YYY... YwYY... YYYy... .yy....');

export const crown = (s: Img, cx: number, y: number): Img =>
  emblem(
    s,
    cx - 6,
    y,
    'w.....w.....w Y....YYY....y YY...YYY...yy YYY.YYYYy.yyy YYYYYYYYyyyyy YYnYYrrryynyy .YYYYYryyyyy. .ddddddddddd.',
  );

export function flower(s: Img, x: number, y: number, ramp: string, step: number): void {
  sticker(s, (l) => {
    for (const [i, j] of [
      [0, -3],
      [-3, -1],
      [3, -1],
      [-2, 2.6],
      [2, 2.6],
    ] as const)
      l.fill(oval(x + i, y + j, 2.2), ramp, step - Number(i + j > 1));
    l.fill(oval(x, y, 1.8), 'honey', ramp === 'honey' ? 1 : 4);
  });
}

/** A hive of two boxes, each `deep` high, whose lid starts at `top`. */
export function hive(s: Img, cx: number, top: number, w: number, deep: number, ramp = 'white', step = 4): void {
  const left = cx - w / 2;
  const floor = top + 4 + deep * 2;
  for (const y of [top + 4, top + 4 + deep]) {
    solid(s, box(left, y, w, deep), ramp, step).rect(
      cx - 3,
      y + 3,
      6,
      2,
      ramp,
      (_, row) => step - (row > y + 3 ? 1 : 3),
    );
  }
  s.shade(box(left, top + 5, w, 1)).rect(cx - w / 4, floor - 2, w / 2, 2, 'shadow', 0);
  solid(s, box(left - 2, top, w + 4, 4), 'silver', 3, 1);
  solid(s, box(left - 2, floor + 1, w + 4, 2), 'wood', 3, 0);
}

export function jar(s: Img, cx: number, top: number, w: number, h: number, ramp = 'honey', step = 3): void {
  const [l, r, b] = [cx - w / 2, cx + w / 2, top + h];
  sticker(s, (layer) => {
    turned(
      layer,
      poly(l + 2, top + 3, r - 2, top + 3, r, top + 7, r, b - 2, r - 2, b, l + 2, b, l, b - 2, l, top + 7),
      ramp,
      step,
    );
  });
  sticker(s, (layer) => turned(layer, box(l + 1, top, w - 2, 4), 'silver', 3));
}

/** A frame of smooth comb, with its honey arched over the brood. */
export function frame(s: Img, left: number, top: number, w: number, h: number): void {
  const comb = box(left + 2, top + 2, w - 4, h - 4);
  solid(s, union(box(left, top, w, h), box(left - 3, top, w + 6, 3)), 'wood', 4, 1)
    .form(comb, 'honey', 4, { edge: 1, band: 0 })
    .fill(where(oval(left + w / 2, top + h - 4, w * 0.4, h * 0.6), comb), 'honey', 3)
    .fill(where(oval(left + w / 2, top + h - 4, w * 0.32, h * 0.46), comb), 'wax', 2);
}

export function cloud(s: Img, x: number, y: number, field: Shape): void {
  s.form(where(union(limb(2.5, x - 6, y, x + 6, y), oval(x - 1, y - 2, 4.5)), field), 'snow', 4, { band: 1, rim: 0 });
}

export const hexagon = (x: number, y: number, r: number): Shape =>
  poly(
    x,
    y - r,
    x + r * 0.88,
    y - r / 2,
    x + r * 0.88,
    y + r / 2,
    x,
    y + r,
    x - r * 0.88,
    y + r / 2,
    x - r * 0.88,
    y - r / 2,
  );

/** A bee seen from the front, from the neck up. */
export function beeFace(s: Img, x: number, y: number): void {
  s.line('shadow', 0, x - 3, y - 6, x - 5, y - 10, x - 6, y - 10).line(
    'shadow',
    0,
    x + 2,
    y - 6,
    x + 4,
    y - 10,
    x + 5,
    y - 10,
  );
  sticker(s, (l) => l.form(oval(x, y, 7, 6.4), 'honey', 5, { band: 1, rim: 0 }));
  s.grid(x - 5, y - 2, '.wk....wk. .kk....kk. .kk....kk. p..o..o..p ....oo....', INK);
}
