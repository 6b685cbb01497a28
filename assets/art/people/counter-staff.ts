import { key } from '../paint/img.ts';
import type { Look } from './look.ts';

export const june: Look = {
  build: { legs: 20, trunk: 14, shoulders: 6, paunch: 0, stoop: 0 },
  stance: 'clasped',
  skin: 'skinTan',
  eyes: ['wood', 1],
  hair: { cut: 'bobbed', colour: 'raven' },
  features: [],
  work: 'gesture',
  clothes: {
    front: `bbbbwwRRwwbbbb bbNNwwRRwwNNbb bNNnbwRrwbnnnb bNNnnbRrbnnnnb bNnnnnrbnnnnnb bnnnnnnnnnyynb nnnnnnnynnyynn nnnnnnnmnnnnnn
      nnnnnnnynnnnnn nmmmnnnmnnmmmn nnnnnnnynnnnnn nnnnnnnmnnnnnn mmmmmmmmmmmmmm nnnnnnnnnnnnnn nnnnnnnnnnnnnn nnnnnnnnnnnnnn`,
    back: `bbbbwwwwwwbbbb bbNNwwwwwwNNbb bNNnnnnnnnnnnb bNnnnnnnnnnnnb bnnnnnnnnnnnnb bnnnnnnnnnnnnb nnnnnnnnnnnnnn nnnnnnnnnnnnnn
      nnnnnnnnnnnnnn nnnmmmmmmmmnnn nnnnnnnnnnnnnn nnnnnnnnnnnnnn mmmmmmmmmmmmmm nnnnnnnnnnnnnn nnnnnnnnnnnnnn nnnnnnnnnnnnnn`,
    paints: key({ water: '.mnNb', white: '.....w', barn: '...rR', honey: '.....y' }),
    sleeves: ['water', 4],
    rolled: true,
    trousers: ['stone', 3],
    cuffs: ['stone', 3],
    boots: ['stone', 1],
    skirt: ['water', 2],
  },
};

export const agnes: Look = {
  build: { legs: 15, trunk: 13, shoulders: 7, paunch: 1.6, stoop: 0 },
  stance: 'easy',
  skin: 'skinFair',
  eyes: ['leaf', 2],
  hair: { cut: 'swept', colour: 'copper', worn: 'beehive' },
  features: ['spectacles'],
  work: 'gesture',
  clothes: {
    front: `pppwwwsswwwppp PPpwwwsswwwppp PPppwwsswwpppp Pppppwppwppppp pppppppwppwwpp ppppppppppwwpp pppppppwpppppp ppoopppppoooop
      pppppppwpppppp pppppppppppppp wwwwwwwwwwwwww pppwwwwwwwwppp pppwwwwwwwwppp pppwwwwwwwwppp pppwwwwwwwwppp pppwwwwwwwwppp`,
    back: `pppwwwwwwwwppp PPpwwwwwwwwppp PPpppppppppppp Pppppppppppppp pppppppppppppp pppppppppppppp pppppppppppppp pppppppppppppp
      pppppppppppppp ppppwwppwwpppp wwwwwwwwwwwwww ppppwwppwwpppp pppppppppppppp pppppppppppppp pppppppppppppp pppppppppppppp`,
    paints: key({ teal: '..opP', white: '.....w', skinFair: '...s' }),
    sleeves: ['teal', 3],
    rolled: true,
    trousers: ['skinFair', 3],
    cuffs: ['skinFair', 3],
    boots: ['white', 4],
    skirt: ['teal', 3],
    apron: ['white', 5],
  },
};
