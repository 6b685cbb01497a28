import type { Season } from '#shared/domain/calendar.ts';
import { BLEED } from '#shared/domain/closeup.ts';
import { stand } from '../land/canvas.ts';
import { crown } from '../land/crown.ts';
import { blades, clump, inBloom, sunflower, tussock } from '../land/flowers.ts';
import { shrub, spike, truss } from '../land/shrubs.ts';
import { snowedOn } from '../land/snow.ts';
import { APPLES, MAPLE, OAK } from '../land/species.ts';
import { broadleaf } from '../land/trees.ts';
import { Img } from '../paint/img.ts';
import { fbm, noise, rng } from '../paint/noise.ts';
import { box, limb, oval, where } from '../paint/shapes.ts';
import { distance } from './distance.ts';
import { grain, upright } from './surfaces.ts';

export interface Draft {
  img: Img;
  season: Season;
}

const FENCE_Y = 286;

function fence({ img, season }: Draft): void {
  const rails = new Img(img.w, 52);
  const r = rng(3);
  for (let x = -20; x < img.w; x += 62) {
    for (const y of [16, 32])
      rails.form(limb(2.6, x, y + r(-2, 2), x + 62, y + r(-2, 2)), 'wood', 4, { band: 1, texture: grain(y) });
  }
  for (let x = -20; x < img.w; x += 62) {
    const top = Math.round(r(4, 9));
    rails.form(box(x - 4, top, 8, 50 - top), 'wood', 3, {
      edge: 1,
      texture: (i, j) => (j < top + 3 ? 2 : upright(grain(x))(i, j)),
    });
  }
  rails.outline();
  img.stamp(season === 'winter' ? snowedOn(rails) : rails, 0, FENCE_Y - 50);
}

function turf({ img, season }: Draft): void {
  const r = rng(8);
  img.rect(0, 252, img.w, img.h, 'lawn', (x, y) => {
    const near = (y - 252) / 228;
    return 4.5 - near * 1.3 + (fbm(x / 90, y / (9 + near * 14), 2) - 0.5) * 1.9 + (noise(x / 1.4, y / 4) - 0.5) * 0.4;
  });
  for (let y = 262; y < img.h && season !== 'winter'; y++) {
    for (let n = 0; n < 9; n++) {
      const [x, tall] = [r(img.w), 2 + (y - 262) / 26];
      if (noise(x / 50, y / 16, 5) < 0.5) continue;
      const step = img.stepAt(x, y) + r.pick([-1, -1, 1]);
      for (const lean of [-1, 0, 1])
        img.line('lawn', step, x + lean, y, x + lean * tall * 0.55, y - tall * r(0.6, 1.1));
    }
  }
  for (let i = 0; i < 900 && season !== 'winter'; i++) {
    const [x, y] = [r(img.w), r(292, img.h)];
    if (noise(x / 60, y / 22, 11) < 0.66) continue;
    const ramp = { spring: 'honey', summer: i % 5 ? 'white' : 'bloom', fall: 'autumn' }[season];
    const tone = season === 'fall' ? 3 + (i % 3) : ramp === 'bloom' ? 4 : 5;
    img.grid(x, y, y > 340 ? '.aa. aaab .bb. ..s.' : 'aa ab', { a: [ramp, tone], b: [ramp, tone - 1], s: ['lawn', 2] });
  }
}

function shadeUnder(img: Img, x: number, y: number, half: number): void {
  const patch = oval(x + half * 0.25, y, half, half * 0.16);
  img.shade(
    where(box(x - half, y - 20, half * 2.6, 40), (i, j) => patch(i, j + (noise(i / 2, j / 5) - 0.5) * 5)),
    -1,
    'lawn',
  );
}

/** Wild grape along the shed's eave. */
export function vine(): Img {
  const img = new Img(1260, 90).anchor(BLEED.x, 4);
  const r = rng(14);
  const leaf = '...a.b... .aaaabbb. aaaacabbb .aacaabb. aaaacabbb .aaacbbb. ..aabbb.. ....b....';
  const droop = (x: number): number => Math.max(0, noise(x / 46, 2) - 0.3) ** 1.5 * 84;
  for (const step of [2, 3, 4]) {
    for (let x = 0; x < 1236; x += r(2, 7)) {
      for (let y = r(4, 10); y < 12 + droop(x) * (1.3 - step * 0.15); y += r(7, 16)) {
        img.grid(x + 1, y + 2, leaf, { a: ['oak', 1], b: ['oak', 1], c: ['oak', 1] });
        img.grid(x, y, leaf, { a: ['oak', step + Number(r() < 0.2)], b: ['oak', step - 1], c: ['oak', step + 1] });
      }
    }
  }
  return img.outline(0);
}

export function meadow(season: Season): Img {
  const img = new Img(880, 480).anchor(BLEED.x, BLEED.y);
  const draft = { img, season };
  const r = rng(21);
  distance(draft);
  turf(draft);
  const grand = {
    ...OAK,
    girth: 15,
    fork: 70,
    lobe: 19,
    masses: OAK.masses.map(([x, y, a, b]) => [x * 1.6, y * 1.55, a * 1.6, b * 1.55] as const),
  };
  for (const [species, x, y] of [
    [MAPLE, 812, 268],
    [APPLES[0]!, 520, 264],
    [APPLES[1]!, 730, 270],
    [grand, 128, 276],
  ] as const) {
    const tree = broadleaf(species, season, x);
    // At this size one crown leaves the ends of the boughs bare.
    if (species === grand && season !== 'winter')
      crown(
        tree,
        { masses: grand.masses.map(([i, j, a, b]) => [i * 1.08, j - 3, a, b]), ramp: 'oak', lobe: 16 },
        r,
      ).outline();
    shadeUnder(img, x, y, tree.w * 0.42);
    stand(img, tree, x, y);
  }
  for (const x of [262, 290, 612, 40]) {
    const blooms = { spring: spike('bloom', 2), summer: truss('white', 3) };
    stand(img, shrub({ width: 52, height: x === 262 ? 50 : 34, leaf: 'shrub', blooms }, season, x), x, 276);
  }
  for (let i = 0; i < 7; i++) stand(img, sunflower(season, i), 668 + i * 17 + r(-4, 4), 280 + r(-2, 2));
  img.shade(
    where(box(0, FENCE_Y - 3, img.w, 10), (x, y) => y < FENCE_Y + noise(x / 2, 0) * 7),
    -1,
    'lawn',
  );
  fence(draft);
  for (let x = 6, n = 0; x < img.w; x += r(14, 34), n++) {
    stand(
      img,
      noise(x / 70, 3) > 0.5 ? clump(inBloom(season, Math.floor(x / 90)), season, n) : tussock(season, n),
      x,
      FENCE_Y + r(3, 12),
    );
  }
  for (const [x, y] of [
    [150, 372],
    [176, 384],
    [128, 392],
    [252, 388],
    [282, 398],

    [772, 392],
    [60, 350],
    [820, 350],
  ] as const) {
    shadeUnder(img, x, y, 17);
    stand(img, clump(inBloom(season, x), season, x), x, y);
  }
  for (let x = 0; x < img.w && season !== 'winter'; x += 9) {
    if (noise(x / 60, 9) > 0.4) blades(img, x, 424 + r(50), r(14, 26), 7, r, 'lawn');
  }
  return img;
}
