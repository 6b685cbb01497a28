import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { VIGNETTES } from '../county/vignettes.ts';
import { letter } from '../land/lettering.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly, where } from '../paint/shapes.ts';
import { pasture } from '../pause/pasture.ts';
import { sleepingCat, strawHat } from '../pause/porch.ts';
import { place } from '../ui/backdrops/furnishing.ts';

function poster(w: number, h: number, paper: readonly [string, number], heading: string, ink: string): Img {
  const s = new Img(w, h).form(box(1, 1, w - 2, h - 2), ...paper, { band: 1, rim: 0, edge: paper[1] - 3 });
  return letter(s, heading, w >> 1, 9, { hand: 'plain', ink: [ink, 2] });
}

function smallPrint(s: Img, top: number, lines: number): Img {
  for (let y = top; y < top + lines * 4; y += 4)
    for (let x = 9; x < s.w - 9 - hash(y) * 14; x++) if (hash(x >> 1, y) > 0.18) s.px(x, y, 'stone', 3);
  return s;
}

/** Slips to tear off, of which some have gone. */
function fringed(s: Img): Img {
  for (let x = 1; x < s.w - 4; x += 9) {
    s.rect(x + 8, s.h - 16, 1, 16, null, 0).rect(x + 4, s.h - 13, 1, 9, 'stone', 3);
    if (hash(x, s.w) > 0.65) s.rect(x - 1, s.h - 15, 9, 15, null, 0);
  }
  return s;
}

function outing(heading: string, venue: 'fairgrounds' | 'cedar-bend', paper: readonly [string, number]): Img {
  const picture = new Img(54, 44);
  VIGNETTES[venue](picture);
  const s = poster(92, 96, paper, heading, 'barn').stamp(pasture(80, 56, 32, heading.length), 6, 21);
  return smallPrint(s.stamp(picture, 19, 30), 82, 3);
}

function pie(): Img {
  const s = poster(76, 66, ['teal', 4], 'PIE SUPPER', 'barn');
  s.form(poly(13, 38, 63, 38, 56, 49, 20, 49), 'stone', 4, { edge: 1 });
  s.form(oval(38, 35, 26, 10), 'wax', 4, { edge: 1, texture: (x) => -Number(x % 4 === 0) });
  s.fill(
    where(oval(38, 34, 21, 7), (x, y) => (x + y * 2) % 9 > 2 && (x - y * 2 + 90) % 9 > 2),
    'barn',
    3,
  );
  return smallPrint(s, 55, 2);
}

const seeds = (): Img =>
  flyingBee(
    flowerBed(poster(96, 78, ['wax', 7], 'SEED SWAP', 'leaf'), 15, 84, 72, () => 46),
    78,
    18,
  );

/** What is always on the corkboard, under any errands. */
export function pinPosters(board: Img): void {
  const found = smallPrint(poster(64, 62, ['bloom', 4], 'FOUND', 'water').stamp(strawHat(), 9, 22), 48, 3);
  const cat = poster(73, 90, ['white', 5], 'NOT LOST', 'barn').stamp(sleepingCat(), 12, 21);
  for (const [sheet, x, y] of [
    [outing('COUNTY FAIR', 'fairgrounds', ['honey', 5]), 70, 70],
    [pie(), 184, 82],
    [seeds(), 290, 72],
    [fringed(smallPrint(cat, 62, 3)), 410, 84],
    [
      fringed(
        smallPrint(poster(64, 72, ['grass', 6], 'EGGS', 'water'), 44, 3)
          .ball(26, 31, 6, 8, 'soil', 3, 5)
          .ball(38, 32, 6, 8, 'white', 3, 5),
      ),
      80,
      222,
    ],
    [found, 196, 254],
    [smallPrint(poster(78, 54, ['water', 5], 'HAY WANTED', 'barn'), 23, 7), 296, 248],
    [outing('SATURDAYS', 'cedar-bend', ['wax', 7]), 398, 230],
  ] as const) {
    const middle = x + (sheet.w >> 1);
    place(board, sheet, x, y, 2).form(oval(middle, y + 3, 2.6), x % 4 ? 'barn' : 'teal', 3, {
      edge: 0,
      band: 1,
      drop: 2,
    });
  }
}
