import type { PlaceMap } from './place.ts';
import { sceneryOf } from './scenery.ts';

const terrain = [
  'WWWWWWWWWWWWWW~~WWWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWW~~~WWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWWW~~WWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWWW~~WWWWWWWWWWWWWWWWWWWWW',
  'WWWWWW###################WWWWWWWWWWWWW',
  'WWWWWW###################WWWWWWWWWWWWW',
  'WWWWWW###################WWWWWWWWWWWWW',
  'WWWWW,,,,,,,,~~~~~~,,,,,,,,,,,,,,WWWWW',
  'WWWW,,,,,,,,,~~~~~~~,,,,,,,,,,,,,,,WWW',
  'WWW,,,,,,,,,,,~~~~~~,,,,,,,,,,,,,,,,WW',
  'WWW,,,,,,,,,,,,,~~~,,,,,,,,ooooooo,,WW',
  'WW,,,,,,,,,,,,,oodddoo,,,,,ooooooo,,WW',
  'WW,,,......,,,,,,,~~~,,,,,,,::,,,,,,WW',
  'WW,,........,,,,,,,~~~,,,,,,,:,:::::::',
  'WW,,........,,,,,,,~~~,,,,,,,:::::::::',
  'WW,,........,,,,,,,~~~,,,,,,:::,,,,,WW',
  'WW,,........,,,,,,~~~~,,,,,::,,,,,,,WW',
  'WWW,,......,,,,,,,~~~,,,,:::,,,,,,,,WW',
  'WWW,,,,,,,,:::::::ddd::::::,,,,,,,,WWW',
  ':::::::::::::,,,,~~~~,,,,,,,,,,,,,WWWW',
  ':::::::,,,,,,,,,~~~~,,,,,,,,,,,,,WWWWW',
  'WWW,,,,,,,,,,,,~~~~,,,,,,,,,,,,,WWWWWW',
  'WWWWW,,,,,,,,,~~~~,,,,,,,,,,,,,WWWWWWW',
  'WWWWWWWW,,,,,,~~~,,,,,,,,,,,WWWWWWWWWW',
  'WWWWWWWWWWWWW~~~~WWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWW~~~~WWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWW~~~~WWWWWWWWWWWWWWWWWWWW',
];

export const timberCreek: PlaceMap = {
  id: 'timber-creek',
  indoors: false,
  terrain,
  props: sceneryOf(terrain),
  exits: [
    { area: { x: 37, y: 13, w: 1, h: 2 }, to: 'county-road', spot: 'from-timber-creek' },
    { area: { x: 0, y: 19, w: 1, h: 2 }, to: 'river-bottom', spot: 'from-timber-creek' },
  ],
  spots: { 'from-county-road': { x: 35, y: 13 }, 'from-river-bottom': { x: 2, y: 19 } },
  fixtures: {},
  hiveStands: [],
  meadows: [
    { x: 4, y: 12, w: 9, h: 6 },
    { x: 22, y: 12, w: 5, h: 4 },
    { x: 22, y: 20, w: 6, h: 3 },
  ],
  ambience: [],
};
