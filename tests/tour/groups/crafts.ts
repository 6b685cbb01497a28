import { readyToBuild } from '../../support/building.ts';
import { atTheTable } from '../../support/closeup-saves.ts';
import { withParts } from '../../support/kept-books.ts';
import { jars, withGoods } from '../../support/pantry.ts';
import { Player } from '../../support/player.ts';
import { runDown } from '../../support/upkeep.ts';
import { faceBed } from '../../support/gardening.ts';
import { PEAS, watchFor, withVisitors } from '../../support/watching.ts';
import { atTheTruck, atHour } from '../../support/yards.ts';
import { withTwoYards } from '../../support/yard-saves.ts';
import { during, here, inTurn, keys, press, seen, type Visit } from '../visit.ts';

const skipAhead = keys('q');

function watching() {
  const player = withVisitors();
  faceBed(player, PEAS);
  return watchFor(player, 'hoverfly');
}

export const CRAFTS: Visit[] = [
  during('harvest', atTheTable, { spinning: skipAhead, bottling: skipAhead, jars: skipAhead }),
  during('chest', () => withParts().use('chest', 'openChest')),
  during('sorting', () => runDown().use('chest', 'openSorting')),
  during('tools', () => runDown().use('workbench', 'openTools')),
  during('crafting', () => withParts().use('workbench', 'openStation')),
  {
    activity: 'crafting',
    save: () =>
      withGoods({ tomato: 14, staples: 4 }, new Player(), jars(1, 3, { wildflower: 1 })).use('range', 'openStation'),
    stops: { kitchen: here },
  },
  during('blueprints', () => readyToBuild(new Player().wait(200), 420).use('drafting-board', 'openBlueprints')),
  during('visitor', watching, { 'visitor-missed': press('Honey bee'), 'field-guide-page': press('Field guide') }),
  during('moving', () => atTheTruck(atHour(withTwoYards(), 6.5), 'h1'), {
    destinations: inTurn(
      (page) => page.locator('button[aria-pressed=false]:has(.ui-tag)').first().press('Enter'),
      seen('button[aria-pressed=true]'),
      press('Choose a yard'),
      seen('role=button[name=/The Timber/]'),
    ),
  }),
];
