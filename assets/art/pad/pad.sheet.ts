import { Img } from '../paint/img.ts';
import { box, oval, poly, type Shape, union } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';

const MARKS = {
  A: '..##.. .####. ##..## ##..## ###### ##..## ##..##',
  B: '#####. ##..## ##..## #####. ##..## ##..## #####.',
  X: '##..## ##..## .####. ..##.. .####. ##..## ##..##',
  Y: '##..## ##..## ##..## .####. ..##.. ..##.. ..##..',
  cross: '##....## ###..### .######. ..####.. ..####.. .######. ###..### ##....##',
  circle: '..####.. .##..##. ##....## #......# #......# ##....## .##..##. ..####..',
  square: '######## #......# #......# #......# #......# #......# #......# ########',
  triangle: '...##... ...##... ..#..#.. ..#..#.. .#....#. .#....#. ########',
  view: '#####... #...#... #..##### ####...# ...#...# ...#####',
  menu: '######## ........ ######## ........ ########',
  share: '#..##..# #..##..# .#.##.#. .#.##.#.',
} as const;

const SMALL: Record<string, string> = {
  L: '#... #... #... #... #... ####',
  R: '###. #..# #..# ###. #.#. #..#',
  B: '###. #..# ###. #..# #..# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#.. ..#..',
  S: '.### #... .##. ...# ...# ###.',
  1: '.#. ##. .#. .#. .#. ###',
  2: '###. ...# ..#. .#.. #... ####',
  3: '###. ...# .##. ...# ...# ###.',
};

const WAYS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] } as const;
const SIZE = 16;

type Ink = readonly [ramp: string, step: number];
const CHALK: Ink = ['wax', 7];

/** Dark plastic, lit along its top and standing on a darker edge. */
function moulded(shape: Shape): Img {
  const step = (x: number, y: number): number => (!shape(x, y - 1) ? 3 : shape(x, y + 1) ? 1 : 0);
  return new Img(SIZE, SIZE).fill(shape, 'stone', step).outline(0, 0);
}

function marked(img: Img, mark: string, ink: Ink, [dx, dy] = [0, 0]): Img {
  const rows = mark.split(' ');
  return img.grid(((SIZE - rows[0]!.length) >> 1) + dx, ((SIZE - rows.length) >> 1) + dy, mark, { '#': ink });
}

/** Small letters side by side, as one mark. */
const word = (text: string): string =>
  Array.from({ length: 6 }, (_, row) =>
    text
      .split('')
      .map((letter) => SMALL[letter]!.split(' ')[row])
      .join('.'),
  ).join(' ');

const face = (mark: string, ink: Ink): Img => marked(moulded(oval(8, 8, 7.2)), mark, ink);
const bumper = (text: string): Img =>
  marked(moulded(union(box(1, 5, 14, 8), box(2, 4, 12, 1), box(3, 3, 10, 1))), word(text), CHALK);
const trigger = (text: string): Img =>
  marked(moulded(poly(4, 1, 12, 1, 15, 5, 15, 15, 1, 15, 1, 5)), word(text), ['honey', 5], [0, 1]);
const pill = (mark: string): Img => marked(moulded(union(box(1, 5, 14, 6), box(2, 3, 12, 10))), mark, CHALK);

function dpad([dx, dy]: readonly [number, number]): Img {
  // Paler than the buttons, so that the cross shows on a dark plaque.
  return moulded(union(box(5, 1, 6, 14), box(1, 5, 14, 6)))
    .fill(union(box(6, 2, 4, 12), box(2, 6, 12, 4)), 'stone', 3)
    .rect(6 + dx * 4, 6 + dy * 4, 4, 4, 'honey', 5);
}

function stick(side: string, [dx, dy]: readonly [number, number]): Img {
  const img = marked(moulded(oval(8, 8, 7.2)), word(side), CHALK, [-dx, -dy]);
  const [x, y] = [8 + dx * 4, 8 + dy * 4];
  return img.fill(poly(x - dy * 3.6, y - dx * 3.6, x + dx * 3.6, y + dy * 3.6, x + dy * 3.6, y + dx * 3.6), 'honey', 5);
}

function keyboard(): Img {
  const img = new Img(SIZE, SIZE).rect(1, 3, 14, 10, 'wood', (_, y) => (y === 12 ? 1 : 2));
  for (let x = 2; x < 14; x += 3) img.rect(x, 4, 2, 2, 'wax', 7).rect(x + 1, 7, 2, 2, 'wax', 6);
  return img.rect(4, 10, 8, 1, 'wax', 6).outline(0, 0);
}

/** A pad with its plug pulled out. */
function unplugged(): Img {
  const body = union(
    box(14, 18, 36, 16),
    oval(14, 30, 11, 12),
    oval(50, 30, 11, 12),
    oval(10, 38, 7, 8),
    oval(54, 38, 7, 8),
  );
  const img = new Img(64, 48).fill(body, 'wax', (x, y) =>
    !body(x, y + 3) ? 3 : !body(x + 2, y + 1) ? 4 : body(x - 1, y - 2) ? 6 : 7,
  );
  img
    .fill(union(box(12, 24, 4, 12), box(8, 28, 12, 4)), 'stone', 1)
    .rect(25, 25, 5, 2, 'stone', 2)
    .rect(34, 25, 5, 2, 'stone', 2);
  img.ball(50, 25, 2.4, 2.4, 'honey', 3, 5).ball(55, 30, 2.4, 2.4, 'barn', 3, 5);
  img.ball(50, 35, 2.4, 2.4, 'grass', 2, 5).ball(45, 30, 2.4, 2.4, 'water', 2, 4);
  img.rect(29, 18, 6, 2, 'stone', 0).rect(30, 11, 4, 3, 'white', 3).rect(29, 6, 6, 5, 'stone', 2);
  return img.line('stone', 3, 32, 5, 33, 3, 37, 2, 43, 4, 49, 6, 55, 5, 60, 2).outline(0, 0);
}

const shared = (): [string, Img][] =>
  Object.entries(WAYS).flatMap(([way, towards]): [string, Img][] => [
    [`Pad${way}`, dpad(towards)],
    [`Stick${way}`, stick('L', towards)],
    [`Aim${way}`, stick('R', towards)],
  ]);

const family = (name: string, glyphs: Record<string, Img>): [string, Img][] =>
  Object.entries(glyphs).map(([button, img]) => [`${name}-Pad${button}`, img]);

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    keyboard: keyboard(),
    unplugged: unplugged(),
    ...Object.fromEntries([
      ...shared(),
      ...family('xbox', {
        A: face(MARKS.A, ['grass', 5]),
        B: face(MARKS.B, ['barn', 5]),
        X: face(MARKS.X, ['water', 4]),
        Y: face(MARKS.Y, ['honey', 5]),
        LB: bumper('LB'),
        RB: bumper('RB'),
        LT: trigger('LT'),
        RT: trigger('RT'),
        Select: pill(MARKS.view),
        Start: pill(MARKS.menu),
        LS: face(word('LS'), CHALK),
        RS: face(word('RS'), CHALK),
      }),
      ...family('playstation', {
        A: face(MARKS.cross, ['water', 4]),
        B: face(MARKS.circle, ['barn', 5]),
        X: face(MARKS.square, ['bloom', 4]),
        Y: face(MARKS.triangle, ['teal', 4]),
        LB: bumper('L1'),
        RB: bumper('R1'),
        LT: trigger('L2'),
        RT: trigger('R2'),
        Select: pill(MARKS.share),
        Start: pill(MARKS.menu),
        LS: face(word('L3'), CHALK),
        RS: face(word('R3'), CHALK),
      }),
    ]),
  }),
};
