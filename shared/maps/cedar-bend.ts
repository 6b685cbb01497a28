import type { PlaceMap } from './place.ts';
import { decor, filling, numbered, planted, sceneryOf, solid } from './scenery.ts';
import { tilesOf } from './terrain.ts';

const terrain = [
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'W%%%%%........................WWWWWWWWWW',
  'W%%%%%................................WW',
  'W%%%%%................................WW',
  'W%%%%%ssssssssssssssssssssssss....ss..WW',
  'W%%%%%ssssssssssssssssssssssssssssssshWW',
  '==%%%%ssssssssssssssssssssssssssssssshWW',
  '%%%%bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhWW',
  '%%%%bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhWW',
  '%%%%bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbhWW',
  '===.ssssssssssssssssssssssssssssssssshWW',
  'WW..***ppppppppppppppppp........****..WW',
  'WW.....ppppppppppppppppp..............WW',
  'WW.....ppppppppppppppppp..............WW',
  'WW.....pppppppppppppppppp.............WW',
  'WW.......pppppppppppppppp.............WW',
  'WWW.....................pppppp.....~~~~~',
  'WWW............................~~~~~~~~~',
  'WWWWW~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
  '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
  '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~',
];

const fixtures = {
  'frank-stall': { x: 10, y: 18, w: 3, h: 1 },
  'supply-counter': { x: 9, y: 10, w: 3, h: 1 },
  'diner-door': { x: 18, y: 9, w: 1, h: 1 },
  'post-office-door': { x: 23, y: 9, w: 1, h: 1 },
  'grange-door': { x: 34, y: 9, w: 2, h: 1 },
  'notice-board': { x: 30, y: 10, w: 2, h: 1 },
  signpost: { x: 3, y: 15, w: 1, h: 1 },
};

const mainStreet = [
  solid('elevator', 1, 6, 5, 3),
  { ...decor('feed-store', 10.5, 9), blocks: { x: 6, y: 6, w: 9, h: 4 } },
  filling('supply-counter', fixtures['supply-counter']),
  solid('diner', 15, 6, 6, 4),
  solid('post-office', 21, 6, 5, 4),
  solid('barber', 26, 6, 4, 4),
  solid('water-tower', 30, 7, 2, 2),
  solid('grange', 32, 7, 6, 3),
  filling('notice-board', fixtures['notice-board']),
  filling('signpost', fixtures.signpost),
];

const square = [
  { ...decor('stall-awning-red', 11.5, 17.2), blocks: { x: 10, y: 17, w: 3, h: 1 } },
  filling('stall-counter', fixtures['frank-stall']),
  solid('bandstand', 26, 18, 5, 3),
];

export const cedarBend: PlaceMap = {
  id: 'cedar-bend',
  indoors: false,
  terrain,
  props: [
    ...sceneryOf(terrain),
    ...mainStreet,
    ...square,
    ...planted(tilesOf(terrain, 'bed'), numbered('perennial', 8), 0.08),
  ],
  exits: [{ area: { x: 0, y: 12, w: 1, h: 3 }, to: 'home', spot: 'from-cedar-bend' }],
  spots: {
    'from-home': { x: 2, y: 13 },
    frank: { x: 11, y: 17 },
    tanner: { x: 10, y: 9 },
  },
  fixtures,
  hiveStands: [],
  ambience: [],
};
