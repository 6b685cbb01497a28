import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';
import { board, type Rect } from '../rooms/joinery.ts';
import { DADO, FLOOR_TOP, wainscot, WALL_TOP } from '../rooms/walls.ts';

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

function chimney(s: Img): void {
  const brick = (x: number, y: number): number => {
    const along = x + ((y / 5) & 1) * 5;
    if (y % 5 === 4 || along % 10 === 9) return 1;
    const firing = hash(Math.floor(along / 10), Math.floor(y / 5), 4);
    return 3 + Number(firing > 0.65) - Number(firing < 0.15) + Number(y % 5 === 0 && along % 10 < 5 && firing < 0.65);
  };
  s.shade(box(382, WALL_TOP, 4, FLOOR_TOP - WALL_TOP))
    .rect(322, WALL_TOP, 60, FLOOR_TOP - WALL_TOP, 'barn', brick)
    .shade(box(322, WALL_TOP, 60, 4))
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
  papered(s, [32, WALL_TOP, 224, DADO - WALL_TOP], KITCHEN);
  papered(s, [256, WALL_TOP, 224, DADO - WALL_TOP], PARLOUR);
  papered(s, [512, WALL_TOP, 128, DADO - WALL_TOP], BEDROOM);
  wainscot(s, 32, 224, 'teal', 3);
  wainscot(s, 256, 224, 'wood', 3);
  wainscot(s, 512, 128, 'white', 4);
  board(s, [253, WALL_TOP, 6, FLOOR_TOP - WALL_TOP], 'wood', 3, 2);
  chimney(s);
  // The end of the wall between the parlour and the bedroom.
  s.shade(box(512, 160, 5, 66));
  papered(s, [480, 160, 32, 64], PARLOUR);
  board(s, [480, 217, 32, 7], 'wood', 2, 4);
  for (const x of [480, 509]) board(s, [x, 160, 3, 64], 'wood', 3);
}

/** The wall between the parlour and the bedroom, on either side of its doorway. */
export const PARTITIONS: Rect[] = [
  [480, WALL_TOP, 32, 148],
  [480, 288, 32, 96],
];
