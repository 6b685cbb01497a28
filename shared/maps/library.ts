import type { PlaceMap } from './place.ts';
import { hung, PANES, standing, tiles, walled } from './room.ts';
import { decor } from './scenery.ts';

const DOOR = tiles(8, 10, 2);

const fixtures = {
  stacks: tiles(1, 3, 4),
  fireside: tiles(7, 3, 4),
  'bee-shelf': tiles(13, 3, 3),
  'library-desk': tiles(2, 7, 3),
  'seed-drawers': tiles(16, 3),
  'bloom-register': tiles(16, 6),
  'reading-table': tiles(12, 7, 3),
};

export const library: PlaceMap = {
  id: 'library',
  indoors: true,
  terrain: walled(18, DOOR),
  props: [
    PANES,
    hung('globe', 5.9, 0.375),
    hung('globe', 12.1, 0.375),
    standing('stacks', fixtures.stacks),
    standing('fireside', fixtures.fireside),
    standing('bee-shelf', fixtures['bee-shelf']),
    standing('seed-drawers', fixtures['seed-drawers']),
    standing('window-seat', tiles(5, 3, 2)),
    standing('window-seat', tiles(11, 3, 2)),
    decor('jug', 12.4, 4.01),
    standing('armchair', tiles(6, 5)),
    standing('armchair', tiles(11, 5)),
    decor('cat', 9, 5.2),
    standing('librarian', tiles(3, 6)),
    standing('library-desk', fixtures['library-desk']),
    standing('trolley', tiles(1, 5)),
    standing('bloom-register', fixtures['bloom-register']),
    standing('reading-table', fixtures['reading-table']),
    standing('low-shelf', tiles(1, 9, 3)),
    standing('easel', tiles(5, 9, 2)),
    standing('fern', tiles(11, 9)),
    standing('low-shelf', tiles(13, 9, 3)),
    standing('world-globe', tiles(16, 9)),
  ],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-library' }],
  spots: { 'from-cedar-bend': { x: 9, y: 9 } },
  fixtures,
  hiveStands: [],
  ambience: [
    { kind: 'hearth', x: 9, y: 3.8 },
    { kind: 'lamp', x: 5.9, y: 2.5 },
    { kind: 'lamp', x: 12.1, y: 2.5 },
    { kind: 'lamp', x: 3.5, y: 6.8 },
    { kind: 'lamp', x: 13.5, y: 6.8 },
  ],
};
