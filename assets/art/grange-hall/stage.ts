import { letter } from '../land/lettering.ts';
import { Img } from '../paint/img.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import { planks } from '../rooms/floors.ts';
import { print } from '../rooms/hangings.ts';
import { board, panel, piece } from '../rooms/joinery.ts';
import { landscape } from '../rooms/landscape.ts';

const ADVERTISEMENTS = [
  [40, 32, 'EAT AT', 'THE DINER', 'barn'],
  [40, 60, 'COAL', 'AND ICE', 'water'],
  [236, 32, 'FEED', 'AND SEED', 'leaf'],
  [236, 60, 'BARBER', 'NO WAIT', 'honey'],
] as const;

/** The painted drop: a covered bridge, between the cards of the shops that paid for it. */
function drop(s: Img): void {
  const view = landscape(140, 56, ['honey', 5]);
  view.fill(poly(74, 30, 80, 30, 92, 44, 118, 56, 58, 56, 72, 44), 'water', (x, y) => 3 + Number((x + y * 7) % 13 < 3));
  view
    .form(box(58, 29, 44, 12), 'barn', 4, { edge: 1, band: 1, texture: (x) => -Number(x % 4 === 0) })
    .form(poly(60, 23, 100, 23, 105, 30, 55, 30), 'stone', 3, { edge: 1, band: 1 });
  for (const x of [65, 77, 89]) view.rect(x, 33, 5, 3, 'barn', 0);
  s.rect(20, 20, 280, 72, 'wax', 5)
    .form(box(88, 29, 144, 60), 'honey', 3, { band: 1 })
    .stamp(view, 90, 31);
  for (const [x, y, first, second, ramp] of ADVERTISEMENTS) {
    s.form(box(x, y + 2, 44, 22), 'wax', 6, { band: 0, rim: 0 })
      .rect(x, y + 2, 44, 2, ramp, 3)
      .rect(x, y + 22, 44, 2, ramp, 3);
    print(print(s, first, x + 22, y + 7, ramp, 2), second, x + 22, y + 14, 'wood', 2);
  }
  board(s, [20, 90, 280, 3], 'wood', 2, 2);
}

const velvet = (x: number): number => [1, 0, 0, -1, -1, 0][x % 6]!;

export const stage = (): Img =>
  piece(320, 150, (s) => {
    s.rect(2, 92, 316, 36, 'wood', planks(80, 6, 3));
    drop(s);
    for (const [edge, side] of [
      [10, 1],
      [310, -1],
    ] as const) {
      const at = (reach: number): number => edge + side * reach;
      s.form(poly(edge, 14, at(34), 14, at(28), 50, at(14), 76, at(22), 106, edge, 106), 'barn', 3, {
        edge: 0,
        band: 1,
        drop: 3,
        texture: velvet,
      });
      s.rect(Math.min(edge, at(16)), 74, 16, 3, 'honey', 4);
    }
    const swags = where(box(10, 12, 300, 20), (x, y) => y < 21 + Math.abs(Math.sin(((x - 10) * Math.PI) / 30)) * 6);
    s.form(swags, 'barn', 3, { band: 0, drop: 3, texture: velvet }).each(
      swags,
      (x, y) => !swags(x, y + 2) && s.px(x, y, 'honey', 4 + (x & 1)),
    );
    for (const x of [1, 309]) board(s, [x, 12, 10, 98], 'white', 4).rect(x + 3, 18, 4, 86, 'white', (i) => 3 + (i & 1));
    board(s, [1, 1, 318, 13], 'white', 4, 2);
    letter(s, 'CEDAR BEND GRANGE', 160, 4, { hand: 'bold', ink: ['water', 2] });
    board(s, [2, 130, 316, 19], 'wood', 2);
    for (let x = 7; x < 310; x += 22) panel(s, [x, 135, 18, 10], 'wood', 2);
    board(s, [1, 127, 318, 4], 'wood', 4, 1);
    for (let x = 32; x < 300; x += 32) s.form(oval(x, 125, 4, 2.6), 'honey', 3, { edge: 1, band: 1 });
    // The lectern, with its gavel.
    s.form(poly(62, 98, 80, 98, 82, 121, 60, 121), 'wood', 2, { edge: 0, drop: 2 }).form(
      box(57, 88, 28, 11),
      'wood',
      4,
      { edge: 0 },
    );
    s.form(oval(71, 108, 4), 'honey', 4, { band: 1 })
      .rect(61, 90, 10, 7, 'white', 5)
      .rect(74, 93, 7, 1, 'wood', 1)
      .rect(79, 91, 3, 5, 'wood', 1);
  });

export function footlights(): Img {
  const s = new Img(320, 150).anchor(160, 150);
  for (let x = 32; x < 300; x += 32) s.fill(oval(x, 123, 3, 1.6), 'honey', 6);
  return s;
}
