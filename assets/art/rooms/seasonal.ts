import type { Season } from '#shared/domain/calendar.ts';
import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union } from '../paint/shapes.ts';
import { curve, turned } from '../paint/turned.ts';
import { boot, pumpkin } from './clutter.ts';
import { board, piece } from './joinery.ts';

const SPRIG = key({ bloom: '...pPw', honey: '.k.ayY', autumn: '..oOQ', barn: '....r', leaf: '...gG' });

/** Apple blossom, black-eyed Susans, maple leaves, and cedar with winterberry. */
const SPRIGS: Record<Season, string> = {
  spring: '.wP.. wwwP. PwYwP .PwPp ..Pp.',
  summer: '.YYy. YYkyy Ykkky yykya .yaa.',
  fall: '..Q.. Q.QQO QQQOO .QOo. ..o..',
  winter: 'G.G.G .GGG. GGrGG .rgr. g.g.g',
};

export const jug = (season: Season): Img =>
  piece(24, 32, (s) => {
    const heads = [
      [5, 8],
      [11, 4],
      [17, 7],
      [8, 12],
      [15, 13],
    ] as const;
    for (const [x, y] of heads) s.line('leaf', 2, 12, 21, x + 1, y + 1);
    for (const [x, y] of heads) s.grid(x - 2, y - 2, SPRIGS[season], SPRIG);
    curve(s, 'white', 4, 15, 21, 20, 21, 19, 27, 15, 28);
    turned(s, union(box(9, 19, 6, 4), oval(12, 26, 5, 5)), 'white', 4).rect(7, 25, 10, 2, 'water', 3);
  });

export function wreath(season: Season): Img {
  const s = new Img(28, 30).anchor(14, 14);
  for (let i = 0; i < 14; i++) {
    const [x, y] = [14 + Math.cos(i * 0.449) * 8.5, 14 + Math.sin(i * 0.449) * 8.5];
    s.form(oval(x, y, 3), season === 'fall' ? 'autumn' : 'leaf', season === 'winter' || season === 'fall' ? 2 : 4, {
      band: 1,
    });
  }
  for (let i = 0; i < 7; i++)
    s.grid(Math.round(12 + Math.cos(i * 0.9) * 8.5), Math.round(12 + Math.sin(i * 0.9) * 8.5), SPRIGS[season], SPRIG);
  if (season === 'winter')
    s.grid(10, 20, 'RR....RR RRRrrRRr Rr.rr.rr ..Rr.r.. .Rr..Rr. .R....r.', key({ barn: '...rR' }));
  return s.outline(0);
}

const PENNANTS = [
  ['barn', 4],
  ['white', 5],
  ['water', 3],
] as const;

/** Swags along the top of a wall, anchored at their left end. Summer's are pennants. */
export function garland(w: number, season: Season): Img {
  const s = new Img(w, 20);
  const sag = (x: number): number => Math.round(2 + Math.abs(Math.sin((x * Math.PI) / 48)) * 6);
  for (let x = 0; x < w; x++) {
    if (season === 'winter') s.rect(x, sag(x) - (x & 1), 1, 4, 'leaf', (_, y) => 1 + hash(x, y) * 2.4);
    else s.px(x, sag(x), season === 'spring' ? 'leaf' : 'wood', 2);
  }
  for (let x = 1, i = 0; x < w - 5; x += 8, i++) {
    const y = sag(x + 2);
    const [ramp, step] = PENNANTS[i % 3]!;
    if (season === 'summer') s.form(poly(x - 1, y, x + 6, y, x + 2.5, y + 8), ramp, step, { band: 1 });
    else if (season === 'winter') s.form(oval(x + 2, y + 4, 1.8), i & 1 ? 'honey' : 'barn', 4, { band: 0 });
    else s.grid(x, y - 1, SPRIGS[season], SPRIG);
  }
  return s;
}

function flat(s: Img, x: number, floor: number, head: string): void {
  for (const i of [0, 8, 16]) {
    s.form(oval(x + i + 4, floor - 9, 4, 3.4), 'leaf', 4, { band: 1, edge: 1 }).grid(
      x + i + 2,
      floor - 16 + (i & 8) / 4,
      head,
      SPRIG,
    );
  }
  board(s, [x, floor - 7, 25, 7], 'wood', 4);
}

function melon(s: Img, x: number, y: number): void {
  s.form(oval(x, y, 9, 6), 'leaf', 4, {
    edge: 0,
    texture: (i, j) => -2 * Number((j + (hash(i >> 1) < 0.3 ? 1 : 0)) % 3 === 0),
  });
}

/** What is left on a crate by the door, two tiles wide. */
export const doorside = (season: Season): Img =>
  piece(64, 58, (s) => {
    board(s, [4, 28, 32, 12], 'wood', 4);
    for (const y of [40, 45, 50]) board(s, [4, y, 32, 5], 'wood', 3);
    for (const x of [4, 33]) board(s, [x, 40, 3, 16], 'wood', 4);
    if (season === 'spring') {
      flat(s, 7, 37, SPRIGS.spring);
      const can = union(box(41, 41, 13, 12), oval(47.5, 53, 6.5, 2.6));
      s.form(limb(1.2, 53, 50, 60, 40), 'teal', 3, { band: 1 });
      curve(
        turned(s, can, 'teal', 2).fill(oval(47.5, 41, 6.5, 2), 'teal', 1),
        'teal',
        3,
        42,
        41,
        42,
        33,
        52,
        33,
        52,
        41,
      );
    } else if (season === 'summer') {
      flat(s, 7, 37, SPRIGS.summer);
      for (const [x, y] of [
        [52, 44],
        [47, 50],
      ] as const)
        melon(s, x, y);
    } else if (season === 'fall') {
      pumpkin(s, 16, 37, 9);
      pumpkin(s, 29, 39, 5, 'wax');
      pumpkin(s, 49, 56, 11);
    } else {
      s.form(limb(1, 57, 6, 55, 42), 'wood', 4, { band: 1 })
        .form(box(54, 3, 7, 3), 'stone', 2)
        .form(box(49, 38, 13, 15), 'barn', 4);
      boot(s, 38, 55, 'stone');
      boot(s, 44, 57, 'stone');
      s.form(blob(8, 36, 9, 24, 15, 22, 21, 24, 22, 36), 'water', 3, {
        edge: 1,
        texture: (_, y) => 2 * Number(y === 31 || y === 28),
      })
        .form(oval(15, 21, 2.6), 'white', 4, { band: 1 })
        .form(limb(2, 24, 32, 30, 33, 30, 47), 'barn', 4, { band: 1, edge: 1, texture: (_, y) => -Number(y % 4 < 2) });
    }
  });
