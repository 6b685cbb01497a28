import type { Materials } from '#shared/domain/materials.ts';

/** Every material has seven steps: outline, deep shade, shade, body, light, highlight and glint. */
const STEPS = {
  jet: 'shadow:0 shadow:0 shadow:0 shadow:1 shadow:2 stone:4 white:5',
  soot: 'shadow:0 shadow:0 shadow:0 shadow:1 shadow:2 shadow:2 stone:3',
  umber: 'shadow:0 shadow:0 soil:0 wood:1 wood:2 wood:3 wood:5',
  rust: 'shadow:0 barn:1 wood:1 honey:1 skinFair:1 skinFair:2 skinFair:4',
  amber: 'honey:0 honey:1 honey:2 honey:3 honey:4 honey:5 honey:6',
  onyx: 'shadow:0 shadow:0 soil:0 wood:1 stone:3 stone:4 white:5',
  gold: 'honey:1 honey:2 honey:3 honey:4 honey:5 honey:5 honey:6',
  yellow: 'honey:0 honey:2 honey:3 honey:4 honey:5 honey:5 white:5',
  orange: 'autumn:0 autumn:2 autumn:3 autumn:4 autumn:4 autumn:5 honey:6',
  tawny: 'soil:0 wood:1 wood:2 wood:3 wood:4 wood:5 wax:6',
  lemon: 'soil:1 soil:2 straw:3 straw:5 honey:5 honey:5 wax:6',
  buff: 'soil:0 soil:2 soil:3 soil:4 wax:5 wax:6 wax:7',
  ash: 'shadow:1 white:0 white:1 white:2 white:3 white:4 white:5',
  bronze: 'shadow:0 soil:0 straw:1 straw:1 straw:2 straw:4 straw:6',
  emerald: 'leaf:0 water:1 teal:1 leaf:3 grass:4 leaf:6 white:5',
  steel: 'shadow:0 shadow:0 water:1 water:1 water:2 water:3 teal:4',
  chestnut: 'shadow:0 shadow:0 barn:1 barn:1 barn:2 skinFair:1 skinFair:4',
  garnet: 'shadow:0 barn:1 barn:1 barn:2 barn:3 barn:4 skinFair:4',
  ivory: 'white:0 white:2 white:3 white:4 white:5 white:5 white:5',
  pink: 'bloom:1 bloom:2 bloom:3 bloom:3 bloom:4 bloom:4 bloom:5',
  violet: 'bloom:0 bloom:1 bloom:1 bloom:2 bloom:3 bloom:3 bloom:4',
  mauve: 'bloom:1 bloom:2 bloom:3 bloom:4 bloom:4 bloom:4 bloom:5',
  lilac: 'bloom:1 bloom:1 bloom:2 white:2 snow:2 snow:3 snow:4',
  blue: 'water:1 water:2 water:2 water:3 water:4 water:4 water:5',
  crimson: 'barn:2 barn:3 barn:4 barn:4 barn:5 barn:5 bloom:4',
  green: 'leaf:1 leaf:1 leaf:2 leaf:3 grass:2 leaf:4 leaf:5',
  lime: 'leaf:2 leaf:3 leaf:4 leaf:5 leaf:6 leaf:6 leaf:6',
  clear: 'white:1 white:2 white:3 snow:3 snow:3 white:5 white:5',
  tea: 'wood:2 wood:3 wood:4 wax:5 wax:6 wax:7 wax:7',
  smoke: 'shadow:0 soil:0 wood:1 wood:2 wood:3 wood:4 wood:5',
  cast: 'shadow:1',
} as const;

export type Material = keyof typeof STEPS;

export const MATERIALS: Materials = Object.fromEntries(
  Object.entries(STEPS).map(([material, steps]) => [material, steps.split(' ')]),
);

/** The flower shows through a wing, and through the shadow that the insect lays on it. */
export const OPACITY = { clear: 150, tea: 165, smoke: 205, cast: 70 };
