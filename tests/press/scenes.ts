import type { Page } from '@playwright/test';
import { harvestView } from '#shared/contracts/harvest.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { CellLook } from '#shared/domain/comb.ts';
import type { SceneId } from '../../build/press/cut.ts';
import { carrying, withASuperToExtract } from '../support/closeup-saves.ts';
import { pointAtCell } from '../support/inspecting.ts';
import type { Player } from '../support/player.ts';
import { atLevel, withYardSetUp } from '../support/situations.ts';
import { aboutToSwarm, watchUntil } from '../support/swarm-saves.ts';
import type { Setting } from '../support/world-saves.ts';
import type { FilmSet, Scene } from './camera.ts';
import { fallFarm, once, placed, springFarm, summerFarm, winterFarm } from './farm.ts';

const AMONG_THE_HIVES = { x: 28, y: 18 };
const SATURDAY = 103;

const outdoors = (farm: () => Player, setting: Setting, more?: Partial<Scene>): Scene => ({
  player: () => placed(farm(), setting),
  shows: 'world',
  ...more,
});

/** Directions by frame number. */
const cues =
  (list: Record<number, (set: FilmSet) => unknown>): Scene['direct'] =>
  (set, frame) =>
    list[frame]?.(set);

const hold = (key: string) => (set: FilmSet) => set.page.keyboard.down(key);
const release = (key: string) => (set: FilmSet) => set.page.keyboard.up(key);
const tap = (key: string) => (set: FilmSet) => set.press(key);
const click = (name: string | RegExp) => async (set: FilmSet) => {
  await set.page.getByRole('button', { name }).first().dispatchEvent('click');
  await set.page.waitForTimeout(500);
};

/** Bob's hive in the clover, with the side that the queen is walking on held up. */
function withQueenInView(): Player {
  const player = withYardSetUp().restTo(60);
  const seen = () => player.see(inspectionView);
  for (let tries = 0; tries < 20; tries++) {
    player.restUntilSunny().wait(240).use('h1', 'smoke').use('h1', 'smoke').use('h1', 'openHive');
    if (seen().box !== 1) player.do(seen().boxes[1].choose);
    for (const slot of [2, 7, 3, 6, 4, 5]) {
      if (!player.do(seen().frames[slot].lift).see(inspectionView).lifted!.queen) player.do(seen().lifted!.flip);
      if (seen().lifted!.queen) return player;
    }
    player.leave().rest('tomorrow');
  }
  throw new Error('The queen was never in view');
}

const queenInView = once(withQueenInView);
let queen: { column: number; row: number } | undefined;
const queenCell = () => (queen ??= queenInView().see(inspectionView).lifted!.queen!);

/** From the honey at the edge of the comb, over the brood, to the queen. */
function sweepToTheQueen(page: Page, share: number) {
  const { column, row } = queenCell();
  const left = Math.cos((Math.min(1, share) * Math.PI) / 2) ** 2;
  return pointAtCell(page, {
    column: Math.round(column + (column > 40 ? -30 : 30) * left),
    row: Math.round(row + (10 - row) * left),
  });
}

function overTheOpenBox(): Player {
  const player = queenInView();
  return player.do(player.see(inspectionView).lifted!.lower);
}

const queenCellsOf = (player: Player) =>
  [...player.see(inspectionView).lifted!.face.looks.entries()].filter(([, look]) => look === CellLook.queenCell);

/** A hive that was never given room, on the morning of its swarm, with the side that has the most queen cells held up. */
function withSwarmCells(): Player {
  const player = watchUntil(atLevel(aboutToSwarm(), 5), 9 * 60)
    .use('h1', 'smoke')
    .use('h1', 'openHive');
  const seen = () => player.see(inspectionView);
  const cellsOn = (slot: number) => queenCellsOf(player.do(seen().frames[slot].lift)).length;
  const [most] = [2, 3, 4, 5, 6, 7].map((slot) => [slot, cellsOn(slot)]).toSorted((a, b) => b[1] - a[1]);
  return seen().lifted!.frame === most[0] ? player : player.do(seen().frames[most[0]].lift);
}

const addSuper = async ({ page }: FilmSet) => {
  await page.locator('[data-item=super-box]').dispatchEvent('click');
  await page.waitForTimeout(500);
};

const withSupersToAdd = () => carrying(watchUntil(aboutToSwarm(), 9 * 60), { 'super-box': 2 }).use('h1', 'openStack');

const swarming = () => watchUntil(aboutToSwarm(), 11 * 60 + 8).walkTo('birdbath');

function atTheTable(...done: ('uncapAll' | 'spinAll')[]): Player {
  const player = withASuperToExtract();
  for (const step of done) player.do(player.see(harvestView)[step]);
  return player;
}

const working = (player: () => Player, lead: number): Scene => ({
  player,
  shows: 'screen',
  rehearse: (set) => hold('e')(set).then(() => set.pass(lead)),
});

export const SCENES: Record<SceneId, Scene> = {
  dusk: outdoors(summerFarm, { at: { x: 23, y: 15 }, hour: 19.75 }),
  morning: outdoors(summerFarm, { at: { x: 16, y: 13 }, hour: 8 }, { direct: cues({ 55: hold('d') }) }),
  yard: outdoors(summerFarm, { at: { x: 32, y: 18 }, hour: 11 }),
  lift: { player: overTheOpenBox, shows: 'screen', direct: cues({ 14: tap('e') }) },
  frame: { player: queenInView, shows: 'screen' },
  loupe: {
    player: queenInView,
    shows: 'screen',
    rehearse: (set) =>
      set
        .press('l')
        .then(() => sweepToTheQueen(set.page, 0))
        .then(() => set.pass(1)),
    direct: ({ page }, frame) => sweepToTheQueen(page, frame / 80),
  },
  read: { player: withSwarmCells, shows: 'screen' },
  stack: { player: withSupersToAdd, shows: 'screen', direct: cues({ 6: addSuper, 32: addSuper }) },
  swarm: { player: swarming, shows: 'world' },
  uncap: working(atTheTable, 0.2),
  spin: working(() => atTheTable('uncapAll'), 1),
  bottle: working(() => atTheTable('uncapAll', 'spinAll'), 0.3),
  town: outdoors(
    summerFarm,
    { place: 'cedar-bend', at: { x: 15, y: 12 }, day: SATURDAY, hour: 11 },
    { direct: cues({ 15: hold('d'), 70: release('d') }) },
  ),
  square: outdoors(summerFarm, { place: 'cedar-bend', at: { x: 15, y: 18 }, day: SATURDAY, hour: 11 }),
  market: {
    player: () =>
      placed(summerFarm(), { place: 'cedar-bend', at: 'fountain', day: SATURDAY, hour: 10 }).use(
        'frank-stall',
        'openMarket',
      ),
    shows: 'screen',
    direct: cues({ 8: click('Sell one'), 40: click('Sell one') }),
  },
  spring: outdoors(springFarm, { at: AMONG_THE_HIVES, hour: 10 }),
  summer: outdoors(summerFarm, { at: AMONG_THE_HIVES, hour: 12 }),
  fall: outdoors(fallFarm, { at: AMONG_THE_HIVES, hour: 15, sky: 'windy' }),
  winter: outdoors(winterFarm, { at: AMONG_THE_HIVES, hour: 12, sky: 'snowy' }),
  title: { shows: 'screen', hides: '.title-menu, .title-settings, .title-credits' },
};

/** The six screenshots. */
export const HEROES: Record<string, Scene> = {
  frame: {
    ...SCENES.frame,
    rehearse: (set) =>
      set
        .press('l')
        .then(() => sweepToTheQueen(set.page, 1))
        .then(() => set.pass(0.6)),
  },
  harvest: working(atTheTable, 0.6),
  town: outdoors(summerFarm, { place: 'cedar-bend', at: { x: 19, y: 12 }, day: SATURDAY, hour: 11 }),
  market: { ...SCENES.market, rehearse: (set) => click('Sell one')(set).then(() => set.pass(0.8)) },
  'hive-yard': outdoors(summerFarm, { at: { x: 32, y: 18 }, hour: 11 }, { shows: 'hud' }),
  home: outdoors(summerFarm, { at: { x: 18, y: 14 }, hour: 18.5 }, { shows: 'hud' }),
};
