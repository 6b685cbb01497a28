import { feedSupply } from '#shared/maps/feed-supply.ts';
import { woodbox } from '../farmhouse/hearth.ts';
import { crates } from '../farmhouse/kitchen.ts';
import { rocker } from '../farmhouse/pastimes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bySeason, frames, furnish, shining } from '../rooms/furnish.ts';
import { FIRE_FRAMES, pendant } from '../rooms/lamps.ts';
import { doorside, wreath } from '../rooms/seasonal.ts';
import { boxStack } from '../rooms/stores.ts';
import { pails } from '../shed/clutter.ts';
import { beeShelves, counter, stock, suits } from './counter.ts';
import { bins, boots, openSacks, sackPile, salt, seedRack, toolBarrel, wire } from './feed.ts';
import { paintBare } from './walls.ts';
import { CHICK_FRAMES, chicks, dog, heatLamp, potbelly } from './warmth.ts';

const lamp = pendant(8, 'leaf', 3);

export const sheet: Sheet = {
  output: 'indexed',
  paint: () =>
    furnish(feedSupply, paintBare, {
      'sacks-tall': sackPile(6, 'CALF', 'wax', 5, 'leaf'),
      'sacks-hog': sackPile(2, 'HOG', 'white', 4, 'barn'),
      'sacks-hen': sackPile(2, 'HEN', 'wax', 5, 'water'),
      'seed-rack': seedRack(),
      'open-sacks': openSacks(),
      'tool-barrel': toolBarrel(),
      'bee-shelves': beeShelves(),
      'stack-0': boxStack(['pine', 'pine', 'pine', 'pine']),
      'stack-1': boxStack(['pine', 'pine']),
      stock: stock(),
      counter: counter(),
      woodbox: woodbox(),
      rocker: rocker(),
      suits: suits(),
      bins: bins(),
      salt: salt(),
      boots: boots(),
      pails: pails(),
      wire: wire(),
      crates: crates(),
      pendant: lamp,
      'pendant.glow': shining(lamp),
      'chicks.glow': shining(heatLamp()),
      'stove@summer': potbelly(null),
      ...frames('stove', FIRE_FRAMES, potbelly),
      ...frames('chicks', CHICK_FRAMES, chicks),
      ...frames('dog', 12, dog),
      ...bySeason('wreath', wreath),
      ...bySeason('doorside', doorside),
    }),
};
