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
  'WWW,,.......................::..................WW',
  'WW^^............:...........::.........,,,,,,,,,WW',
  'WW....ooo.......:......ooo:::.........,,,,,,,,^^WW',
  'WW..............:......::::.*****....,,,,,,,,,,,WW',
  'WW..............::....::...++++++.^^,,,,,,,,,,,,WW',
  'WW...............:::.::...........,^^,,,,,,,,,,,WW',
  'WW^^........****...:::..ooooo....,,,,,,,,,,,,,,,WW',
  'WW^,,.......*****...::oooooo..,,,,,,,,,,,,,,,,,^WW',
  'WW,,,,,.............::.....,,,,,,,,,,,,,,,,,,,,,WW',
  'WW,,,,,,,,......****.::....,,,,,,,,,,,,,,,,,,,,WWW',
  'WW,,,~~~~,,..........::.**.,,,,,,,,,,,,^^,,,,,,WWW',
  'WW,,~~~~~~~,oo........::****,,,,,,,,,,,,^,,,,,,WWW',
  'WW,~~~~~~~~,++++..+++.::.....,,,,,,,,,,,,,,,,,,,WW',
  'WW,,~~~~~~~,+fffffff+.::::::.....,,,,,,,,,,,,,,,WW',
  'WW,,,,~~~~,^+fffffff..::...::::::,,,:::::::::,,,WW',
  'WWW,,,,,,,,^+fffffff.::.........:::::,,,,,,,,,,,WW',
  'WWW^^,,,,,^^+fffffff+::.....****..^^^.,,^^^^,,,,WW',
  'WWW,,,,,,,,,+,......+::....=====================WW',
  'WWWWWWWWW===========.%%%.....^^....^^^........^...',
  'WWWWWWWWWWWWW......%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%',
  'WWWWWWWWWWWWWWWWWWW.%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%',
  'WWWWWWWWWWWWWWWWW,================================',
  'WWWWWWWWWWWWWWWWWWcccccccccccccccccccccccccccccccc',
  'WWWWWWWWWWWWWWWWWWcccccccccccccccccccccccccccccccc',
];

const fixtures = {
  bench: { x: 12, y: 20, w: 2, h: 1 },
  extractor: { x: 23, y: 11, w: 3, h: 1 },
  'porch-package': { x: 17, y: 13, w: 1, h: 1 },
  'dead-hives': { x: 32, y: 10, w: 2, h: 1 },
  shed: { x: 27, y: 7, w: 4, h: 4 },
  mailbox: { x: 20, y: 28, w: 1, h: 1 },
  signpost: { x: 44, y: 28, w: 1, h: 1 },
  'honey-stand': { x: 25, y: 27, w: 2, h: 1 },
};

const hiveStands = [
  [25, 16],
  [27, 16],
  [29, 16],
  [31, 17],
  [33, 16],
  [35, 17],
  [29, 19],
  [26, 19],
  [31, 20],
  [33, 19],
  [35, 20],
  [37, 19],
  [30, 22],
  [33, 22],
  [36, 22],
  [38, 21],
].map(([x, y]) => ({ x: x!, y: y! }));

const beds = tilesOf(terrain, 'bed');

const farmhouse = [
  { ...decor('house', 16.5, 10.5), blocks: { x: 10, y: 7, w: 10, h: 3 } },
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
  { ...solid('rocking-chair', 19, 11), x: 19.1, y: 11.5 },
];

const yard = [
  filling('shed', fixtures.shed),
  filling('extractor', fixtures.extractor),
  filling('dead-hives', fixtures['dead-hives']),
  filling('bench', fixtures.bench),
  filling('mailbox', fixtures.mailbox),
  filling('signpost', fixtures.signpost),
  filling('honey-stand', fixtures['honey-stand']),
  solid('honey-house', 42, 21, 4, 3),
  solid('windmill', 35, 10),
  solid('woodpile', 20, 9, 2, 1),
  solid('washing', 6, 15, 4, 1),
  solid('coop', 6, 10, 2, 2),
  solid('chopping-block', 21, 10),
  solid('birdbath', 18, 17),
  solid('birdhouse', 23, 19),
  solid('wheelbarrow', 17, 27, 2, 1),
  solid('scarecrow', 14, 24),
  solid('squash-0', 13, 26),
  solid('squash-1', 14, 26),
  solid('squash-2', 19, 23),
  solid('tractor', 39, 9, 3, 1),
  solid('hay-bale', 43, 9, 2, 1),
  solid('hay-bale', 45, 10, 2, 1),
  solid('orchard-crates', 44, 15),
  solid('ledge', 4, 8, 3, 1),
  solid('log', 6, 26, 2, 1),
  solid('rocks-0', 25, 22),
  solid('rocks-1', 39, 28),
  solid('rocks-2', 10, 20),
  solid('rocks-1', 3, 23),
  solid('rocks-1', 41, 19),
  solid('rocks-0', 9, 10),
  solid('barrel', 46, 23),
  solid('shrub-1', 31, 10),
  solid('shrub-0', 26, 10),
];

const pond = [
  decor('rowboat', 9.7, 22.9),
  { ...decor('lily-pads', 6.9, 24.6), flat: true },
  { ...decor('lily-pads', 5.6, 23.2), flat: true },
  { ...decor('glints-0', 7.4, 22.4), flat: true },
  { ...decor('glints-1', 7.8, 24), flat: true },
  decor('cattails-0', 4.3, 21.6),
  decor('cattails-1', 3.7, 22.3),
  decor('cattails-1', 8.8, 20.6),
  decor('cattails-0', 9.2, 24.9),
  decor('cattails-1', 8.5, 25.2),
];

const trees = [
  solid('swing-oak', 23, 9),
  solid('willow', 4, 19),
  solid('maple', 33, 7),
  solid('elm', 38, 26),
  solid('redbud', 10, 18),
  solid('redbud', 46, 26),

  solid('birch', 4, 13),

  solid('spruce', 9, 8),

  solid('forsythia', 20, 20),
  solid('forsythia', 33, 14),
  solid('lilac', 41, 23),
];

const orchard = [
  { y: 13, xs: [39, 43] },
  { y: 15, xs: [46] },
  { y: 17, xs: [38, 42] },
  { y: 19, xs: [46] },
]
  .flatMap(({ y, xs }) => xs.map((x) => ({ x, y })))
  .map(({ x, y }, i) => solid(`apple-${i % 3}`, x, y));

export const home: PlaceMap = {
  id: 'home',
  indoors: false,
  terrain,
  props: [
    ...sceneryOf(terrain),
    ...farmhouse,
    ...yard,
    ...pond,
    ...trees,
    ...orchard,
    ...planted(
      beds.filter(({ y }) => y === 13),
      numbered('sunflowers', 3),
      0.05,
    ),
    ...planted(
      beds.filter(({ y }) => y > 13),
      numbered('perennial', 8),
      0.08,
    ),
    // A stand's tile cannot be walked on, so wild flowers hold it until a hive hides them.
    ...planted(hiveStands.slice(2), numbered('tussock', 6), 0.03).map((prop) => ({ ...prop, y: prop.y - 0.2 })),
  ],
  exits: [
    { area: { x: 16, y: 10, w: 1, h: 1 }, to: 'farmhouse', spot: 'from-home' },
    { area: { x: 49, y: 28, w: 1, h: 3 }, to: 'cedar-bend', spot: 'from-home' },
  ],
  spots: {
    start: { x: 20, y: 13 },
    'from-shed': { x: 29, y: 11 },
    'from-farmhouse': { x: 16, y: 12 },
    'from-cedar-bend': { x: 47, y: 29 },
    'bob-yard': { x: 22, y: 13 },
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
    { kind: 'flowers', x: 31, y: 12.5 },
    { kind: 'flowers', x: 31, y: 26 },
    { kind: 'flowers', x: 35, y: 20 },
  ],
};
