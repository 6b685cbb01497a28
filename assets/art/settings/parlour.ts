import type { CountyPlaceId } from '#shared/maps/place.ts';
import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { VIGNETTES } from '../county/vignettes.ts';
import { Img, key } from '../paint/img.ts';
import { box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { turned } from '../paint/turned.ts';
import { pasture } from '../pause/pasture.ts';
import { sleepingCat, strawHat } from '../pause/porch.ts';
import { books, jar, mug } from '../rooms/clutter.ts';
import { board, drawer } from '../rooms/joinery.ts';
import { geranium } from './keepsakes.ts';

const [WIDTH, HEIGHT] = [124, 420];

function gingham(s: Img, way: number): void {
  const at = (x: number): number => 62 + way * x;
  const cloth = poly(at(56), 14, at(16), 14, at(24), 70, at(46), 112, at(38), 168, at(57), 168);
  s.each(cloth, (x, y) => {
    const threads = ((x >> 2) & 1) + ((y >> 2) & 1);
    const fold = Math.sin((56 - Math.abs(x - 62)) / (0.5 + Math.abs(y - 112) / 70)) > 0.55;
    s.px(x, y, threads ? 'barn' : 'wax', (threads ? 6 - threads : 7) - Number(fold) * (threads ? 1 : 2));
  });
  s.form(limb(2, at(45), 112, at(56), 110), 'honey', 4, { band: 1, edge: 1 });
}

/** A window on the garden, over a chest of drawers. */
export function windowSide(): Img {
  const s = new Img(WIDTH, HEIGHT);
  const view = flowerBed(pasture(84, 136, 84, 2), 0, 84, 140, () => 52);
  s.form(box(14, 14, 96, 148), 'white', 4, { edge: 1 }).stamp(flyingBee(view, 50, 50), 20, 20);
  for (const bar of [box(60, 20, 4, 136), box(20, 84, 84, 5)]) s.form(bar, 'white', 4, { band: 1, drop: 1 });
  s.form(box(8, 158, 108, 7), 'white', 4, { edge: 1 });
  for (const way of [-1, 1]) sticker(s, (layer) => gingham(layer, way), 1);
  s.form(union(limb(2, 4, 12, 120, 12), oval(5, 12, 4), oval(119, 12, 4)), 'wood', 3, { edge: 0, band: 1 });
  sticker(s, (layer) => {
    board(layer, [14, 300, 96, 112], 'wood', 4);
    for (const x of [16, 98]) board(layer, [x, 410, 10, 9], 'wood', 2);
    for (const y of [310, 343, 376]) drawer(layer, [21, y, 82, 28], 'wood', 4);
    board(layer, [9, 295, 106, 7], 'wood', 5, 3);
    layer.form(
      where(oval(62, 295, 30, 17), (x, y) => y > 294 && (y < 299 || (x + y) % 4 > 0 || y % 2 > 0)),
      'white',
      5,
      { band: 0 },
    );
  });
  sticker(
    s,
    (layer) => {
      turned(layer, union(oval(44, 280, 13, 14), box(36, 291, 16, 4), box(41, 256, 6, 12)), 'water', 2);
      turned(layer, poly(30, 222, 58, 222, 70, 258, 18, 258), 'honey', 5).rect(18, 256, 52, 3, 'honey', 3);
    },
    1,
  );
  return s.stamp(geranium(), 74, 248);
}

/** A hat on its peg, a shelf of bee books, and the cat's chair. */
export function chairSide(): Img {
  const s = new Img(WIDTH, HEIGHT);
  sticker(s, (layer) => board(layer, [14, 36, 96, 10], 'wood', 4));
  for (const x of [40, 88]) s.ball(x, 41, 3, 3, 'wood', 1, 4);
  sticker(
    s,
    (layer) => {
      layer.fill(poly(24, 52, 58, 52, 62, 84, 50, 98, 30, 98, 20, 84), 'white', (x, y) =>
        y > 86 ? 4 - Number(x % 7 === 0) : x % 3 && y % 3 ? 0 : 2 + Number(x < 36),
      );
      layer.fill(limb(1, 88, 42, 76, 74), 'wood', 2).fill(limb(1, 88, 42, 102, 74), 'wood', 2);
      layer
        .form(box(72, 72, 34, 32), 'soil', 4, { band: 3 })
        .form(poly(72, 72, 106, 72, 104, 88, 74, 88), 'soil', 3, { drop: 2 });
      layer.form(box(86, 84, 6, 8), 'honey', 4, { band: 1, edge: 1 });
    },
    1,
  );
  s.stamp(strawHat(), 18, 36);
  for (const [floor, seed] of [
    [160, 1],
    [206, 4],
  ] as const) {
    sticker(s, (layer) => {
      board(layer, [16, floor, 92, 5], 'wood', 4);
      for (const x of [26, 92])
        layer.form(poly(x, floor + 5, x + 6, floor + 5, x + 6, floor + 16), 'wood', 3, { band: 1 });
      books(layer, seed > 1 ? 56 : 20, floor, 48, seed);
    });
    for (const i of [0, 1, 2]) jar(s, (seed > 1 ? 20 : 76) + i * 9, floor, 3 + i);
  }
  mug(s, 47, 206, 'water');
  const plush = (x: number, y: number): number => Number((x + (y >> 3) * 5) % 10 === 0 && y % 8 === 0);
  sticker(s, (layer) => {
    for (const x of [20, 96]) board(layer, [x, 404, 8, 15], 'wood', 3);
    layer.form(union(limb(22, 44, 300, 80, 300), box(22, 300, 80, 70)), 'barn', 3, { band: 6, rim: 2, texture: plush });
    for (const x of [44, 62, 80]) for (const y of [302, 324]) layer.rect(x, y, 2, 2, 'barn', 1).px(x, y + 2, 'barn', 5);
    layer.form(box(16, 380, 92, 26), 'barn', 3, { edge: 0, band: 4, texture: plush });
    layer.form(limb(9, 34, 372, 90, 372), 'barn', 4, { edge: 1, band: 4, drop: 3 });
    for (const x of [17, 107])
      layer.form(union(oval(x, 352, 12), box(x - 8, 352, 16, 54)), 'barn', 3, { edge: 0, band: 3, rim: 2 });
    layer.rect(9, 404, 106, 4, 'honey', (x) => 3 + (x & 1));
  });
  return s.stamp(sleepingCat(), 36, 347);
}

const STITCH = 3;
const SPRAY = `...ppp... ..pPPPp.. .pPPyPPp. .pPyyyPp. .pPPyPPp. ..pPPPp.. ...ppp... ....g.... gg..g..gg gGg.g.gGg .gGgggGg. ..gg.gg.. ....g.... ....g....`;

/** Three of the county's places in cross-stitch, with flowers between them. */
export function sampler(places: readonly CountyPlaceId[]): Img {
  const chart = new Img(208, 50);
  places.forEach((id, i) => {
    const picture = new Img(54, 44);
    VIGNETTES[id](picture);
    chart.stamp(picture, 12 + i * 65, 1);
  });
  for (const [i, x] of [2, 67, 132, 197].entries()) {
    chart.grid(x, 27, SPRAY, key({ [i % 2 ? 'bloom' : 'barn']: '...pP', honey: '....y', leaf: '...gG' }));
    flyingBee(chart, x, 10 + (i % 2) * 4, i < 2);
  }
  for (let x = 0; x < chart.w; x += 8)
    chart.grid(x, 44, '.r.r.... rrrrr.g. .rrr.g.g ..r.....', key({ barn: '....r', leaf: '...g' }));
  const s = new Img(chart.w * STITCH, chart.h * STITCH);
  return s.each(box(0, 0, s.w, s.h), (x, y) => {
    const ramp = chart.rampAt(x / STITCH, y / STITCH);
    const [i, j] = [x % STITCH, y % STITCH];
    const step = chart.stepAt(x / STITCH, y / STITCH);
    if (ramp && (i + j) % 2 === 0) s.px(x, y, ramp, step);
    else if (ramp && i + j > 1) s.px(x, y, ramp, step - 1);
  });
}
