import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { crock, oilLamp, pile } from '../rooms/clutter.ts';
import { board, cabinet, drawer, legs, panel, piece } from '../rooms/joinery.ts';

const PATCHES = [
  ['barn', 4],
  ['honey', 4],
  ['teal', 3],
  ['water', 3],
  ['honey', 5],
] as const;

/** An Ohio star in every block. */
const STAR = ['....a..a....', '....aaaa....', '....aaaa....', '....aaaa....', 'aaaabbbbaaaa', '.aaabbbbaaa.'];

function quilt(s: Img, left: number, top: number, w: number, h: number): void {
  s.each(box(left, top, w, h), (x, y) => {
    const [i, j] = [x - left, y - top];
    const [u, v] = [(i % 14) - 1, (j % 14) - 1];
    const star = STAR[Math.min(v, 11 - v)]?.[u];
    const [ramp, step] = PATCHES[(Math.floor(i / 14) + Math.floor(j / 14) * 2) % PATCHES.length]!;
    const fall = Number(i < 2 || i > w - 5) + Number(i > w - 3);
    if (star === 'a') s.px(x, y, ramp, step - fall);
    else if (star === 'b') s.px(x, y, ramp, step - 1 - fall);
    else s.px(x, y, 'wax', (u < 0 || v < 0 ? 5 : 6) - fall);
  });
}

export const bed = (): Img =>
  piece(64, 120, (s) => {
    const head = where(union(box(5, 14, 54, 26), oval(32, 15, 27, 11)), (_, y) => y < 40);
    s.form(head, 'wood', 3);
    for (const x of [10, 25, 40]) panel(s, [x, 15, 14, 16], 'wood', 3);
    s.grid(29, 7, '.aaa. aAAab aAaab .bbb.', key({ wood: '..b.aA' }));
    for (const x of [2, 58]) board(s, [x, 10, 4, 34], 'wood', 3).ball(x + 2, 8, 3, 3, 'wood', 2, 5);
    s.form(box(5, 32, 54, 26), 'white', 3, { rim: 0 });
    for (const x of [8, 33])
      s.form(blob(x, 29, x + 11, 30, x + 23, 29, x + 23, 46, x + 11, 45, x, 46), 'white', 5, { edge: 2, band: 3 }).rect(
        x + 3,
        32,
        1,
        11,
        'water',
        4,
      );
    quilt(s, 4, 54, 56, 52);
    s.form(box(4, 48, 56, 7), 'white', 5, { band: 2, drop: 2 });
    board(s, [5, 100, 54, 15], 'wood', 3);
    for (const x of [10, 25, 40]) panel(s, [x, 104, 14, 8], 'wood', 3);
    for (const x of [2, 58]) board(s, [x, 96, 4, 23], 'wood', 3).ball(x + 2, 94, 3, 3, 'wood', 2, 5);
  });

export const drawers = (): Img =>
  piece(32, 78, (s) => {
    s.form(oval(16, 18, 11, 15), 'wood', 3).fill(oval(16, 18, 8, 12), 'snow', (x, y) =>
      [28, 29, 30, 34].includes(x + y) ? 4 : y > 22 ? 2 : 3,
    );
    legs(s, [3, 26], 16, 20, 2);
    cabinet(s, [2, 45, 28, 32], 11, 'wood', 3);
    for (const y of [48, 57, 66]) drawer(s, [4, y, 24, 7], 'wood', 3);
    crock(s, 18, 41, 9);
    s.rect(6, 37, 8, 4, 'bloom', (_, y) => (y < 39 ? 3 : 2));
  });

export const nightstand = (): Img =>
  piece(32, 56, (s) => {
    legs(s, [5, 24], 40, 13);
    board(s, [6, 48, 20, 2], 'wood', 3);
    pile(s, 9, 48, 1);
    cabinet(s, [5, 33, 22, 10], 11, 'wood', 3);
    drawer(s, [8, 35, 16, 5], 'wood', 3);
    oilLamp(s, 7, 28);
    s.grid(
      18,
      20,
      'rr...rr .rrrrr. rwwkwwr rwwkwwr rwwkkwr rwwwwwr .rrrrr. .r...r.',
      key({ barn: '...r', white: 'k....w' }),
    );
  });

export const trunk = (): Img =>
  piece(64, 40, (s) => {
    s.form(box(5, 21, 54, 16), 'teal', 1, { band: 0 }).form(
      union(box(5, 11, 54, 11), limb(4, 9, 11, 55, 11)),
      'teal',
      2,
      { drop: 1 },
    );
    for (const x of [12, 48]) board(s, [x, 7, 4, 30], 'wood', 3).shade(box(x, 22, 4, 15));
    s.form(box(29, 20, 6, 7), 'honey', 4, { band: 1 }).rect(31, 23, 2, 2, 'honey', 0);
    for (const x of [5, 55]) s.form(box(x, 33, 4, 4), 'honey', 3, { band: 1 });
    s.form(box(21, 5, 22, 11), 'barn', 4, {
      edge: 1,
      drop: 2,
      texture: (x, y) => -Number(x % 6 < 2) - Number(y % 5 === 0),
    });
  });

export const basket = (): Img =>
  piece(32, 38, (s) => {
    s.fill(oval(16, 15, 12, 5), 'wax', 2)
      .form(oval(12, 13, 7, 5), 'white', 4, { edge: 2 })
      .form(oval(21, 13, 6, 4), 'water', 3, { edge: 1 })
      .form(
        where(union(poly(4, 15, 28, 15, 25, 32, 7, 32), oval(16, 32, 9, 3)), (x, y) => !oval(16, 14, 11, 4)(x, y)),
        'wax',
        4,
        {
          band: 3,
          texture: (x, y) => -(((x >> 2) + (y >> 1)) & 1),
        },
      )
      .form(limb(1.6, 11, 16, 10, 24, 13, 25), 'barn', 4, { band: 1, edge: 1 });
  });
