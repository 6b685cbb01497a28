import { stand } from '../land/canvas.ts';
import { blades, clump, inBloom } from '../land/flowers.ts';
import { awning, honeyJar } from '../land/goods.ts';
import { letter } from '../land/lettering.ts';
import { BASSWOOD, MAPLE, OAK } from '../land/species.ts';
import { boards, planks } from '../land/surfaces.ts';
import { broadleaf } from '../land/trees.ts';
import { Img } from '../paint/img.ts';
import { fbm, hash, noise, rng } from '../paint/noise.ts';
import { box, limb, oval, poly } from '../paint/shapes.ts';
import { byDay } from '../title/light.ts';

const FENCE_FOOT = 186;
/** The middle of each hive's shadow. */
const STANDS = [
  [352, 226],
  [482, 226],
  [612, 226],
  [346, 346],
  [482, 346],
  [618, 346],
] as const;

function lawn(img: Img): void {
  const r = rng(5);
  img.each(box(0, 160, 720, 240), (x, y) => {
    if (y > 166 + Math.sin(x / 70) * 3 - hash(x) * 3)
      img.px(x, y, 'lawn', 4.9 - (y - 166) / 150 + (fbm(x / 40, y / 7, 9) - 0.5) * 1.6);
  });
  for (let i = 0; i < 900; i++)
    img.grid(Math.floor(r(720)), Math.floor(r(176, 400)), r.pick(['a.a .a.', 'a..a .a.a .aa.']), { a: i % 2 ? 1 : -1 });
  for (let i = 0; i < 90; i++) {
    const [x, y] = [Math.floor(r(720)), Math.floor(r(196, 400))];
    if (fbm(x / 70, y / 30, 4) > 0.5) img.grid(x, y, '.w. wvw', { w: ['white', 5], v: ['white', 3] });
  }
}

function fence(img: Img): void {
  for (const y of [FENCE_FOOT - 24, FENCE_FOOT - 9]) img.form(box(0, y, 720, 4), 'white', 3, { band: 1, edge: 1 });
  for (let x = 2; x < 720; x += 11) {
    const top = FENCE_FOOT - 35 + Math.round(hash(x) * 2);
    const picket = poly(x, top + 4, x + 3.5, top, x + 7, top + 4, x + 7, FENCE_FOOT, x, FENCE_FOOT);
    img.form(picket, 'white', hash(x, 2) < 0.2 ? 3 : 4, { band: 1, edge: 1 });
  }
  img.shade(box(0, FENCE_FOOT, 720, 5), -1, 'lawn');
}

/** The club's open-fronted shed, with its veils on pegs and its honey on a shelf. */
function shelter(img: Img): void {
  img.shade(poly(0, 270, 268, 262, 296, 366, 0, 372), -1, 'lawn');
  img.rect(0, 72, 266, 214, 'wood', planks(15, 3)).shade(box(0, 72, 266, 34), -1);
  img.form(box(158, 214, 96, 5), 'wood', 5, { band: 1, edge: 0, drop: 4 });
  for (let jar = 0; jar < 5; jar++)
    img.stamp(honeyJar(new Img(6, 7), 0, 0, jar % 3 === 1 ? 1 : 0), 166 + jar * 17, 200, 0, 2);
  for (const x of [176, 224]) {
    img.form(poly(x - 12, 238, x + 12, 238, x + 14, 262, x - 14, 262), 'stone', 2, {
      edge: 0,
      drop: 3,
      texture: (i, j) => 2 + ((i + j) & 1),
    });
    img
      .form(oval(x, 233, 9, 8), 'straw', 5, { band: 2, edge: 1 })
      .form(oval(x, 238, 19, 4), 'straw', 5, { band: 1, edge: 1 });
  }
  img.form(box(260, 72, 10, 232), 'wood', 4, { band: 3, edge: 0 });
  awning(img, -2, 62, 280, 26, 'honey', 4);
  img.form(box(68, 26, 190, 40), 'teal', 1, { edge: 0, drop: 3, texture: boards(1, 13) });
  letter(img, 'CEDAR VALLEY BEEKEEPERS', 163, 31, { hand: 'plain', ink: ['white', 4] });
  letter(img, 'PRACTICE YARD', 163, 44, { hand: 'huge', ink: ['honey', 5], raised: true });
}

/** The club's teaching apiary, without its hives. The sky is left clear. */
export function teachingYard(): Img {
  const img = new Img(720, 400);
  const r = rng(23);
  lawn(img);
  [OAK, MAPLE, BASSWOOD, MAPLE, OAK].forEach((species, i) =>
    stand(img, broadleaf(species, 'summer', 7 + i), 286 + i * 104, 172 + (i % 2) * 4),
  );
  fence(img);
  for (let x = 280; x < 720; x += r(13, 24))
    stand(
      img,
      clump(inBloom('summer', Math.floor(x / 64)), 'summer', Math.round(x)),
      Math.round(x),
      Math.round(r(190, 198)),
    );
  for (const [x, y] of STANDS) {
    img.each(oval(x, y - 2, 66, 14), (i, j) => {
      const inside = 1 - Math.hypot((i - x) / 66, (j - y + 2) / 14);
      if (inside > hash(i, j) * 0.3) img.px(i, j, 'soil', 2 + Number(noise(i / 2.5, j / 1.2) > 0.55));
    });
    img.shade(oval(x + 10, y - 3, 60, 8), -1);
    for (const aside of [-62, 60]) blades(img, x + aside, y + 2, 13, 7, r);
  }
  shelter(img);
  for (let x = 10; x < 720; x += r(22, 46))
    stand(
      img,
      clump(inBloom('summer', Math.floor(x / 90)), 'summer', Math.round(x)),
      Math.round(x),
      Math.round(r(392, 408)),
    );
  return byDay(img, 'summer');
}

/** Darlene's trestle table under a checked cloth, which stands in front of her. */
export function table(): Img {
  const img = new Img(256, 92);
  for (const x of [14, 228]) img.form(limb(3.5, x, 40, x + (x < 100 ? -5 : 5), 88), 'wood', 3, { band: 2, edge: 0 });
  const check = (x: number, y: number): number => ((x >> 3) & 1) + ((y >> 3) & 1);
  img.each(box(0, 0, 248, 80), (x, y) => {
    if (y > 74 + Math.sin(x / 9) * 2.5) return;
    const fold = y > 16 && Math.sin(x / 9 + 2) > 0.86 ? 1 : 0;
    const dark = Number(y > 14) + fold;
    if (check(x, y) === 0) img.px(x, y, 'white', 5 - dark);
    else img.px(x, y, 'teal', Math.max(1, 5 - check(x, y) - dark));
  });
  return img.outline(0);
}
