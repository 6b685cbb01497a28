import type { PlaceMap } from './place.ts';
import { hung, PANES, standing, tiles, walled } from './room.ts';
import { decor } from './scenery.ts';

const DOOR = tiles(11, 12, 2);

const fixtures = {
  'trophy-case': tiles(1, 3, 2),
  piano: tiles(4, 3, 3),
  'stage-curtain': tiles(7, 3, 10, 2),
  'observation-hive': tiles(21, 3, 2),
  'quilting-frame': tiles(19, 8, 3, 2),
};

/** What people have left to keep their seats, by tile. */
const KEPT: Readonly<Record<string, string>> = {
  '10,7': 'chair-cardigan',
  '14,7': 'chair-cushion',
  '8,9': 'chair-cushion',
};

const chairs = [7, 9].flatMap((y) =>
  [7, 8, 9, 10, 13, 14, 15, 16].map((x) => standing(KEPT[`${x},${y}`] ?? 'chair', tiles(x, y))),
);

export const grangeHall: PlaceMap = {
  id: 'grange-hall',
  indoors: true,
  terrain: walled(24, DOOR),
  props: [
    PANES,
    hung('globe', 3.3, 0.375),
    hung('globe', 20.6, 0.375),
    standing('trophy-case', fixtures['trophy-case']),
    standing('fern', tiles(3, 3)),
    standing('piano', fixtures.piano),
    decor('jug', 6.3, 4.01),
    standing('stage', fixtures['stage-curtain']),
    decor('garland', 7.5, 5.01),
    standing('coffee-table', tiles(17, 3, 4)),
    standing('observation-hive', fixtures['observation-hive']),
    ...chairs,
    standing('quilting-frame', fixtures['quilting-frame']),
    standing('exhibits', tiles(1, 6, 3)),
    standing('folded-chairs', tiles(1, 11, 2)),
    standing('trunk', tiles(3, 11, 2)),
    standing('chair-left', tiles(2, 9)),
    standing('checkers', tiles(3, 9)),
    standing('chair-right', tiles(4, 9)),
    { ...standing('quilter', tiles(18, 9)), x: 18.7, y: 9.7 },
    standing('coat-stand', tiles(9, 11)),
    standing('doorside', tiles(14, 11, 2)),
    standing('sewing-machine', tiles(21, 11)),
    standing('basket', tiles(22, 11)),
  ],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-grange-hall' }],
  spots: { 'from-cedar-bend': { x: 12, y: 11 } },
  fixtures,
  hiveStands: [],
  ambience: [
    { kind: 'lamp', x: 3.3, y: 3 },
    { kind: 'lamp', x: 20.6, y: 3 },
    { kind: 'lamp', x: 10, y: 3.5 },
    { kind: 'lamp', x: 14, y: 3.5 },
    { kind: 'lamp', x: 12, y: 9 },
    { kind: 'lamp', x: 20.5, y: 8.5 },
  ],
};
