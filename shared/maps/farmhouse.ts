import type { PlaceMap } from './place.ts';
import { hung, PANES, standing, tiles } from './room.ts';
import { decor } from './scenery.ts';

const BED = tiles(18, 3, 2, 3);
const BOOKSHELF = tiles(8, 3, 2);
const RANGE = tiles(4, 3, 2);
const STOVE = tiles(10, 3, 2);
const WOODBOX = tiles(12, 3);
const DESK = tiles(13, 3, 2);
const TABLE = tiles(3, 7, 3, 2);
const VESSEL_SHELF = tiles(4, 11, 3);
const HERB_RACK = tiles(1, 6, 2);
const CANDLESTICK = tiles(1, 9);
const CABINET = tiles(12, 11, 2);
const PRESS_BOOK = tiles(14, 9);

export const farmhouse: PlaceMap = {
  id: 'farmhouse',
  indoors: true,
  terrain: [
    '#####################',
    '#####################',
    '#####################',
    '#______________#____#',
    '#______________#____#',
    '#______________#____#',
    '#______________#____#',
    '#___________________#',
    '#___________________#',
    '#______________#____#',
    '#______________#____#',
    '#______________#____#',
    '########__###########',
  ],
  props: [
    PANES,
    hung('wreath', 15.5, 5.45),
    decor('jug', 4, 9.01),
    standing('icebox', tiles(1, 3)),
    standing('sink', tiles(2, 3, 2)),
    standing('range', RANGE),
    standing('dresser', tiles(6, 3, 2)),
    standing('table', TABLE),
    { ...standing('chair-left', tiles(2, 8)), x: 2.6, y: 8.6 },
    { ...standing('chair-right', tiles(6, 8)), x: 6.4, y: 8.6 },
    standing('vessel-shelf', VESSEL_SHELF),
    standing('press-book', PRESS_BOOK),
    standing('herb-rack', HERB_RACK),
    standing('candlestick', CANDLESTICK),
    standing('stores', tiles(2, 11, 2)),
    standing('supers', tiles(1, 11)),
    standing('coat-stand', tiles(7, 11)),
    standing('bookshelf', BOOKSHELF),
    standing('stove', STOVE),
    standing('woodbox', WOODBOX),
    standing('desk', DESK),
    standing('armchair', tiles(13, 6)),
    standing('lamp', tiles(14, 6)),
    standing('cat', tiles(11, 5)),
    standing('rocker', tiles(9, 6)),
    standing('checkers', tiles(10, 6)),
    standing('doorside', tiles(10, 11, 2)),
    standing('cabinet', CABINET),
    standing('fern', tiles(14, 11)),
    standing('drawers', tiles(16, 3)),
    standing('nightstand', tiles(17, 3)),
    standing('bed', BED),
    standing('trunk', tiles(18, 11, 2)),
    standing('sewing-machine', tiles(16, 11)),
    standing('basket', tiles(17, 11)),
  ],
  exits: [{ area: tiles(8, 12, 2), to: 'home', spot: 'from-farmhouse' }],
  spots: { 'from-home': { x: 9, y: 11 }, 'bob-kitchen': { x: 4, y: 5 }, wake: { x: 17, y: 5 } },
  fixtures: {
    bed: BED,
    'kitchen-frames': tiles(4, 7, 2, 2),
    bookshelf: BOOKSHELF,
    range: RANGE,
    stove: STOVE,
    desk: DESK,
    'kitchen-table': TABLE,
    'vessel-shelf': VESSEL_SHELF,
    'press-book': PRESS_BOOK,
    'herb-rack': HERB_RACK,
    candlestick: CANDLESTICK,
    photo: WOODBOX,
    cabinet: CABINET,
  },
  hiveStands: [],
  ambience: [
    { kind: 'hearth', x: 11, y: 3.5 },
    { kind: 'lamp', x: 14.5, y: 5.5 },
    { kind: 'lamp', x: 17.5, y: 2.8 },
    { kind: 'lamp', x: 3.6, y: 7.2 },
  ],
};
