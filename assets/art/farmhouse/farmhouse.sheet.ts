import { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { basket, bed, drawers, nightstand, trunk } from './bedroom.ts';
import { paintGround } from './ground.ts';
import { cat, FIRE_FRAMES, stove, woodbox } from './hearth.ts';
import { bench, coatStand, crates, dresser, icebox, range, sink, supers } from './kitchen.ts';
import { litShade, nightPanes } from './night.ts';
import { armchair, bookshelf, desk, fern, lamp } from './parlour.ts';
import { checkers, rocker, sewingMachine, stores } from './pastimes.ts';
import { chair, kitchenFrames, table } from './table.ts';

const frames = (name: string, count: number, paint: (frame: number) => Img): Record<string, Img> =>
  Object.fromEntries(Array.from({ length: count }, (_, frame) => [`${name}/${frame}`, paint(frame)]));

export const sheet: Sheet = {
  output: 'indexed',
  paint() {
    const still = {
      icebox,
      sink,
      dresser,
      table,
      supers,
      crates,
      bench,
      bookshelf,
      woodbox,
      desk,
      armchair,
      lamp,
      fern,
      drawers,
      nightstand,
      bed,
      trunk,
      basket,
      checkers,
      rocker,
      stores,
    };
    const sprites: Record<string, Img> = {
      ...Object.fromEntries(Object.entries(still).map(([name, paint]) => [name, paint()])),
      'sewing-machine': sewingMachine(),
      // By day the panes are part of the ground.
      panes: new Img(1, 1),
      'coat-stand': coatStand(),
      'chair-left': chair(false),
      'chair-right': chair(true),
      'kitchen-frames': kitchenFrames(),
      ...frames('range', 4, range),
      ...frames('stove', FIRE_FRAMES, stove),
      ...frames('cat', 12, cat),
    };
    const ground = paintGround((sprite) => {
      const picture = sprites[sprite] ?? sprites[`${sprite}/0`];
      if (!picture) throw new Error(`The farmhouse has a prop called "${sprite}", and nothing paints it`);
      return picture;
    });
    return { ...sprites, ground, 'panes.glow': nightPanes(ground), 'lamp.glow': litShade(lamp()) };
  },
};
