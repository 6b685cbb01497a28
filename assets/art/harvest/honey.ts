import { banded, drum, hexagon, hoop, seam } from '../closeup/surfaces.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, oval, shape, where, type Shape } from '../paint/shapes.ts';

/** A level slice of honey. Stacked, slices fill a round vessel to any height. */
export const slice = (honey: string, a: number, b: number): Img =>
  new Img(a * 2, b * 2).fill(oval(a, b, a, b), honey, (x) => 3.2 - Math.abs((x - a * 1.1) / a) ** 2 * 3.2).anchor(a, b);

export function surface(honey: string, a: number, b: number): Img {
  const img = new Img(a * 2, b * 2).fill(oval(a, b, a, b), honey, (x, y) =>
    y < b * 0.5 + noise(x / 9, 0) * 2 ? 2 : 3 + Number(noise(x / 13, y * 0.7, 2) - Math.abs(x / a - 0.7) * 0.4 > 0.45),
  );
  return img
    .fill(
      where(hoop(a, b, a, b, 1), (_, y) => y > b),
      honey,
      5,
    )
    .anchor(a, b);
}

/** One row of the falling ribbon. */
export const ribbon = (honey: string): Img =>
  new Img(8, 1).rect(0, 0, 8, 1, honey, (x) => [2, 4, 5, 4, 3, 3, 2, 1][x]!).anchor(4, 0);

export const drop = (honey: string): Img => new Img(5, 6).ball(2.5, 3, 2.2, 2.8, honey, 2, 5).anchor(2, 3);

/** Where the ribbon lands it folds to and fro, faster than it can sink. */
export function folds(honey: string, phase: number): Img {
  const img = new Img(36, 20);
  for (let i = 0; i < 4; i++) {
    img.form(oval(18 + Math.sin(phase * 1.571 + i * 2.2) * (1 + i * 0.8), 15 - i * 3, 12 - i * 2.4, 2.6), honey, 3, {
      edge: 1,
      band: 1,
    });
  }
  return img.anchor(18, 16);
}

const JAR = { w: 64, h: 84 };

/** A squat pound jar, at `scale` of the size it has under the gate. */
function jarShape(scale: number, inset: number): Shape {
  return shape(
    (column, row) => {
      const [x, y] = [Math.abs((column + 0.5) / scale - JAR.w / 2), (row + 0.5) / scale];
      const gap = inset / scale;
      if (y < 24) return y > 8 && x < 21 - gap + Math.max(0, y - 17) ** 0.6 * 2.4;
      return (x / (29 - gap)) ** 6 + (Math.max(0, y - 56) / (26 - gap)) ** 4 < 1;
    },
    [0, 0, JAR.w * scale, JAR.h * scale],
  );
}

const jarCanvas = (scale: number): Img => {
  const img = new Img(Math.round(JAR.w * scale), Math.round(JAR.h * scale));
  return img.anchor(img.w >> 1, img.h);
};

/** Light comes through honey, so it is brightest low down on the side away from the sun. */
export function jarHoney(honey: string, scale: number): Img {
  return jarCanvas(scale).fill(jarShape(scale, scale < 1 ? 1 : 2), honey, (x, y) =>
    Math.max(1, seam(3.62 - Math.hypot((x / scale - 37) / 27, (y / scale - 66) / 40) ** 2 * 1.9, x, y, 0.08 * scale)),
  );
}

export const jarBody = (scale: number): Img => jarCanvas(scale).fill(jarShape(scale, 0), 'snow', 3);

export function jarGlass(scale: number): Img {
  const img = jarCanvas(scale);
  const [outer, inner] = [jarShape(scale, 0), jarShape(scale, scale < 1 ? 1 : 2)];
  img.each(outer, (x, y) => {
    if (!outer(x + 1, y) || !outer(x, y + 1) || !outer(x - 1, y)) img.px(x, y, 'water', x < img.w / 2 ? 2 : 1);
    else if (!inner(x, y)) img.px(x, y, 'snow', x < img.w / 2 ? 4 : 2);
  });
  const part = (x: number, y: number, w: number, h: number): Shape =>
    box(Math.round(x * scale), y * scale, Math.ceil(w * scale), h * scale);
  img
    .fill(part(10, 30, 4, 26), 'snow', 4)
    .fill(part(10, 60, 4, 5), 'snow', 4)
    .fill(part(53, 34, 1, 30), 'snow', 3);
  for (const y of scale < 1 ? [10] : [14, 9])
    img.form(hoop(img.w / 2, y * scale, 22 * scale, 4 * scale + 1, 1.4), 'snow', 3, { band: 1 });
  return img;
}

/** The lid, under a gingham cloth tied with string. */
export function jarLid(scale: number): Img {
  const img = jarCanvas(scale);
  const cover = shape(
    (column, row) => {
      const [x, y] = [(column + 0.5) / scale - 32, (row + 0.5) / scale];
      if (y < 16) return Math.abs(x) < 24 && y > 2.5 + (x / 24) ** 4 * 5;
      return Math.abs(x) < 23 + (y - 16) * 0.8 && y < 25 + Math.cos(x / 2.4) * 2 - (x / 28) ** 2 * 2;
    },
    [0, 0, img.w, img.h],
  );
  const check = scale < 1 ? 2 : 4;
  img.each(cover, (x, y) => {
    const threads = (Math.floor(x / check) & 1) + (Math.floor(y / check) & 1);
    const shade = Number(x > img.w * 0.74);
    img.px(x, y, threads ? 'barn' : 'white', threads ? 7 - threads * 2 - shade : 5 - shade * 2);
  });
  img.outline(1, 1);
  return img.rect(
    Math.round(8 * scale),
    Math.round(15 * scale),
    Math.round(48 * scale),
    Math.ceil(2 * scale),
    'wax',
    (x) => 4 - (x & 1),
  );
}

export function jarLabel(scale: number): Img {
  const img = jarCanvas(scale);
  img.form(oval(32 * scale, 52 * scale, 12 * scale, 9.5 * scale), 'wax', 6, { edge: 2, band: 1 });
  return img.form(hexagon(32 * scale, 52 * scale, 6.5 * scale), 'honey', 3, { band: 1 });
}

/** All of a finished jar but its honey. */
export function sealedJar(scale: number): Img {
  const img = jarCanvas(scale);
  for (const layer of [jarGlass, jarLabel, jarLid]) img.stamp(layer(scale), 0, 0);
  return img;
}

/** A full bucket with its lid on, at the size of the shelved jars. */
export function sealedBucket(): Img {
  const img = new Img(46, 48);
  img.each(drum(23, 7, 41, 19, 5), (x, y) => {
    const across = (x - 22.5) / (19 - (y - 7) * 0.08);
    if (Math.abs(across) < 1) img.px(x, y, 'white', 3.8 + banded(across) * 0.7);
  });
  img
    .form(hexagon(23, 36, 6), 'honey', 4, { edge: 2 })
    .form(drum(23, 7, 10, 20, 5), 'honey', 3, { band: 1 })
    .form(oval(23, 7, 20, 5), 'honey', 5, { edge: 3, band: 1 })
    .outline();
  img
    .fill(
      where(hoop(23, 14, 21, 12, 1), (_, y) => y > 14),
      'stone',
      2,
    )
    .form(box(18, 24, 10, 4), 'barn', 4, { edge: 1, band: 1 });
  return img.anchor(23, 46);
}

export function bucket(): Img {
  const img = new Img(92, 92);
  img.fill(oval(46, 12, 38, 9), 'white', (x) => 1.6 + x / 60);
  img.each(drum(46, 12, 80, 38, 9), (x, y) => {
    const across = (x - 45.5) / (38 - (y - 12) * 0.08);
    const ridge = Math.round(y - Math.sqrt(Math.max(0, 1 - across * across)) * 9);
    if (Math.abs(across) < 1) img.px(x, y, 'white', 3.8 + banded(across) * 0.7 - Number(ridge === 20 || ridge === 25));
  });
  img
    .form(hexagon(46, 66, 10), 'honey', 4, { edge: 2 })
    .form(hoop(46, 12, 40, 10, 2.5), 'white', 5, { band: 1 })
    .outline();
  img
    .fill(
      where(hoop(46, 24, 41, 26, 1.3), (_, y) => y > 24),
      'stone',
      2,
    )
    .form(box(36, 47, 20, 5), 'barn', 4, { edge: 1, band: 1 });
  return img.anchor(46, 90);
}

/** Light that has come through honey, to be added to what lies behind. */
export const glow = (): Img => new Img(56, 56).fill(oval(28, 28, 27), 'honey', 4).anchor(28, 28);
