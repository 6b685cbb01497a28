import type { PlaceMap, Prop } from './place.ts';
import { hung, PANES, standing, tiles, walled } from './room.ts';
import { decor } from './scenery.ts';

const DOOR = tiles(9, 11, 2);
const COUNTER = tiles(1, 5, 10);

/** Stools stand at the back of their tiles, close to the counter. */
const drawnUp = (sprite: string, x: number): Prop => ({ ...standing(sprite, tiles(x, 6)), y: 6.7 });

const fixtures = {
  'diner-counter': tiles(6, 5, 3),
  'pie-case': tiles(9, 5, 2),
  jukebox: tiles(12, 3, 2),
  'coffee-club': tiles(14, 3, 3, 2),
  'gumball-machine': tiles(8, 10),
};

export const diner: PlaceMap = {
  id: 'diner',
  indoors: true,
  terrain: walled(21, DOOR),
  props: [
    PANES,
    hung('garland', 13.9, 0.35),
    hung('neon', 11.05, 1.3),
    hung('fan', 13, 0.375),
    hung('pendant', 15.5, 0.375),
    hung('pendant', 18.5, 0.375),
    standing('griddle', tiles(1, 3, 3)),
    standing('back-bar', tiles(4, 3, 5)),
    standing('urn', tiles(9, 3, 2)),
    standing('cooler', tiles(11, 3)),
    standing('counter', COUNTER),
    ...[1, 3, 4, 5, 9].map((x) => drawnUp('stool', x)),
    drawnUp('trucker', 2),
    standing('specials', tiles(11, 5)),
    standing('two-top', tiles(15, 7, 3)),
    standing('jukebox', fixtures.jukebox),
    standing('booth-club', fixtures['coffee-club']),
    standing('booth', tiles(17, 3, 3, 2)),
    standing('booth-left', tiles(1, 9, 3, 2)),
    standing('booth', tiles(4, 9, 3, 2)),
    standing('booth', tiles(14, 9, 3, 2)),
    standing('booth-reader', tiles(17, 9, 3, 2)),
    decor('jug', 18.5, 5.01),
    decor('jug', 5.5, 11.01),
    decor('jug', 15.5, 11.01),
    standing('gumballs', fixtures['gumball-machine']),
    standing('coat-stand', tiles(7, 10)),
    standing('papers', tiles(12, 10, 2)),
    standing('fern', tiles(19, 6)),
  ],
  exits: [{ area: DOOR, to: 'cedar-bend', spot: 'from-diner' }],
  spots: { 'from-cedar-bend': { x: 10, y: 10 }, agnes: { x: 7, y: 4 }, 'bob-diner': { x: 13, y: 6 } },
  fixtures,
  hiveStands: [],
  ambience: [
    { kind: 'lamp', x: 4.5, y: 2.5 },
    { kind: 'lamp', x: 11, y: 3 },
    { kind: 'lamp', x: 10, y: 8.5 },
    { kind: 'lamp', x: 17, y: 3 },
    { kind: 'lamp', x: 4, y: 9 },
    { kind: 'lamp', x: 17, y: 9 },
  ],
};
