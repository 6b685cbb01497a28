import { Img, key } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { box, union } from '../paint/shapes.ts';
import { hexagon } from '../ui/controls.ts';
import { bar, nail } from '../ui/woodwork.ts';
import { rowEmblems } from './emblems.ts';
import { clock, geranium, honeyJars, radio, spectacles, television, typewriter } from './keepsakes.ts';
import { chairSide, sampler, windowSide } from './parlour.ts';

const SPRIG = key({ bloom: '...ab', honey: '....c', teal: '..g' });

function wallpaper(): Img {
  const img = new Img(48, 40).rect(0, 0, 48, 40, 'teal', 3);
  for (const x of [0, 24])
    img.rect(x, 0, 4, 40, 'teal', 4).rect(x + 1, 0, 2, 40, 'teal', (_, y) => (y % 4 < 2 ? 3 : 4));
  const sprig = '..b.b.. .bbbba. ..bca.. .baaaa. ..aga.. g..g..g gg.g.gg .ggggg. ...g...';
  return img.grid(11, 5, sprig, SPRIG).grid(35, 25, sprig, SPRIG);
}

function shelf(): Img {
  const img = bar(new Img(96, 9), 1, 1, 94, 7, 4).rect(1, 1, 94, 2, 'wood', 5);
  for (const x of [4, 90]) nail(img, x, 4);
  return img;
}

/** A cell of comb in brass or bone, ridged for the thumb. */
function knob(ramp: string, tone: number): Img {
  const img = new Img(16, 18).form(hexagon(8, 9, 7, 8), ramp, tone);
  for (const x of [5, 8]) img.rect(x + 1, 6, 1, 6, ramp, tone - 2).rect(x + 2, 6, 1, 6, ramp, tone + 1);
  return img.outline(0, 0);
}

/** A radio's push-button, with a lamp at its left end. */
function pushButton(down: boolean): Img {
  const [ramp, tone] = down ? (['honey', 4] as const) : (['wax', 6] as const);
  const top = down ? 3 : 1;
  const face = (y: number, height: number) => union(box(2, y, 20, height), box(1, y + 1, 22, height - 2));
  return new Img(24, 18)
    .fill(face(3, 14), ramp, tone - 3)
    .form(face(top, 13), ramp, tone, { band: 1 })
    .outline(0, 0);
}

/** A dent in the wax, for a key to sit in. */
const socket = (): Img =>
  new Img(12, 10).fill(union(box(1, 0, 10, 10), box(0, 1, 12, 8)), 'wax', (x, y) =>
    y === 9 || x === 11 ? 7 : y === 0 || x === 0 ? 3 : y === 1 ? 4 : 5,
  );

const lamp = (on: boolean): Img =>
  new Img(8, 8)
    .ball(4, 4, 3, 3, on ? 'barn' : 'wax', on ? 3 : 2, on ? 5 : 4)
    .px(3, 2, 'wax', on ? 7 : 5)
    .outline(1, 1);

const PAGES = { sound: radio, display: television, game: clock, access: spectacles, controls: typewriter };

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    ...Object.fromEntries(
      Object.entries(PAGES).flatMap(([page, paint]) => [
        [page, paint(false)],
        [`${page}-on`, paint(true)],
      ]),
    ),
    ...rowEmblems(),
    'window-side': windowSide(),
    'chair-side': chairSide(),
    'sampler-sound': sampler(['timber-creek', 'cedar-bend', 'river-bottom']),
    'sampler-display': sampler(['shed', 'farmhouse', 'home']),
    'sampler-game': sampler(['feed-supply', 'fairgrounds', 'diner']),
    'sampler-access': sampler(['library', 'community-garden', 'grange-hall']),
    geranium: geranium(),
    jars: honeyJars(),
    wallpaper: wallpaper(),
    shelf: shelf(),
    knob: knob('wax', 5),
    'knob-on': knob('honey', 4),
    'push-up': pushButton(false),
    'push-down': pushButton(true),
    socket: socket(),
    lamp: lamp(false),
    'lamp-on': lamp(true),
  }),
};
