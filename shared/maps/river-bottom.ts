import type { PlaceMap } from './place.ts';
import { sceneryOf } from './scenery.ts';

const terrain = [
  'WWW~~~~~~~~~~~WWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWW~~~~~~~~~~~WWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWW~~~~~~~~~~~WWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWW~~~~~~~~~~~WWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWW~~~~~~~~~~~WWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WW~~~~~~~~~~~~########################WW',
  'WW~~~~~~~~~~~~########################WW',
  'WW~~~~~~~~~~~~,,,,,,,,,,,,,,,^^,,,,,^^WW',
  'WW~~~~~~~~~~~~,,,,,,,,,,,,,,,,,,,,,,,^WW',
  'WW~~~~~~~~~~~~~,,,,,,,,,,,,,,,,,,,,,,,WW',
  'WW~~~~~~~~~~~~~,,,,,,,,,,,,,,,,,,,,,,,WW',
  'WW~~~~~~~~~~~~~,,,,,,,,,,,,,,,,,,,,,,,WW',
  'WW~~~~~~~~~~~~,,,,:,,,,,,,,,,,,,,,,,,,WW',
  'WW~~~~~~~~~~nnnn,,:,,,,,,,,,,,,,,,,,,,WW',
  'WW~~~~~~~~nnnnnn,,:,,,,,,,,,,,,,::::::::',
  'WW~~~~~~~nnnnnnnn:::::,,,,,:::::::::::::',
  'WWW~~~~~~nnnnnnnn,,,,:::::::,,,,,,,,,,WW',
  'WWW~~~~~~nnnnnnn,,,,,,,,,,,,,,,,,,,,,^WW',
  'WWW~~~~~~~nnnnnn,,,,,,,,,,,,,,,,,,,^^^WW',
  'WWW~~~~~~~~nnnnn,,,,,,,,,,,,~~~~,,,,,,WW',
  'WWW~~~~~~~~~~nnn,,,,,,,,,,~~~~~~~~,,,,WW',
  'WWW~~~~~~~~~~~nn,,,,,,,,,~~~~~~~~~~,,,WW',
  'WWWW~~~~~~~~~~~,,,,,,,,,,~~~~~~~~~~,,,WW',
  'WWWW~~~~~~~~~~~~,,,,,,^,,,,~~~~~~~,,,WWW',
  'WWWW~~~~~~~~~~~~,,,,,^^^,,,,,,,,,,,,WWWW',
  'WWWWW~~~~~~~~~~~~WWWWWWWWWWWWWWWWWWWWWWW',
  'WWWWW~~~~~~~~~~~~WWWWWWWWWWWWWWWWWWWWWWW',
];

export const riverBottom: PlaceMap = {
  id: 'river-bottom',
  indoors: false,
  terrain,
  props: sceneryOf(terrain),
  exits: [{ area: { x: 39, y: 14, w: 1, h: 2 }, to: 'timber-creek', spot: 'from-river-bottom' }],
  spots: { 'from-timber-creek': { x: 37, y: 14 } },
  fixtures: {},
  hiveStands: [],
  meadows: [
    { x: 22, y: 8, w: 14, h: 6 },
    { x: 21, y: 17, w: 13, h: 2 },
    { x: 17, y: 17, w: 4, h: 6 },
  ],
  ambience: [],
};
