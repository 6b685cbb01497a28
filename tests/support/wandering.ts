import { globSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as fc from 'fast-check';
import { leave } from '#shared/contracts/activity.ts';
import { tick } from '#shared/contracts/clock.ts';
import { holdSlot, moveStack } from '#shared/contracts/inventory.ts';
import { worldView } from '#shared/contracts/world.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { restoreGame, type Game } from '#simulation/index.ts';
import { readyToBuild } from './building.ts';
import { atJunes, withParcelWaiting } from './errands.ts';
import { cutOpen } from './honey-saves.ts';
import { withParts } from './kept-books.ts';
import { withOrder } from './orders.ts';
import { Player } from './player.ts';
import { atLevel, withCappedSuper, withFirstJars } from './situations.ts';
import { withVisitors } from './watching.ts';

// The practice yard is a game of its own.
const files = globSync(join(import.meta.dirname, '../../shared/contracts/*.ts')).filter(
  (file) => !file.endsWith('practice.ts'),
);
const exported = (await Promise.all(files.map((file) => import(pathToFileURL(file).href)))).flatMap((module) =>
  Object.entries<any>(module),
);

export const COMMAND_CONTRACTS = exported
  .map(([, value]) => value)
  .filter((value) => typeof value === 'function' && 'sender' in value);
export const VIEW_IDS: string[] = exported.filter(([name]) => name.endsWith('View')).map(([, view]) => view.id);

export const allViews = (game: Game) => Object.fromEntries(VIEW_IDS.map((id) => [id, game.view(id)]));

/** Every object within a value that passes the test. */
export function findAll(value: any, test: (found: any) => boolean): any[] {
  const found: any[] = [];
  const search = (part: any) => {
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part)) return;
    if (test(part)) found.push(part);
    Object.values(part).forEach(search);
  };
  search(value);
  return found;
}

export const allOffers = (game: Game): Offer[] =>
  findAll(allViews(game), (found) => 'command' in found && 'refusals' in found);

const STARTS = [
  new Player(1),
  withFirstJars(2).restTo(5).use('frank-stall', 'openMarket'),
  atLevel(new Player(3), 5).use('supply-counter', 'openShop'),
  atLevel(withCappedSuper(4), 4).use('h1', 'openHive'),
  withCappedSuper(5).use('h1', 'openStack'),
  new Player(6).use('kitchen-frames', 'pickUp').use('extractor', 'openHarvest'),
  atJunes(withParcelWaiting({ dead: false })),
  withParts().use('workbench', 'openStation'),
  withOrder(7),
  cutOpen(withCappedSuper(4)),
  withVisitors(8),
  readyToBuild(new Player(9)).use('drafting-board', 'openBlueprints'),
].map((player) => player.game.snapshot());

/** A starting point, and the dice for a spell of aimless play from it. */
export const wanderings = fc.record({
  start: fc.noBias(fc.integer({ min: 0, max: STARTS.length - 1 })),
  dice: fc.array(fc.noBias(fc.nat(999_999)), { minLength: 40, maxLength: 40 }),
});

export const startOf = (start: number) => new Player(restoreGame(STARTS[start]));

const HAUNTS = [
  'h1',
  'h2',
  'extractor',
  'bench',
  'bed',
  'frank-stall',
  'chest',
  'workbench',
  'kitchen-garden',
  'back-field',
  'tank',
  'honey-stand',
  'range',
];

const pick = <Entry>(list: readonly Entry[], die: number) => list[Math.floor(die / 10) % list.length];

/** Makes one move: mostly it takes an enabled offer, and otherwise it walks somewhere, waits or rummages in the bag. */
export function wander(player: Player, die: number) {
  // Long rests would spend the test's time on the bees, and have tests of their own.
  const offers = allOffers(player.game).filter(
    ({ refusals, command }) => refusals.length === 0 && !/honey|date|event/.test((command.input as any).until),
  );
  if (offers.length > 0 && die % 10 < (player.activity ? 9 : 6)) return player.do(pick(offers, die));
  if (player.activity) return player.do(leave({}));
  if (die % 10 === 9) {
    player.game.run(moveStack({ from: die % 13, to: die % 17 }), 'player');
    return player
      .do(holdSlot({ slot: die % 7 }))
      .do(tick({}), 'host')
      .do(holdSlot({ slot: die % 9 }));
  }
  const here = player
    .see(worldView)
    .things.filter(({ id, look }) => look.kind === 'hive' || id === 'bob')
    .map(({ id }) => id);
  const shops = player.status.minute < 19 * 60 ? ['supply-counter', 'diner-counter'] : [];
  return player.walkTo(pick([...here, ...shops, ...HAUNTS], die));
}
