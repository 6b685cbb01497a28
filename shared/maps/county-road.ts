import type { PlaceMap } from './place.ts';
import { sceneryOf } from './scenery.ts';

const terrain = [
  'WWWWWWWWWWWWWWWWWWWW=^%%^=cccccccccccc',
  'WWWWWWWWWWWWWWWWWWWW=^%%^=cccccccccccc',
  'WWWWWWWWWWWWWWWWWWWW=^%%^=cccccccccccc',
  'WWWWWWWWWWWWWWWWWWWW=,%%^=cccccccccccc',
  'WWWWWWWWWWWWWWWWWWWW=,%%,=cccccccccccc',
  'WWW.................^,%%,=cccccccccccc',
  'WWW++++++++.........^,%%,=cccccccccccc',
  'WW,+.................,%%,=============',
  'WW,+.................,%%,,^^,,,,,,,^^^',
  'WW,+.................,%%,,,,,,,,,,,,^^',
  'WW,+...:.............,%%,,,,,,,,,,,,^^',
  'WW,++++:.++...:.....^,%%,,,,,,,,,,,,^^',
  '^^^....::.....:...^^^%%%%,,,,,,,,^^^^^',
  '%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%',
  '%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%',
  '^^,,,,,,,,,,,,,,,,,,,%%%%,,,,,,,,,,,^^',
  'WW^^,,,^^####^^^,,,,,,%%,,,,,,,^^^^^^^',
  'WW,,,,,,,,~~,,^,,,,,,,::,,,^^^^^^^^^^^',
  'WW,,,,,,,,~~,,,,,,,,,,::,=============',
  'WW,,,,,,,~~~,,,,,,,,,,::,=vvvvvvooooov',
  'WW,,,,,,,dd,,,,,,,,,,,::,=vvvvvvooooov',
  'WW,,,,,,~~~,,,,,,,,,,,::,=vvvvvvooooov',
  'WWWW^,,,~~,,,,,,,,,^^,::,=vvvvvvooooov',
  'WWWWW^^~~~^^==========::==vvvvvvvvvvvv',
  'WWWWWW^~~~^^ccccccccc^::^=vvvvvvvvvvvv',
  'WWWWWW^~~^^^ccccccccc^::^=vvvvvvvvvvvv',
];

export const countyRoad: PlaceMap = {
  id: 'county-road',
  indoors: false,
  terrain,
  props: sceneryOf(terrain),
  exits: [
    { area: { x: 37, y: 13, w: 1, h: 2 }, to: 'home', spot: 'from-county-road' },
    { area: { x: 0, y: 13, w: 1, h: 2 }, to: 'timber-creek', spot: 'from-county-road' },
  ],
  spots: { 'from-home': { x: 35, y: 13 }, 'from-timber-creek': { x: 2, y: 13 }, 'from-harmon-farm': { x: 22, y: 2 } },
  fixtures: {},
  hiveStands: [],
  meadows: [
    { x: 13, y: 18, w: 8, h: 4 },
    { x: 2, y: 17, w: 5, h: 5 },
    { x: 26, y: 11, w: 7, h: 2 },
    { x: 25, y: 15, w: 6, h: 2 },
    { x: 17, y: 6, w: 3, h: 5 },
  ],
  ambience: [],
};
