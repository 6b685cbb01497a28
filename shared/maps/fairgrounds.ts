import type { PlaceMap } from './place.ts';
import { decor, filling, numbered, planted, sceneryOf, solid } from './scenery.ts';
import { tilesOf } from './terrain.ts';

const terrain = [
  'WWWWWWWWWWWWWWWWWWWWWWWWWWW,,,,,,,,,,,,,',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWW,,,,,,,,,,,,,',
  'WWWWWWWWWWWWWWWWWWWWWWWWWW,,,,,,,,,,,,,,',
  'WWWWWWWWWWWWWWWWWWWWWWWWWW,,,,,,,,,,,,,,',
  'WWWWWWWWWWWWWWWWWWWWWWWWWW,,,,,,,,,,,,,,',
  'WWWWWWWWWWWWWWWWWWWWWWWWWW,,,,,,,,,,,,,,',
  'WWWWWWWWWWWWWWWWWWWWWWWWWW==============',
  'WWW........WWW........................hh',
  'WW....................................hh',
  'WW...........................oooooooo.hh',
  'WW...:::......****::::****....::::::..hW',
  'WW....::::::::::::::::::::::::::::....WW',
  'WW,.........::::::::::::::::::::......WW',
  'WW,...............::::...............,WW',
  'WW,...............::::...............,WW',
  'WW,..............::**::..............,WW',
  'WW,..............::**::::::::::::::..,WW',
  'WW,..ooooooo......::::...............,WW',
  'WW,.ooooooooo::::::::::..............,WW',
  'WW,.ooooooooo.....::::...............^WW',
  'WW^.ooooooooo.....::::..............,^WW',
  'WW^,.ooooooo..***.::::............,,,WWW',
  'WWW,,,............::::..........,,,^WWWW',
  'WWWW+++++++++++++.::::.++++++++++++WWWWW',
  'WWWWWWW^^,,,,,,,h.::::.h,,,,,,^^WWWWWWWW',
  'WWWWWWWWWW^^^,,^h.::::.h^,,^^WWWWWWWWWWW',
  'WWWWWWWWWWWWWWWWh.::::.hWWWWWWWWWWWWWWWW',
];

const fixtures = {
  'round-barn': { x: 3, y: 7, w: 7, h: 3 },
  'exhibition-hall': { x: 14, y: 7, w: 12, h: 3 },
  'ferris-wheel': { x: 30, y: 7, w: 6, h: 3 },
  'corn-dog-stand': { x: 24, y: 14, w: 4, h: 2 },
  'ticket-booth': { x: 23, y: 21, w: 2, h: 2 },
};

/** Each string of lights runs east from its pole to the next. */
const STRING_TILES = 5;
const strings = [
  { x: 26, y: 18 },
  { x: 31, y: 18 },
  { x: 12, y: 13 },
  { x: 17, y: 13 },
];
const lastPoles = strings
  .map(({ x, y }) => ({ x: x + STRING_TILES, y }))
  .filter((end) => !strings.some(({ x, y }) => x === end.x && y === end.y));

const grounds = [
  ...Object.entries(fixtures).map(([sprite, area]) => filling(sprite, area)),
  solid('grandstand', 4, 14, 8, 2),
  { ...decor('show-ring', 8.5, 22), blocks: { x: 4, y: 17, w: 9, h: 5 } },
  { ...decor('fair-arch', 20, 23.85), blocks: { x: 17, y: 23, w: 1, h: 1 } },
  { ...decor('planter-0', 22.5, 24.7), blocks: { x: 22, y: 23, w: 1, h: 2 } },
  solid('planter-1', 17, 24),
  solid('big-top', 31, 14, 5, 2),
  solid('high-striker', 29, 14),
  solid('prize-pig', 23, 18, 2, 1),
  decor('flagpole', 20, 16),
  solid('picnic-table-0', 27, 21, 2, 1),
  solid('lemonade-stand', 14, 16, 2, 1),
  decor('hay-bale', 28.6, 2.6),
  decor('hay-bale', 38.2, 4.4),
  decor('hay-bale', 37.4, 1.6),
  solid('goat', 10, 10),
  solid('picnic-table-1', 29, 19, 2, 1),
  solid('picnic-table-1', 34, 19, 2, 1),
  solid('fair-bench', 14, 19, 2, 1),
  solid('picnic-table-0', 32, 21, 2, 1),
  ...strings.map(({ x, y }) => solid('string-lights', x, y)),
  ...lastPoles.map(({ x, y }) => solid('light-pole', x, y)),
  ...[5, 9, 13, 27, 33].map((x, i) => decor(`pennant-${i % 3}`, x + 0.5, 23.7)),
  solid('hay-bale', 10, 9, 2, 1),
  solid('straw-bales', 2, 10, 2, 1),

  solid('barrel', 23, 15),
  solid('barrel', 12, 15),
  solid('fair-bench', 26, 10, 2, 1),
  solid('maple', 12, 8),
  solid('birch', 27, 8),
  solid('lilac', 37, 9),
  solid('hydrangea', 26, 22),
  solid('shrub-0', 13, 9),
  solid('shrub-1', 26, 9),
];

export const fairgrounds: PlaceMap = {
  id: 'fairgrounds',
  indoors: false,
  terrain,
  props: [...sceneryOf(terrain), ...grounds, ...planted(tilesOf(terrain, 'bed'), numbered('perennial', 8), 0.08)],
  exits: [{ area: { x: 17, y: 26, w: 6, h: 1 }, to: 'cedar-bend', spot: 'from-fairgrounds' }],
  spots: { 'from-cedar-bend': { x: 19, y: 24 } },
  fixtures,
  hiveStands: [],
  meadows: [
    { x: 23, y: 16, w: 15, h: 7 },
    { x: 13, y: 13, w: 5, h: 10 },
    { x: 2, y: 11, w: 2, h: 11 },
  ],
  ambience: [
    ...strings.map(({ x, y }) => ({ kind: 'lamp' as const, x: x + 3, y: y - 0.5 })),
    { kind: 'lamp', x: 20, y: 21.5 },
    { kind: 'lamp', x: 20, y: 8.4 },
    { kind: 'lamp', x: 33, y: 5.6 },
    { kind: 'lamp', x: 33, y: 8.6 },
    { kind: 'lamp', x: 26, y: 13.6 },
    { kind: 'lamp', x: 6.5, y: 8 },
    { kind: 'window', x: 16, y: 8.6 },
    { kind: 'window', x: 24, y: 8.6 },
    { kind: 'flowers', x: 20, y: 15.5 },
    { kind: 'flowers', x: 15.5, y: 21 },
  ],
};
