import { Img, key, type Key } from '../paint/img.ts';
import { oval } from '../paint/shapes.ts';

const BEE = key({ white: '...v.w', honey: '...o.y', shadow: 'k' });

const flier = (rows: string): Img => new Img(7, 5).grid(0, 0, rows, BEE).anchor(3, 3);
const walker = (rows: string): Img => new Img(4, 2).grid(0, 0, rows, BEE).anchor(2, 1);

/** Bees face east. */
export const paintBees = (): Record<string, Img> => ({
  'bee/0': flier('..ww... ..www.. .yykyk. kyykykk .ookok.'),
  'bee/1': flier('....... .wwwv.. .yykyk. kyykykk .ookok.'),
  'bee-far/0': flier('....... ..ww... .ykyk.. .okokk. .......'),
  'bee-far/1': flier('....... .wv.... .ykyk.. .okokk. .......'),
  'bee-walking/0': walker('ykyk okok'),
  'bee-walking/1': walker('ywyk okok'),
  'firefly-halo': new Img(9, 9).fill(oval(4.5, 4.5, 4.5), 'grass', 6).anchor(4, 4),
  firefly: new Img(3, 3).grid(0, 0, '.g. gyg .g.', key({ grass: '......g', wax: '.......y' })).anchor(1, 1),
});

const WINGBEATS = [
  'kk...kk kookook kowkwok .kokok. ..k.k..',
  '.k...k. .kokok. .kwkwk. .kokok. ..k.k..',
  '...k... ..kok.. ..kok.. ..kok.. ...k...',
  '.k...k. .kokok. .kwkwk. .kokok. ..k.k..',
];

const BUTTERFLIES: Record<string, Key> = {
  monarch: { k: ['autumn', 0], o: ['autumn', 4], w: ['autumn', 5] },
  sulphur: { k: ['honey', 2], o: ['honey', 5], w: ['honey', 6] },
  white: { k: ['white', 1], o: ['white', 5], w: ['white', 4] },
};

export const paintButterflies = (): Record<string, Img> =>
  Object.fromEntries(
    Object.entries(BUTTERFLIES).flatMap(([name, paints]) =>
      WINGBEATS.map((rows, i) => [`butterfly-${name}/${i}`, new Img(7, 5).grid(0, 0, rows, paints).anchor(3, 2)]),
    ),
  );
