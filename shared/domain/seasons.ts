import type { Materials } from './materials.ts';
import type { ScenerySeason } from './scenery-season.ts';

const BRIGHT_LEAF = ['leaf:0:1', 'grass:1:2', 'grass:4:6'];
const YOUNG_LEAF = ['leaf:0:1', 'grass:1', 'grass:3', 'grass:5', 'grass:6'];

const RUST = ['wood:1', 'wood:1:3', 'skinFair:2'];

const summer: Materials = {
  lawn: 'grass',
  hay: ['straw:0:1', 'straw:2', 'straw:3', 'straw:5:6', 'straw:6'],
  clover: ['straw:0:1', 'straw:2', 'straw:3', 'straw:3:4', 'straw:5'],
  oak: 'leaf',
  maple: BRIGHT_LEAF,
  willow: YOUNG_LEAF,
  apple: 'leaf',
  redbud: BRIGHT_LEAF,
  shrub: 'leaf',
  redbush: 'leaf',
  moss: ['leaf:1', 'straw:1', 'grass:2', 'straw:2', 'grass:3'],
  stem: 'leaf',
  corn: BRIGHT_LEAF,
  pine: ['leaf:0', 'leaf:0:1', 'teal:1', 'grass:1:3'],
  path: 'soil',
  gravel: ['soil:0:2', 'soil:3', 'soil:4', 'soil:5', 'wax:6'],
  brick: ['barn:1', 'wood:1', 'skinFair:1', 'skinFair:2', 'skinFair:3', 'skinFair:4'],
  paver: ['barn:1', 'wood:1:2', 'skinFair:1:3'],
  roof: 'wood',
  slate: 'stone',
  tin: 'stone',
  rust: RUST,
  rustyTin: RUST,
  farBark: ['shadow:1', 'shadow:1:2', 'stone:3'],
  concrete: ['stone:2:3', 'stone:4', 'white:3', 'white:4', 'white:5'],
  limestone: ['soil:1:2', 'soil:3', 'soil:4', 'soil:5', 'wax:6'],
  glass: 'water',
  curtain: 'wax',
  lamp: 'honey',
  petal: 'bloom',
  gold: 'honey',
};

const spring: Materials = {
  ...summer,
  apple: BRIGHT_LEAF,
  stem: BRIGHT_LEAF,
  shrub: BRIGHT_LEAF,
  redbud: ['bloom:1', 'bloom:2', 'bloom:3', 'bloom:3', 'bloom:4:5'],
};

const fall: Materials = {
  ...summer,
  lawn: 'straw',
  path: ['soil:0', 'soil:0:4'],
  oak: 'autumn',
  maple: 'honey',
  willow: ['straw:0:4', 'honey:5:6'],
  apple: ['leaf:0', 'leaf:1', 'straw:1:3', 'honey:4:5'],
  redbud: 'honey',
  redbush: ['barn', 'autumn:5'],
  shrub: ['leaf:0', 'straw:1:4', 'honey:4:5'],
  stem: ['leaf:0', 'straw:0:5'],
  corn: ['soil', 'wax:6'],
  petal: ['bloom:0:1', 'bloom:1:4'],
};

const winter: Materials = {
  ...summer,
  lawn: ['stone:3', 'snow:1', 'snow:2', 'snow:3', 'snow:4', 'snow:4'],

  stem: ['soil:0', 'soil', 'wax:6'],
  corn: ['soil', 'wax:6'],
};

const DEAD_LEAF = ['soil:0', 'soil:0:2', 'soil:2:3'];

/** Fall's ground with the colour gone out of it, under winter's trees. */
const bare: Materials = {
  ...winter,
  lawn: ['soil:0', 'soil:1', 'straw:1', 'straw:2', 'straw:2', 'soil:3', 'soil:4'],
  hay: ['soil:0:1', 'straw:1:2', 'soil:3:4'],
  clover: ['soil:0:1', 'straw:1:2', 'straw:2:3'],
  path: ['soil:0', 'soil:0:4'],
  shrub: ['leaf:0:2', 'straw:1:3'],
  redbush: DEAD_LEAF,
  oak: DEAD_LEAF,
  maple: DEAD_LEAF,
  willow: DEAD_LEAF,
  apple: DEAD_LEAF,
  redbud: DEAD_LEAF,
};

/** The colours that the materials of the indexed sheets take in each season. */
export const SEASON_MATERIALS: Readonly<Record<ScenerySeason, Materials>> = { spring, summer, fall, winter, bare };
