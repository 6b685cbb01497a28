import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';
import { board, panel, type Rect } from './joinery.ts';

const FLOOR_TOP = 96;
const PAPER_TOP = 12;
const DADO = 68;
const BEAM = 10;

interface Paper {
  ramp: string;
  step: number;
  motif: string;
}

const MOTIF = key({ barn: '.....r', leaf: '....g', teal: '..tT', water: '...b', white: '.....w', honey: '....y' });
const KITCHEN: Paper = { ramp: 'wax', step: 6, motif: '.r. ryr .r. g.g .g.' };
const PARLOUR: Paper = { ramp: 'teal', step: 2, motif: '.T. T.T .T. ... .T.' };
const BEDROOM: Paper = { ramp: 'snow', step: 2, motif: '.w. wyw .w. .b. b..' };

function papered(s: Img, [left, top, w, h]: Rect, { ramp, step, motif }: Paper): void {
  s.rect(left, top, w, h, ramp, (x, y) => step - Number(y < top + 4 || (x % 16 === 0 && y % 4 < 3)));
  for (let x = left + 7; x < left + w - 3; x += 16) {
    for (let y = top + 7 + (x & 16) / 2; y < top + h - 5; y += 16) s.grid(x, y, motif, MOTIF);
  }
}

function wainscot(s: Img, left: number, w: number, ramp: string, step: number): void {
  s.rect(left, DADO, w, FLOOR_TOP - DADO, ramp, (x) => step - Number(ramp !== 'wood' && x % 5 === 0));
  if (ramp === 'wood') for (let x = left + 3; x < left + w - 12; x += 16) panel(s, [x, DADO + 7, 11, 13], ramp, step);
  board(s, [left, DADO, w, 3], ramp, step + 1, 1);
  board(s, [left, FLOOR_TOP - 5, w, 5], ramp, step - 1);
}

function chimney(s: Img): void {
  const brick = (x: number, y: number): number => {
    const along = x + ((y / 5) & 1) * 5;
    if (y % 5 === 4 || along % 10 === 9) return 1;
    const firing = hash(Math.floor(along / 10), Math.floor(y / 5), 4);
    return 3 + Number(firing > 0.65) - Number(firing < 0.15) + Number(y % 5 === 0 && along % 10 < 5 && firing < 0.65);
  };
  s.shade(box(382, PAPER_TOP, 4, FLOOR_TOP - PAPER_TOP))
    .rect(322, PAPER_TOP, 60, FLOOR_TOP - PAPER_TOP, 'barn', brick)
    .shade(box(322, PAPER_TOP, 60, 4))
    .rect(320, FLOOR_TOP, 64, 36, 'stone', (x, y) =>
      (x + ((y / 12) & 1) * 8) % 16 === 0 || y % 12 === 11 ? 2 : hash(x >> 3, y >> 2) < 0.15 ? 4 : 3,
    );
  board(s, [319, 48, 66, 4], 'wood', 4, 3);
  for (const x of [326, 374])
    s.grid(
      x,
      33,
      '.y. yYy .k. www wwv wwv wwv wwv wwv wwv wwv .a. .a. aya aaa',
      key({ honey: 'k..ayY', wax: '.....vw' }),
    );
}

export function paintBackWall(s: Img): void {
  papered(s, [32, PAPER_TOP, 224, DADO - PAPER_TOP], KITCHEN);
  papered(s, [256, PAPER_TOP, 224, DADO - PAPER_TOP], PARLOUR);
  papered(s, [512, PAPER_TOP, 128, DADO - PAPER_TOP], BEDROOM);
  wainscot(s, 32, 224, 'teal', 3);
  wainscot(s, 256, 224, 'wood', 3);
  wainscot(s, 512, 128, 'white', 4);
  board(s, [253, PAPER_TOP, 6, FLOOR_TOP - PAPER_TOP], 'wood', 3, 2);
  chimney(s);
  // The end of the wall between the parlour and the bedroom.
  papered(s, [480, 160, 32, 64], PARLOUR);
  board(s, [480, 217, 32, 7], 'wood', 2, 4);
  for (const x of [480, 509]) board(s, [x, 160, 3, 64], 'wood', 3);
}

/** The walls, cut through as in a doll's house, with a gap for the front door. */
const WALL_TOPS: Rect[] = [
  [32 - BEAM, PAPER_TOP - BEAM, 608 + 2 * BEAM, BEAM],
  [32 - BEAM, PAPER_TOP, BEAM, 372],
  [640, PAPER_TOP, BEAM, 372],
  [32 - BEAM, 384, 224 + BEAM, BEAM],
  [320, 384, 320 + BEAM, BEAM],
  [256 - BEAM, 384, BEAM, 30],
  [320, 384, BEAM, 30],
  [480, PAPER_TOP, 32, 148],
  [480, 288, 32, 96],
];

export function paintWallTops(s: Img): void {
  const solid = new Set(
    WALL_TOPS.flatMap(([x, y, w, h]) =>
      Array.from({ length: w * h }, (_, i) => (y + Math.floor(i / w)) * s.w + x + (i % w)),
    ),
  );
  const inside = (x: number, y: number, by: number): boolean =>
    [-by, by].every((i) => [-by, by].every((j) => solid.has((y + j) * s.w + x + i)));
  for (const top of WALL_TOPS) {
    s.rect(...top, 'wood', (x, y) => {
      if (!inside(x, y, 1)) return 0;
      if (!inside(x, y, 2)) return inside(x - 1, y - 1, 1) ? 1 : 3;
      if (!inside(x, y, 5)) return 2;
      return inside(x, y, 6) && (x + y) % 8 > 0 ? 1 : 0;
    });
  }
}
