import type { PlaceMap } from './place.ts';
import { hung, PANES, standing, tiles, walled } from './room.ts';
import { decor } from './scenery.ts';

const DOOR = tiles(7, 10, 2);

const fixtures = {
  'post-counter': tiles(7, 5, 3),
  'brass-boxes': tiles(1, 3, 4),
  'live-bees': tiles(13, 6, 2),
  'writing-stand': tiles(2, 7, 2),
  'farm-mural': tiles(5, 3, 2),
};

export const postOffice: PlaceMap = {
  id: 'post-office',
  indoors: true,
  terrain: walled(17, DOOR),
  props: [
    PANES,
    hung('globe', 5.2, 0.375),
    hung('globe', 12.1, 0.375),
    hung('garland', 1, 0.35),
    standing('boxes', fixtures['brass-boxes']),
    standing('flag', tiles(5, 3)),
    standing('sorting-case', tiles(6, 3, 5)),
    standing('counter', tiles(6, 5, 5)),
    standing('hamper', tiles(11, 3, 2)),
    standing('radiator', tiles(13, 3, 2)),
    decor('jug', 14.4, 4.01),
    standing('parcels', tiles(15, 3)),
    standing('mailbags', tiles(15, 7)),
    standing('parcels', tiles(15, 6)),
    standing('mailbags', tiles(11, 5)),
    standing('live-bees', fixtures['live-bees']),
    standing('writing-stand', fixtures['writing-stand']),
    standing('fern', tiles(1, 9)),
    standing('catalogues', tiles(4, 9, 2)),
    standing('letter-box', tiles(10, 9)),
    standing('bench', tiles(12, 9, 3)),
    standing('fern', tiles(15, 9)),
  ],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-post-office' }],
  spots: { 'from-cedar-bend': { x: 8, y: 9 }, june: { x: 8, y: 4 } },
  fixtures,
  hiveStands: [],
  ambience: [
    { kind: 'lamp', x: 5.2, y: 2.5 },
    { kind: 'lamp', x: 12.1, y: 2.5 },
    { kind: 'lamp', x: 8.5, y: 5.5 },
    { kind: 'lamp', x: 3, y: 6.8 },
  ],
};
