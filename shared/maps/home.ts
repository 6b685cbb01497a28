import type { PlaceMap } from './place.ts';
import { decor, filling, numbered, planted, sceneryOf, solid } from './scenery.ts';
import { tilesOf } from './terrain.ts';

const terrain = [
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWccccccccccccc',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWccccccccccccc',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWccccccccccccc',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWccccccccccccc',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWccccccccccccc',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW=ccccccccccccc',
  'WWWWWWWWWWWWWWWWWWWWW.....WWWWWWWW..=ccccccccccccc',
  'WWWW,,,,,...........................=ccccccccccccc',
  'WWW,,,,,............................==============',
  'WWW,,,,.........................................WW',
  'WWW,,...........................................WW',
  'WW,,........................::.........,,,,,,,,,WW',
  'WW..............:.......ooo:::..****..,,,,,,,,,,WW',
  'WW..............:......:::::.........,,,,,,,,,,,WW',
  'WW..............::....::............,,,,,,,,,,,,WW',
  'WW...............:::.::...........,,,,,,,,,,,,,,WW',
  'WW..........****...:::..ooooo....,,,,,,,,,,,,,,,WW',
  'WW,,,.......****....::ooooooo.,,,,,,,,,,,,,,,,,,WW',
  'WW,,,,,..............:.....,,,,,,,,,,,,,,,,,,,,,WW',
  'WW,,,,,,,,.......***.:.....,,,,,,,,,,,,,,,,,,,,WWW',
  'WW,,,~~~~,,..........::....,,,,,,,,,,,,,,,,,,,,WWW',
  'WW,,~~~~~~~,.........::.***.,,,,,,,,,,,,,,,,,,,WWW',
  'WW,~~~~~~~~,..........:.****.,,,,,,,,,,,,,,,,,,,WW',
  'WW,,~~~~~~~,..........:.......,,,,,,,,,,,,,,,,,,WW',
  'WW,,,,~~~~,,.........::..........,,,,,,,,,,,,,,,WW',
  'WWW,,,,,,,,,.........::.............,,,,,,,,,,,,WW',
  'WWW,,,,,,,,,,........::.....******....,,,,,,,,,,WW',
  'WWW,,,,,,,,,,,.......::....=====================WW',
  'WWWWWWWWW===========.%%%..........................',
  'WWWWWWWWWWWWW......%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%',
  'WWWWWWWWWWWWWWW.....%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%',
  'WWWWWWWWWWWWWWWWW,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,',
  'WWWWWWWWWWWWWWWWWWcccccccccccccccccccccccccccccccc',
  'WWWWWWWWWWWWWWWWWWcccccccccccccccccccccccccccccccc',
];

const fixtures = {
  bench: { x: 12, y: 20, w: 2, h: 1 },
  extractor: { x: 24, y: 11, w: 3, h: 1 },
  'porch-package': { x: 17, y: 13, w: 1, h: 1 },
  'dead-hives': { x: 31, y: 10, w: 2, h: 1 },
  shed: { x: 27, y: 7, w: 4, h: 4 },
  mailbox: { x: 20, y: 28, w: 1, h: 1 },
  signpost: { x: 44, y: 28, w: 1, h: 1 },
  'honey-stand': { x: 24, y: 27, w: 2, h: 1 },
};

const standRow = (y: number, ...xs: number[]) => xs.map((x) => ({ x, y }));
const hiveStands = [
  ...standRow(16, 25, 27, 29, 31, 33, 35),
  ...standRow(19, 28, 30, 32, 34, 36),
  ...standRow(22, 31, 33, 35, 37, 39),
];

const beds = tilesOf(terrain, 'bed');

const farmhouse = [
  { ...decor('house', 16.5, 11), blocks: { x: 10, y: 7, w: 10, h: 3 } },
  { ...decor('porch-west', 16.5, 11.95), blocks: { x: 10, y: 10, w: 6, h: 2 } },
  { ...decor('porch-east', 16.5, 11.95), blocks: { x: 17, y: 10, w: 3, h: 1 } },
  solid('lilac', 10, 12),
  solid('shrub-0', 11, 12),
  solid('peony', 12, 12),
  solid('shrub-1', 13, 12),
  solid('hydrangea', 14, 12),
  solid('flowerpots', 15, 12),
  solid('peony', 17, 12),
  solid('shrub-0', 18, 12),
  solid('hydrangea', 19, 12),
  solid('barrel', 20, 11),
];

const yard = [
  filling('shed', fixtures.shed),
  filling('extractor', fixtures.extractor),
  filling('dead-hives', fixtures['dead-hives']),
  filling('bench', fixtures.bench),
  filling('mailbox', fixtures.mailbox),
  filling('signpost', fixtures.signpost),
  filling('honey-stand', fixtures['honey-stand']),
  solid('honey-house', 42, 22, 4, 3),
  solid('windmill', 34, 9),
  solid('woodpile', 20, 9, 2, 1),
  solid('washing', 5, 15, 4, 1),
  solid('coop', 6, 10, 2, 2),
];

const trees = [
  solid('swing-oak', 23, 8),
  solid('willow', 3, 19),
  solid('maple', 38, 25),
  solid('apple-0', 39, 12),
  solid('apple-1', 43, 12),
  solid('apple-2', 46, 14),
  solid('apple-2', 38, 16),
  solid('apple-0', 42, 16),
  solid('apple-1', 45, 18),
];

export const home: PlaceMap = {
  id: 'home',
  indoors: false,
  terrain,
  props: [
    ...sceneryOf(terrain),
    ...farmhouse,
    ...yard,
    ...trees,
    ...planted(
      beds.filter(({ y }) => y === 12),
      numbered('sunflowers', 3),
      0.05,
    ),
    ...planted(
      beds.filter(({ y }) => y > 12),
      numbered('perennial', 8),
      0.08,
    ),
    // A stand's tile cannot be walked on, so wild flowers hold it until a hive hides them.
    ...planted(hiveStands.slice(2), numbered('tussock', 6), 0.03).map((prop) => ({ ...prop, y: prop.y - 0.2 })),
  ],
  exits: [
    { area: { x: 16, y: 10, w: 1, h: 1 }, to: 'farmhouse', spot: 'from-home' },
    { area: { x: 49, y: 28, w: 1, h: 4 }, to: 'cedar-bend', spot: 'from-home' },
  ],
  spots: {
    start: { x: 19, y: 14 },
    'from-farmhouse': { x: 16, y: 12 },
    'from-cedar-bend': { x: 47, y: 29 },
    'bob-yard': { x: 21, y: 13 },
    'bob-porch': { x: 18, y: 11 },
    'frank-call': { x: 14, y: 14 },
  },
  fixtures,
  hiveStands,
  ambience: [
    { kind: 'chimney', x: 17.9, y: 5.3 },
    { kind: 'lamp', x: 17.3, y: 9.6 },
    { kind: 'window', x: 11.7, y: 10.4 },
    { kind: 'window', x: 13.6, y: 10.4 },
    { kind: 'hens', x: 7.5, y: 13 },
    { kind: 'duck', x: 7.3, y: 22.5 },
    { kind: 'water', x: 7.3, y: 22.5 },
    { kind: 'flowers', x: 14, y: 16.5 },
    { kind: 'flowers', x: 26, y: 21.5 },
    { kind: 'flowers', x: 34, y: 11.5 },
    { kind: 'flowers', x: 31, y: 26 },
    { kind: 'flowers', x: 35, y: 20 },
  ],
};
