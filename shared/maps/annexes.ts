import type { Area, PlaceMap, Prop } from './place.ts';
import { hung, PANES, standing, tiles, walled } from './room.ts';

/** Holds the floor for furniture that changes as the building grows, and that the simulation sets out. */
const kept = (area: Area): Prop => ({ ...standing('kept', area), flat: true });

const HONEY_DOOR = tiles(6, 9, 2);

const honeyFixtures = {
  'uncapping-tub': tiles(2, 3, 2),
  'honey-extractor': tiles(4, 3, 2),
  'settling-tank': tiles(6, 3),
  'bottling-table': tiles(7, 3, 3),
  'curing-room': tiles(10, 3, 3),
  'honey-scale': tiles(9, 6, 3),
  'tally-post': tiles(4, 6),
};

export const honeyHouse: PlaceMap = {
  id: 'honey-house',
  indoors: true,
  terrain: walled(14, HONEY_DOOR),
  props: [
    PANES,
    hung('lamp', 4.1, 0.375),
    hung('lamp', 7.2, 0.375),
    standing('sink', tiles(1, 3)),
    standing('uncapping-tub', honeyFixtures['uncapping-tub']),
    kept(honeyFixtures['honey-extractor']),
    standing('settling-tank', honeyFixtures['settling-tank']),
    standing('bottling-table', honeyFixtures['bottling-table']),
    kept(honeyFixtures['curing-room']),
    standing('honey-scale', honeyFixtures['honey-scale']),
    standing('tally-post', honeyFixtures['tally-post']),
    standing('stack-0', tiles(1, 5)),
    standing('stack-1', tiles(1, 6)),
    standing('pails', tiles(1, 8)),
    standing('jar-crates', tiles(2, 8, 2)),
    standing('strainer', tiles(9, 8, 2)),
    standing('drums', tiles(11, 8, 2)),
    standing('hand-truck', tiles(4, 8)),
  ],
  exits: [{ area: HONEY_DOOR, to: 'home', spot: 'from-honey-house' }],
  spots: { 'from-home': { x: 7, y: 8 } },
  fixtures: honeyFixtures,
  hiveStands: [],
  ambience: [
    { kind: 'lamp', x: 4.1, y: 3 },
    { kind: 'lamp', x: 8.6, y: 3.5 },
    { kind: 'lamp', x: 7, y: 7 },
  ],
};

const SHOP_DOOR = tiles(5, 8, 2);

const shopFixtures = {
  'craft-station': tiles(4, 3, 4),
  'stove-corner': tiles(9, 3, 2),
  'cutting-table': tiles(8, 6, 3),
  'dipping-rack': tiles(1, 3, 2),
};

export const workshop: PlaceMap = {
  id: 'workshop',
  indoors: true,
  terrain: walled(12, SHOP_DOOR),
  props: [
    PANES,
    hung('lamp', 4.3, 0.375),
    standing('craft-station', shopFixtures['craft-station']),
    standing('dipping-rack', shopFixtures['dipping-rack']),
    kept(shopFixtures['stove-corner']),
    kept(shopFixtures['cutting-table']),
    standing('dye-cabinet', tiles(3, 3)),
    standing('mould-shelves', tiles(8, 3)),
    standing('candle-steps', tiles(1, 7, 2)),
    standing('wax-cakes', tiles(1, 5)),
    standing('sheet-basket', tiles(3, 7)),
  ],
  exits: [{ area: SHOP_DOOR, to: 'home', spot: 'from-workshop' }],
  spots: { 'from-home': { x: 6, y: 7 } },
  fixtures: shopFixtures,
  hiveStands: [],
  ambience: [
    { kind: 'lamp', x: 4.5, y: 3.2 },
    { kind: 'lamp', x: 8, y: 5 },
  ],
};

const CELLAR_DOOR = tiles(6, 8, 2);

const cellarFixtures = {
  'cellar-bench': tiles(1, 3, 3),
  'vessel-rack': tiles(5, 3, 6),
  'bottle-rack': tiles(11, 3, 2),
  'old-casks': tiles(10, 7, 3),
  'tasting-barrel': tiles(3, 6),
};

export const fermentationRoom: PlaceMap = {
  id: 'fermentation-room',
  indoors: true,
  terrain: walled(14, CELLAR_DOOR),
  props: [
    hung('lamp', 4.5, 0.375),
    hung('lamp', 10.6, 0.375),
    standing('racking-table', cellarFixtures['cellar-bench']),
    standing('ledge', cellarFixtures['vessel-rack']),
    standing('bottle-rack', cellarFixtures['bottle-rack']),
    standing('old-casks', cellarFixtures['old-casks']),
    standing('tasting-barrel', cellarFixtures['tasting-barrel']),
    standing('demijohns', tiles(1, 7, 2)),
    standing('fruit-press', tiles(1, 5)),
    standing('apple-rack', tiles(4, 3)),
    standing('fruit-crates', tiles(9, 7)),
  ],
  exits: [{ area: CELLAR_DOOR, to: 'home', spot: 'from-fermentation-room' }],
  spots: { 'from-home': { x: 7, y: 7 } },
  fixtures: cellarFixtures,
  hiveStands: [],
  ambience: [
    { kind: 'lamp', x: 4.5, y: 3 },
    { kind: 'lamp', x: 10.6, y: 3 },
    { kind: 'hearth', x: 3.5, y: 6 },
  ],
};
