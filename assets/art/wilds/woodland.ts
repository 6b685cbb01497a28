import type { Season } from '#shared/domain/calendar.ts';
import { canvas } from '../land/canvas.ts';
import type { Species } from '../land/species.ts';
import { key, type Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { blob, where } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';

const { abs, cos, round, sin } = Math;

export const OLD_BASSWOOD: Species = {
  masses: [
    [-46, -104, 38, 26],
    [46, -110, 40, 28],
    [-22, -140, 44, 32],
    [26, -148, 40, 30],
    [0, -174, 32, 22],
    [0, -116, 34, 22],
  ],
  leaf: 'maple',
  lobe: 15,
  bark: 'wood',
  girth: 16,
  fork: 74,
  crook: -2,
};

/** A hollow with old comb in it, and foragers at the lip unless they are clustered. */
export function withColony(tree: Img, season: Season, gust: number): Img {
  const [x, y] = [tree.anchorX - 2, tree.anchorY - 42];
  tree.form(blob(x, y - 21, x + 11, y - 4, x + 9, y + 16, x - 9, y + 16, x - 11, y - 4), 'wood', 3, { edge: 1 });
  const cavity = blob(x, y - 16, x + 7, y - 2, x + 6, y + 12, x - 6, y + 12, x - 7, y - 2);
  tree.fill(cavity, 'shadow', 0).fill(
    where(cavity, (i, j) => j < y + 4 - abs(i - x) && j > y - 10),
    'wax',
    (i, j) => (!isSoft() && (i + (j & 2)) % 4 < 2 && j % 2 === 0 ? 1 : 4 - +(j < y - 5)),
  );
  tree.line('honey', 2, x + 1, y + 13, x + 1, y + 20);
  for (let n = 0; season !== 'winter' && n < 7; n++) {
    const turn = gust * (n & 1 ? 1 : -1) + n * 2.1;
    tree.grid(
      x - 2 + cos(turn) * (4 + n * 3) + n,
      y + 8 - n * 2 + sin(turn) * (2 + n),
      '.ww.. ykyyk ykyyk',
      key({ white: '.....w', honey: '.....y', shadow: 'k' }),
      sin(turn) > 0,
    );
  }
  return tree;
}

/** Fronds unroll in spring, arch over in summer and rust in fall. */
export function fern(season: Season, seed: number): Img {
  const r = rng(seed + 400);
  const s = canvas(68, 44, 6);
  const leaf = season === 'fall' ? 'wood' : 'willow';
  for (const u of [-0.15, 0.3, -0.55, 0.65, -1, 1, -0.3]) {
    const length = r(0.85, 1.1) * (season === 'spring' ? 20 : 28) * (u === -0.3 ? 0.6 : 1);
    const frond = canvas(s.w, s.h);
    for (let t = 0.1; t < 1; t += 0.04) {
      const [x, y] = [34 + u * length * t * (0.5 + t * 0.5), 38 - length * (t * 1.1 - abs(u) * t * t * 0.8)];
      const half = sin(t * 2.7 + 0.3) * (round(t * 25) & 1 ? 1.2 : 3);
      frond.line(
        leaf,
        3 + +(u < 0.4 && t > 0.4),
        x - half * (1 - abs(u) * 0.7),
        y - half * u * 0.9,
        x + half * (1 - abs(u) * 0.7),
        y + half * u * 0.9,
      );
    }
    s.stamp(frond.outline(1, 1), 0, 0);
  }
  return s;
}

const FLOOR = key({ wax: '..pqrsw', barn: '..ABCD', honey: '..efgh', stem: '.ijkl', water: '...EFG', white: '.....W' });
const MOREL = '..q.. .rpq. .qrp. rpqpq qrpqp .pqp. .wsr. .wsr.';
const BLUEBELLS = '..FF..... .FGFE.FF. .FEE.FGFE ..Ej.FEE. ll.jj.jE. lkkjjjkll .kkjjkkk. ..iiii...';
const TRILLIUM = '...W.... .WWWWs.. ..WhWW.. lWWsskl. lkkjkkkl .kkjikk. ...j....';
const CHANTERELLE = 'hhgghgg .gfffe. ..gfe.. ..gf... ..gf...';
const TOADSTOOL = '..DDCC.. .DWDCCB. DDDCWCBB CWCCCBBA .AAsrAA. ...wr... ...wr...';
const UNDERFOOT = {
  spring: [BLUEBELLS, TRILLIUM, MOREL],
  summer: [CHANTERELLE, TOADSTOOL, CHANTERELLE],
  fall: [TOADSTOOL, CHANTERELLE, TOADSTOOL],
};

/** What comes up under trees: flowers before the leaves close over, and mushrooms after. */
export function underfoot(season: Season, kind: number): Img | null {
  if (season === 'winter') return null;
  const r = rng(kind + 420);
  const s = canvas(36, 26);
  for (const [x, y] of [
    [14, 3],
    [4, 9],
    [20, 13],
  ] as const)
    s.grid(x + r(4), y + r(3), UNDERFOOT[season][kind]!, FLOOR);
  return season === 'spring' && kind < 2 ? s : s.outline(1, 0);
}
