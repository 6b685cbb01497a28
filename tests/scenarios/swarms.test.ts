import { expect, test } from 'vitest';
import { feedHive, hiveStackView } from '#shared/contracts/hives.ts';
import { chooseBox, inspectionView, liftFrame } from '#shared/contracts/inspection.ts';
import { catchingView, cutQueenCell, dislodge, hangTrap } from '#shared/contracts/swarms.ts';
import { worldView } from '#shared/contracts/world.ts';
import { beeDayOf } from '#shared/domain/calendar.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import { PLACES } from '#shared/maps/index.ts';
import { roostsNear, TRAP_SPOTS } from '#shared/maps/perches.ts';
import { routeBeside } from '#shared/maps/route.ts';
import { PLACE_OF } from '#shared/domain/yards.ts';
import { STANDS } from '#shared/maps/stands.ts';
import { isSwarmingWeather, weatherOn } from '#simulation/biology/index.ts';
import { carrying } from '../support/closeup-saves.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';
import {
  aboutToSwarm,
  atCluster,
  boxSwarm,
  copyOf,
  newsOf,
  restUntilNews,
  swarmIn,
  watchUntil,
  withCluster,
  withTrapHung,
} from '../support/swarm-saves.ts';
import { keptAt } from '../support/yards.ts';

const colonyIn = (player: Player, hive: string) =>
  (player.game.snapshot().slices as any).hives.all.find(({ id }: { id: string }) => id === hive).colony;

const isBearding = (player: Player) => {
  const { look } = player.walkTo('h1').thing('h1');
  return look.kind === 'hive' && look.dress.signs.includes('bearding');
};

/** Hives a boxed swarm on new foundation, in a third hive at Level 1. */
function inNewHive(boxed: Player) {
  const player = carrying(
    edited(boxed, ({ progress }) => {
      progress.xp = 0;
    }),
    { 'complete-hive': 1, sugar: 1, feeder: 1 },
  );
  return player.use('stand2', 'placeHive').use('h3', 'hiveSwarm');
}

/** Lifts each side of the brood nest that has queen cells on it, and cuts out all but so many. */
function cutCellsOut(player: Player, spared = 0) {
  let kept = 0;
  const act = (id: string) => player.see(inspectionView).acts.find((one) => one.id === id);
  player.use('h1', 'openHive');
  for (const box of [0, 1]) {
    player.do(chooseBox({ box }));
    for (let side = 0; side < 20; side++) {
      player.do(side % 2 ? player.see(inspectionView).lifted!.flip : liftFrame({ frame: side / 2 }));
      const { looks, details } = player.see(inspectionView).lifted!.face;
      const cells = [...looks.keys()].filter((at) => looks[at] === CellLook.queenCell && details[at] === 2);
      if (cells.length > 0 && kept < spared) {
        kept++;
        for (const cell of cells.slice(1)) player.do(cutQueenCell({ cell }));
      } else if (act('cut-cells')) player.do(act('cut-cells')!.offer);
    }
  }
  return player.leave();
}

const rested = (player: Player) =>
  edited(player, ({ inventory }) => {
    inventory.slots[inventory.slots.indexOf(null)] = { item: 'bee-suit', count: 1 };
  });

test('every stand has somewhere for a swarm to hang, and every trap a tree that can be reached', () => {
  for (const stand of STANDS) {
    const place = PLACE_OF[stand.site];
    const roosts = roostsNear(place, stand).slice(0, 3);
    expect(roosts.length, place).toBeGreaterThan(0);
    for (const roost of roosts)
      expect(routeBeside(place, Object.values(PLACES[place].spots)[0]!, { ...roost, w: 1, h: 1 })).not.toBeNull();
  }
  for (const [spot, { place, x, y }] of Object.entries(TRAP_SPOTS)) {
    expect(
      PLACES[place].props.some(({ blocks }) => blocks?.x === x && blocks.y === y),
      spot,
    ).toBe(true);
    expect(routeBeside(place, Object.values(PLACES[place].spots)[0]!, { x, y, w: 1, h: 1 }), spot).not.toBeNull();
  }
});

test('a hive beards and shows cells, pours out at eleven, and the cluster is gone within days', () => {
  const player = aboutToSwarm();
  expect(isBearding(player)).toBe(true);
  const { parts } = player.use('h1', 'openStack').see(hiveStackView);
  expect(parts.flatMap(({ about }) => about.map(({ key }) => key))).toContain('heft.cells');
  expect(swarmIn(watchUntil(player.leave(), 10 * 60 + 59))).toBeUndefined();
  expect(swarmIn(player.wait(1))!.look).toMatchObject({ flight: { to: 'perch' } });
  expect(player.offer('swarm-1', 'catchSwarm').refusals).toEqual([{ key: 'refusal.swarmFlying' }]);
  expect(isBearding(player.wait(30))).toBe(false);
  expect(newsOf(player)).toEqual(expect.arrayContaining(['news.swarm.hanging', 'news.hive.swarmed']));
  restUntilNews(player, 'news.swarm.gone', player.status.day + 7);
  expect(swarmIn(player.travelTo('home'))).toBeUndefined();
});

test('the hint follows a swarm from the bough to a hive that it will stay in', () => {
  const player = withCluster();
  const hint = (one: Player) => one.status.hint?.key;
  expect(hint(player)).toBe('hint.swarm.catch');
  expect(hint(boxSwarm(player))).toBe('hint.swarm.needsHive');
  const equipped = carrying(player, { 'complete-hive': 1, sugar: 1, feeder: 1 });
  expect(hint(equipped)).toBe('hint.placeHive');
  expect(hint(equipped.use('stand2', 'placeHive'))).toBe('hint.swarm.runIn');
  expect(hint(equipped.use('h3', 'hiveSwarm'))).toBe('hint.swarm.settle');
  expect(hint(equipped.addToHive('h3', 'feeder', 'sugar'))).not.toContain('swarm');
});

test('walking away asks first once the queen is in the box', () => {
  const player = atCluster(withCluster());
  const view = () => player.see(catchingView);
  expect(view().leave.warnings).toEqual([]);
  while (view().phase === 'hanging') player.do(view().dislodge).do(view().wait);
  expect(view().leave.warnings).toEqual([{ key: 'warning.leaveSwarm' }]);
});

test('a swarm held back by the weather wakes the keeper again only on the day that it can go', () => {
  const player = withCluster();
  const { clusters } = player.game.snapshot().slices['swarms'] as any;
  // The eve of a wet spell, in weather that is the seed's own.
  const canGo = (day: number) => isSwarmingWeather(weatherOn(1, beeDayOf(day)));
  let eve = player.status.day + 7;
  while (canGo(eve + 1) || canGo(eve + 2) || !canGo(eve + 3)) eve++;
  const overdue = edited(player.restTo(eve), ({ swarms }: any) => {
    swarms.clusters = [{ ...clusters[0], leaveDay: eve }];
    swarms.doneDay = eve;
  });
  expect(newsOf(overdue, eve + 7)).toContain('news.swarm.hanging');
  expect(overdue.status.day).toBe(eve + 3);
});

test('news of a swarm at an out-yard says which yard', () => {
  const { news } = keptAt(aboutToSwarm(), 'countyRoad').rest('tomorrow');
  expect(news.find(({ text }) => text.key === 'news.swarm.hanging')!.text.values!['roost']).toMatchObject({
    key: 'swarm.roostAway',
    values: { yard: { key: 'yard.countyRoad.at' } },
  });
});

test('a caught swarm brings its own queen to a hive over the limit, and stays if it is fed', () => {
  const mother = colonyIn(aboutToSwarm(), 'h1').queen.id;
  const player = copyOf(inNewHive(boxSwarm(aboutToSwarm())));
  expect(colonyIn(player, 'h3').queen.id).toBe(mother);
  expect(player.count('swarm-box')).toBe(0);
  player.addToHive('h3', 'feeder').do(feedHive({ hive: 'h3', with: 'thinSyrup' }));
  expect([...newsOf(player), ...newsOf(player)]).not.toContain('news.swarm.unsettled');
  expect(colonyIn(player, 'h3').ledger.eggsLaid).toBeGreaterThan(0);
});

test('given nothing, some swarms abscond after a warning, and hang up again', () => {
  const hived = inNewHive(boxSwarm(aboutToSwarm()));
  expect(newsOf(hived)).toContain('news.swarm.unsettled');
  const left = [1, 2, 3, 4, 5, 6].map((earlier) => {
    const player = edited(hived, ({ swarms }) => (swarms.unsettled[0].day -= earlier));
    const gone = newsOf(player).includes('news.swarm.absconded');
    expect(colonyIn(copyOf(player), 'h3') === null).toBe(gone);
    expect(!!swarmIn(player.travelTo('home'))).toBe(gone);
    return gone;
  });
  expect(new Set(left)).toEqual(new Set([true, false]));
});

test('a miss sends them back to the branch, and four misses send them off', () => {
  const player = atCluster(aboutToSwarm());
  for (let tries = 0; tries < 4; tries++) {
    expect(player.see(catchingView).phase).toBe('hanging');
    const view = player.do(dislodge({ aim: 120, force: 70 })).see(catchingView);
    expect(view).toMatchObject({ fanning: false, boxed: 0, close: { refusals: [{ key: 'refusal.boxEmpty' }] } });
    player.do(view.wait);
  }
  expect(player.activity).toBeNull();
  expect(swarmIn(player)!.look).toMatchObject({ flight: { to: 'away' } });
});

test('a swarm left in its box goes to Darlene', () => {
  const player = boxSwarm(aboutToSwarm());
  for (let night = 0; night < 4; night++) expect(newsOf(player)).toContain('news.swarm.boxed');
  expect(player.count('swarm-box')).toBe(0);
});

test('cutting out every cell keeps them home today, and missing one does not', () => {
  expect(swarmIn(withCluster(cutCellsOut(rested(aboutToSwarm()))))).toBeUndefined();
  expect(swarmIn(withCluster(cutCellsOut(rested(aboutToSwarm()), 1)))).toBeDefined();
  const player = new Player().use('h1', 'openHive').do(liftFrame({ frame: 4 }));
  expect(player.game.run(cutQueenCell({ cell: 44 * COLUMNS }), 'player').ok).toBe(false);
});

test('with a clipped queen they turn back, and leave with a virgin unless only one cell is left', () => {
  const player = edited(aboutToSwarm(), ({ hives }) => (hives.all[0].colony.queen.clipped = true));
  expect(swarmIn(watchUntil(player, 11 * 60 + 5))!.look).toMatchObject({ flight: { to: 'home' } });
  expect(swarmIn(player.wait(30))).toBeUndefined();
  expect(colonyIn(player, 'h1').ledger.adultsLost.swarmed).toBe(0);
  const thinned = cutCellsOut(rested(player), 1).restTo(player.status.day + 10);
  expect(colonyIn(thinned, 'h1').swarms).toBe(0);
  restUntilNews(player, 'news.swarm.withVirgin', player.status.day + 10);
  expect(colonyIn(inNewHive(boxSwarm(player.travelTo('home'))), 'h3').queen.state).toBe('virgin');
});

test('a strong colony left with several cells sometimes throws an afterswarm', () => {
  const swarmed = withCluster();
  swarmed.restTo(swarmed.status.day + 4);
  const again = [-2, -1, 0, 1, 2, 3, 4].map((later) => {
    const player = edited(swarmed, ({ swarms }) => (swarms.tried.h1.day += later));
    return [1, 2].flatMap(() => newsOf(player)).includes('news.swarm.after');
  });
  expect(new Set(again)).toEqual(new Set([true, false]));
});

test('scouts come to a baited trap before a wild swarm does, and it can be taken home', () => {
  const player = withTrapHung(new Player(2)).use('trap-elm', 'bait.lemongrass');
  expect(player.thing('trap-elm').look).toEqual({ kind: 'trap', hung: true, flying: 0 });
  expect(player.game.run(hangTrap({ spot: 'constructor' }), 'player').ok).toBe(false);
  const outcomes = [1, 2, 3, 4].map((days) => {
    const scouted = edited(player, ({ swarms }) => (swarms.traps['trap-elm'].scoutedUntil = days));
    expect(scouted.thing('trap-elm').name.values).toEqual({ state: 'scouted' });
    return scouted.restTo(5).walkTo('trap-elm');
  });
  const filled = outcomes.find((one) => one.thing('trap-elm').name.values!['state'] === 'occupied')!;
  filled.use('trap-elm', 'takeSwarm');
  expect([filled.count('swarm-box'), filled.count('swarm-trap')]).toEqual([1, 1]);
  expect(filled.see(worldView).things.find(({ id }) => id === 'trap-elm')!.look).toMatchObject({ hung: false });
});
