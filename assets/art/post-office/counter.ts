import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';
import { note, print } from '../rooms/hangings.ts';
import { board, doors, panel, piece } from '../rooms/joinery.ts';

const BRASS = key({ honey: 'k.oayY', wax: '.......w' });
const BOX_DOOR =
  'YYYYYYYYYYa Yykkkkkkkyo Yyk_____kyo Yyk_____kyo Yyyyyyyyyyo YyyyYYoyyyo YyyyYkoyayo Yyyyoooyyyo aoooooooooo';

export const boxes = (): Img =>
  piece(128, 98, (s) => {
    board(s, [2, 8, 124, 89], 'wood', 2);
    board(s, [1, 2, 126, 9], 'wood', 3, 2);
    print(s, 'LOCK BOXES', 64, 4, 'honey', 5);
    for (let i = 0; i < 60; i++) {
      const hasMail = hash(i, 3) < 0.35;
      s.grid(5 + (i % 10) * 12, 14 + Math.floor(i / 10) * 10, BOX_DOOR, {
        ...BRASS,
        _: hasMail ? ['wax', 7] : ['wood', 1],
      });
    }
    board(s, [1, 74, 126, 3], 'wood', 4, 2);
    for (const x of [6, 46, 86]) panel(s, [x, 81, 36, 12], 'wood', 2);
  });

export const sortingCase = (): Img =>
  piece(160, 62, (s) => {
    board(s, [2, 2, 156, 59], 'wood', 3);
    for (let i = 0; i < 45; i++) {
      const [x, y] = [6 + (i % 15) * 10, 7 + Math.floor(i / 15) * 10];
      s.rect(x, y, 8, 8, 'wood', (_, j) => Number(j > y + 1));
      if (hash(i, 1) < 0.6)
        s.form(
          poly(x + 1, y + 8, x + 3, y + 2, x + 7, y + 3, x + 6, y + 8),
          ['white', 'wax', 'white', 'water'][i % 4]!,
          5,
          { band: 1 },
        );
    }
    board(s, [1, 37, 158, 5], 'wood', 4, 2);
    for (const x of [6, 56, 106]) doors(s, [x, 45, 48, 13], 'wood', 3);
  });

function grille(s: Img, left: number, word: string): void {
  for (let x = left + 6; x < left + 46; x += 5) s.rect(x, 8, 2, 26, 'honey', (i) => 4 - 2 * (i - x));
  for (const x of [left, left + 46])
    board(s, [x, 4, 4, 32], 'wood', 3).form(oval(x + 2, 4, 2.4), 'honey', 4, { band: 1 });
  s.form(box(left + 4, 6, 42, 9), 'water', 1, { band: 0, rim: 0 });
  print(s, word, left + 25, 8, 'honey', 5);
}

/** The wicket in the middle is left open, so that the clerk is seen. */
export const counter = (): Img =>
  piece(160, 84, (s) => {
    board(s, [2, 54, 156, 29], 'wood', 3);
    for (const x of [7, 32, 108, 133]) panel(s, [x, 61, 20, 16], 'wood', 3);
    board(s, [2, 80, 156, 3], 'stone', 2);
    s.form(box(1, 34, 158, 22), 'white', 4, { drop: 2, texture: (x, y) => -Number((x + y * 2) % 37 === 0 || y > 52) });
    grille(s, 2, 'STAMPS');
    grille(s, 108, 'PARCELS');
    s.form(box(60, 62, 40, 14), 'honey', 4, { edge: 1, band: 1 }).rect(65, 71, 30, 2, 'honey', 0);
    print(s, 'LETTERS', 80, 64, 'honey', 1);
    s.rect(66, 40, 28, 11, 'leaf', 2);
    note(s, [74, 41, 12, 8]);
    s.rect(12, 40, 18, 10, 'barn', (x, y) => (x % 3 === 0 || y % 3 === 0 ? 5 : 3));
    for (const x of [38, 45]) s.grid(x, 39, '.oo. .oo. .ko. .ko. oooo kkkk', key({ wood: 'k.o' }));
    s.form(box(124, 40, 20, 10), 'teal', 2, { edge: 0, band: 1, drop: 2 })
      .fill(oval(134, 45, 3.4), 'wax', 7)
      .px(134, 44, 'barn', 3)
      .form(box(121, 37, 26, 3), 'stone', 4, { edge: 1, band: 0 });
  });
