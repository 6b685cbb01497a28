import type { PlaceMap } from './place.ts';
import { hung, PANES, standing, tiles, walled } from './room.ts';

const DOOR = tiles(9, 11, 2);

const fixtures = {
  'supply-counter': tiles(8, 5, 5),
  'seed-rack': tiles(3, 3, 2),
  chicks: tiles(4, 7, 3),
  'potbelly-stove': tiles(14, 3),
  'bee-suits': tiles(16, 3, 2),
  'store-dog': tiles(14, 5),
};

export const feedSupply: PlaceMap = {
  id: 'feed-supply',
  indoors: true,
  terrain: walled(21, DOOR),
  props: [
    PANES,
    hung('pendant', 7.4, 0.375),
    hung('pendant', 13.5, 0.375),
    hung('wreath', 15.4, 1.2),
    standing('sacks-tall', tiles(1, 3, 2)),
    standing('sacks-hog', tiles(1, 5, 2)),
    standing('sacks-hen', tiles(1, 7, 2)),
    standing('seed-rack', fixtures['seed-rack']),
    standing('open-sacks', tiles(5, 3, 2)),
    standing('tool-barrel', tiles(7, 3)),
    standing('stock', tiles(8, 3, 5)),
    standing('counter', fixtures['supply-counter']),
    standing('woodbox', tiles(13, 3)),
    standing('stove', fixtures['potbelly-stove']),
    standing('rocker', tiles(15, 3)),
    standing('dog', fixtures['store-dog']),
    standing('suits', fixtures['bee-suits']),
    standing('bee-shelves', tiles(18, 3, 2)),
    standing('stack-0', tiles(19, 6)),
    standing('stack-1', tiles(19, 7)),
    standing('stack-1', tiles(18, 6)),
    standing('chicks', fixtures.chicks),
    standing('bins', tiles(13, 8, 4)),
    standing('sacks-hog', tiles(1, 10, 2)),
    standing('salt', tiles(3, 10, 2)),
    standing('boots', tiles(5, 10, 2)),
    standing('pails', tiles(7, 10)),
    standing('doorside', tiles(11, 10, 2)),
    standing('wire', tiles(16, 10, 2)),
    standing('crates', tiles(18, 10, 2)),
  ],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-feed-supply' }],
  spots: { 'from-cedar-bend': { x: 10, y: 10 }, tanner: { x: 10, y: 4 } },
  fixtures,
  hiveStands: [],
  ambience: [
    { kind: 'hearth', x: 14.5, y: 3.6 },
    { kind: 'lamp', x: 8, y: 3.5 },
    { kind: 'lamp', x: 11.5, y: 4.5 },
    { kind: 'lamp', x: 5.5, y: 7 },
    { kind: 'lamp', x: 17, y: 7 },
  ],
};
