import { key } from '../paint/img.ts';
import type { Look } from './look.ts';

/** The back of a garment: a is the cloth, A its light and d its fold, and l is whatever is worn below. */
const BACK = `aaaaAAAAAAaaaa AAaaaaaaaaaaaa Aaaaaaaaaaaaaa aaaaaaaaaaaaaa adddddddddddda aaaaaaaaaaaaaa aaaaaaaaaaaaaa aaaaaaaaaaaaaa
  aaaaaaaaaaaaaa aaadaaaaaadaaa aadaaaaaaaadaa aaaaaaaaaaaaaa dddddddddddddd llllllllllllll llllllllllllll llllllllllllll`;

export const harwick: Look = {
  build: { legs: 19, trunk: 14, shoulders: 6, paunch: 0, stoop: 0 },
  stance: 'easy',
  skin: 'skinDeep',
  eyes: ['honey', 1],
  hair: { cut: 'bobbed', colour: 'raven' },
  features: [],
  hat: { kind: 'bucket', paint: ['wax', 5] },
  carries: 'clipboard',
  bag: 'satchel',
  work: 'gesture',
  clothes: {
    front: `aaaAwwwwwwAaaa AAaAwwwwwwAaaa AaaaAwwwwAaaaa aaaaawwwwaayaa addddwwwwddydd aaaaawwwwaaaaa aaaaawwwwaaaaa aaaaawwwwaaaaa
      addddwwwwdddda aaAaawwwwaaAaa aaaaawwwwaaaaa aaaaawwwwaaaaa dddddllllddddd llllllllllllll llllllllllllll llllllllllllll`,
    back: BACK,
    paints: key({ autumn: '...daA', white: '....w', honey: '......y', water: '.l' }),
    sleeves: ['white', 4],
    trousers: ['water', 1],
    cuffs: ['leaf', 2],
    boots: ['leaf', 2],
  },
};

export const darlene: Look = {
  build: { legs: 18, trunk: 14, shoulders: 5.5, paunch: 0, stoop: 0 },
  stance: 'clasped',
  skin: 'skinFair',
  eyes: ['stone', 3],
  hair: { cut: 'swept', colour: 'silver', worn: 'topknot' },
  features: ['spectacles'],
  work: 'gesture',
  clothes: {
    front: `aaaawwwwwwaaaa AAaawwyywwaaaa AaaaAwwwwAaaaa aaaaaAwwAaaaaa aaaaaaAAaaaaaa aaaaaaawaaaaaa aaaaaaadaaaaaa aaaaaaawaaaaaa
      aaaaaaadaaaaaa adddaaawaaddda aaaaaaadaaaaaa aaaaaaaaaaaaaa dddddddddddddd llllllllllllll llllllllllllll llllllllllllll`,
    back: BACK,
    paints: key({ bloom: 'daA', white: '.....w', honey: '....y', stone: '...l' }),
    sleeves: ['bloom', 1],
    trousers: ['stone', 2],
    cuffs: ['stone', 2],
    boots: ['stone', 1],
    skirt: ['stone', 3],
    longSkirt: true,
  },
};

export const walt: Look = {
  build: { legs: 18, trunk: 18, shoulders: 10, paunch: 1.4, stoop: 1 },
  stance: 'folded',
  skin: 'skinFair',
  eyes: ['water', 3],
  hair: { cut: 'tousled', colour: 'grizzled' },
  features: [],
  hat: { kind: 'stockman', paint: ['wax', 5] },
  work: 'gesture',
  clothes: {
    front: `aaacccwwcccaaa AAacccwwcccaaa AaaaccwwccaaaA aaaaacwwcaaaaa aaaaaadzaaaaaa aaaaaadzaaddda aaaaaadzaaaaaa aaaaaadzaaaaaa
      aaaaaadzaaaaaa aadaaadzaaadaa adaaaadzaaaada aaaaaadzaaaaaa dddddddddddddd llllllllllllll llllllllllllll llllllllllllll`,
    back: BACK.replace('aaaaAAAAAAaaaa', 'aaaccccccccaaa'),
    paints: key({ wood: '.cdaAz', water: '..l.w' }),
    sleeves: ['wood', 3],
    trousers: ['water', 2],
    cuffs: ['water', 2],
    boots: ['soil', 1],
  },
};

export const kacey: Look = {
  build: { legs: 20, trunk: 13, shoulders: 6, paunch: 0, stoop: 0 },
  stance: 'akimbo',
  skin: 'skinFair',
  eyes: ['water', 3],
  hair: { cut: 'swept', colour: 'flaxen', worn: 'high-tail' },
  features: [],
  carries: 'spade',
  work: 'gesture',
  clothes: {
    front: `aaaAAssssAAaaa AAaaAAssAAaaaa Aaaaayaayaaaaa aaaaayaayaaaaa aaaaaaaaaaaaaa aaayyyyyyyyaaa aaayayyayayaaa aaaaaaaaaaaaaa
      aaaaaaaaaaaaaa aaaddddddddaaa aadaaaaaaaadaa aaaaaaaaaaaaaa dddddddddddddd llllllllllllll llllllllllllll llllllllllllll`,
    back: BACK,
    paints: key({ barn: '..daA', honey: '.....y', skinFair: '...s', water: '....l' }),
    sleeves: ['barn', 3],
    rolled: true,
    trousers: ['water', 4],
    cuffs: ['water', 5],
    boots: ['wood', 3],
  },
};

export const silas: Look = {
  build: { legs: 19, trunk: 14, shoulders: 6, paunch: 0, stoop: 7 },
  stance: 'strolling',
  skin: 'skinTan',
  eyes: ['stone', 3],
  hair: { cut: 'fringe', colour: 'silver' },
  features: [],
  carries: 'toolbox',
  work: 'gesture',
  clothes: {
    front: `aaapaaaaaapaaa AAapaaaaaapaaa AaapaaaaaapaaA aaaPPPPPPPPaaa aaapppppyppaaa aaappoooyopaaa aaappppppppaaa aappppppppppaa
      pppppppppppppp oooooooooooooo pppppppppppppp ppooopppooorpp pppppppppppppp pppppppppppppp pppppppppppppp pppppppppppppp`,
    back: BACK,
    paints: key({ stone: '..ldaA', wax: '...opP', honey: '....y', barn: '....r' }),
    sleeves: ['stone', 4],
    rolled: true,
    trousers: ['stone', 2],
    cuffs: ['stone', 3],
    boots: ['wood', 2],
    apron: ['wax', 4],
  },
};

export const lloyd: Look = {
  build: { legs: 20, trunk: 15, shoulders: 7, paunch: 0.5, stoop: 2 },
  stance: 'braces',
  skin: 'skinFair',
  eyes: ['leaf', 3],
  hair: { cut: 'tousled', colour: 'silver' },
  features: ['beard'],
  hat: { kind: 'campaign', paint: ['soil', 2] },
  carries: 'staff',
  bag: 'rucksack',
  work: 'gesture',
  clothes: {
    front: `aasAAwwwwAAsaa AAsaAAwwAAasaa AasaaaAAaaasaa aasaaaadaaasaa aasddaayaddsaa aasaaaadaaasaa aaaaaaayaaaaaa aaaaaaadaaaaaa
      aaaaaaayaaaaaa adddaaadaaddda aaaaaaadaaaaaa aaaaaaadaaaaaa dddddddddddddd llllllllllllll llllllllllllll llllllllllllll`,
    back: BACK,
    paints: key({ leaf: '.daA', wax: '......w', wood: '...s', honey: '....y', straw: '..l' }),
    sleeves: ['leaf', 2],
    trousers: ['straw', 2],
    cuffs: ['barn', 4],
    boots: ['wood', 2],
  },
};
