import { letter } from '../land/lettering.ts';
import { Img } from '../paint/img.ts';
import { box, limb, oval, poly, union } from '../paint/shapes.ts';
import { panel } from '../rooms/joinery.ts';
import { place, sack } from '../ui/backdrops/furnishing.ts';
import { bar, grain } from '../ui/woodwork.ts';

function parcel(w: number, h: number, ramp: string, tone: number): Img {
  const middle = w >> 1;
  return new Img(w + 2, h + 6)
    .form(box(1, 5, w, h), ramp, tone, { band: 3 })
    .rect(1, 5 + (h >> 1), w, 1, 'wax', 7)
    .rect(middle, 5, 1, h, 'wax', 7)
    .form(union(oval(middle - 3, 3.5, 3, 2), oval(middle + 4, 3.5, 3, 2)), 'wax', 6, { band: 1 })
    .form(box(w - 10, 8, 5, 6), 'barn', 4, { band: 1 })
    .rect(4, h - 3, middle - 6, 5, 'white', 5)
    .rect(5, h - 1, middle - 9, 1, 'stone', 3)
    .outline(1, 0);
}

const envelope = (): Img =>
  new Img(24, 17)
    .form(box(1, 1, 22, 15), 'white', 5, { band: 1 })
    .line('white', 2, 1, 1, 11, 9, 22, 1)
    .ball(11.5, 9.5, 2.2, 2.2, 'barn', 3, 5)
    .outline(1, 1);

function letterSlot(words: string): Img {
  const s = new Img(62, 28).form(box(1, 1, 60, 26), 'honey', 4, { edge: 0 });
  s.form(limb(2.5, 9, 19, 53, 19), 'shadow', 0, { band: 0 });
  s.fill(poly(30, 17, 48, 17, 47, 24, 31, 22), 'white', 5);
  return letter(s, words, 31, 5, { hand: 'plain', ink: ['honey', 0] });
}

/** The front of June's counter, and the mail that waits against it. */
export function counterFront(s: Img): void {
  s.rect(448, 224, 272, 176, 'wood', (x, y) => 3 + Math.min(0, grain(y / 2, x)));
  for (const [i, words] of ['LOCAL', 'COUNTY', 'AIR MAIL'].entries()) {
    const left = 458 + i * 74;
    panel(s, [left, 236, 68, 122], 'wood', 2);
    panel(s, [left + 1, 237, 66, 120], 'wood', 2);
    place(s, letterSlot(words), left + 3, 286, 2);
  }
  bar(s.shade(box(448, 224, 272, 6)), 448, 366, 274, 36, 2);
  for (const [x, y] of [
    [626, 318],
    [636, 321],
  ] as const)
    place(s, envelope(), x, y, 1);
  place(s, sack('water', 2), 624, 326);
  place(s, parcel(50, 28, 'soil', 4), 464, 348);
  place(s, parcel(36, 20, 'teal', 3), 470, 323);
  place(s, parcel(38, 22, 'soil', 3), 520, 354);
  place(s, envelope(), 592, 364, 2);
}
