import { checkHive, openChecks } from '#shared/contracts/checks.ts';
import { harvestView } from '#shared/contracts/harvest.ts';
import { feedHive, openStack } from '#shared/contracts/hives.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { marketView, openMarket } from '#shared/contracts/trade.ts';
import { ordersView } from '#shared/contracts/orders.ts';
import { fliersView } from '#shared/contracts/visitors.ts';
import { BLUEPRINTS, type Blueprint, type BlueprintId } from '#shared/domain/blueprints.ts';
import { begin } from './building.ts';
import { takeOut } from './care-saves.ts';
import { sown } from './gardening.ts';
import { atStand, pourForFirst } from './orders.ts';
import { recipeOf } from './pantry.ts';
import type { Player } from './player.ts';
import { alter, goTo, jarsOf, readFrames, withInBag } from './questing.ts';
import { rollFrom } from './sampling.ts';
import { answer, rightAnswer } from './watching.ts';
import { markQueen, pinBrood, readPins } from '#shared/contracts/queens.ts';
import { LEVELS } from '#shared/domain/levels.ts';
import { changeQueen, findQueen } from './queens.ts';

export const having = (player: Player, goods: Record<string, number>) =>
  withInBag(player, ...Object.entries(goods).map(([item, count]) => ({ item, count })));

/** The same farm so many mornings on, with the keeper rested and the bees as they were. It steps over Sundays. */
export const later = (player: Player, days: number) =>
  alter(player, ({ clock, energy }) => {
    clock.day += days + Number((clock.day + days) % 7 === 6);
    clock.minute = 9 * 60;
    energy.left = 100;
  }).wait(5);

/** Goes through the middle of every box, and stops at the queen. */
function search(player: Player, hive: string) {
  const view = () => player.see(inspectionView);
  for (const { choose } of player.use(hive, 'openHive').see(inspectionView).boxes) {
    if (choose.refusals.length === 0) player.do(choose);
    for (let look = 0; look < 10; look++) {
      const offer = look % 2 ? view().lifted?.flip : view().frames[3 + look / 2]!.lift;
      const spot = offer?.refusals.length === 0 && player.do(offer).see(inspectionView).lifted!.queen?.spot;
      if (spot) return player.do(spot).leave();
    }
  }
  return player.leave();
}

function make(player: Player, item: string) {
  having(player, { 'super-kit': 1, 'deep-kit': 1, 'hive-kit': 1, frames: 10 }).use('workbench', 'openStation');
  return player.do(recipeOf(player, item === 'super-box' ? 'super' : 'hive').makeOne).leave();
}

function nameVisitors(player: Player) {
  for (const { look } of player
    .walkTo('kitchen-garden')
    .see(fliersView)
    .filter(({ atHive }) => !atHive)) {
    if (look.refusals.length > 0) continue;
    answer(player.do(look), rightAnswer(player));
    player.leave();
  }
}

function fillOrder(player: Player) {
  alter(withInBag(player, jarsOf(9)), ({ orders }) => (orders.demand = 20)).rest('tomorrow');
  if (atStand(player).see(ordersView).notes.length > 0) pourForFirst(player).do(player.see(ordersView).blend!.fill);
  player.leave();
}

function sell(player: Player) {
  const toSaturday = (12 - (player.status.day % 7)) % 7;
  goTo(withInBag(later(player, toSaturday), jarsOf(1)), 'frank').do(openMarket({}));
  player.do(player.see(marketView).sellEverything).leave();
}

/** One try at each kind of deed, by the player's commands. Only the supplies are conjured. */
export const DEEDS: Record<string, (player: Player, hive: string, tag?: any) => unknown> = {
  inspected: (player, hive) => readFrames(player, hive),
  saw: search,
  foundQueen: search,
  markedQueen(player, hive) {
    const index = Number(hive.slice(1)) - 1;
    if (player.count('marking-pens') === 0) having(player, { 'marking-pens': 1 });
    findQueen(changeQueen(player, { mark: null }, index), hive).game.run(
      markQueen({ colour: 'white', off: 0 }),
      'player',
    );
    player.leave();
  },
  pinTested(player, hive) {
    findQueen(player, hive).game.run(pinBrood({}), 'player');
    later(player.leave(), 1).use(hive, 'openHive').game.run(readPins({}), 'player');
    player.leave();
  },
  tested: (player, hive) => rollFrom(having(player, { 'mite-jar': 1, 'powdered-sugar': 1 }), hive),
  built(player, _, tag = 'compost-bin') {
    const { after, materials, houses, sessions, xp, level }: Blueprint = BLUEPRINTS[tag as BlueprintId];
    alter(player, ({ building, progress }) => {
      progress.xp = Math.max(progress.xp + xp, LEVELS[level - 1]!.fromXp);
      building.built.push(...after);
    });
    begin(having(player, { ...Object.fromEntries(materials), ...(houses && { [houses]: 1 }) }), tag as BlueprintId);
    for (let day = 0; day < sessions; day++) later(player, 1).use(`site-${tag}`, 'build');
  },
  namedVisitor: nameVisitors,
  filledOrder: fillOrder,
  sold: sell,
  made: (player, _, item) => make(player, item),
  sowed: (player, _, crop) => (player.game = sown(player, 'back-field', crop).game),
  treated: (player, hive, item = 'formic') => having(player, { [item]: 1 }).addToHive(hive, item),
  requeened: (player, hive) =>
    (player.count('queen-bee') > 0 ? player : having(player, { 'queen-bee': 1 })).addToHive(hive, 'queen-bee'),
  checked: (player, hive, check: any) =>
    player.walkTo(hive).do(openChecks({ hive })).do(checkHive({ hive, check })).leave(),
  fed: (player, hive, feed: any) =>
    having(player, { feeder: 1, sugar: 1 })
      .addToHive(hive, 'feeder')
      .do(openStack({ hive }))
      .do(feedHive({ hive, with: feed }))
      .leave(),
  extracted(player, _, where) {
    player.use('kitchen-frames', 'pickUp').use(where === 'indoors' ? 'honey-extractor' : 'extractor', 'openHarvest');
    player.do(player.see(harvestView).batch).leave();
  },
  movedFrames(player) {
    takeOut(player.use('h2', 'openHive'), 4).leave();
    takeOut(player.use('h1', 'openHive'), 4);
    player.do(player.see(inspectionView).spares[0]!.hang[4]!).leave();
  },
};
