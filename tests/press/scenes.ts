import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { cellCentre } from '#renderer/comb/lattice.ts';
import { combOrigin, fitBoard } from '#renderer/screens/inspection/layout.ts';
import { harvestView } from '#shared/contracts/harvest.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import type { SceneId } from '../../build/press/cut.ts';
import { carrying, withASuperToExtract } from '../support/closeup-saves.ts';
import { pointAtCell } from '../support/inspecting.ts';
import type { Player } from '../support/player.ts';
import { atLevel, edited, withCappedSuper, withYardSetUp } from '../support/situations.ts';
import { aboutToSwarm, copyOf, watchUntil } from '../support/swarm-saves.ts';
import type { Setting } from '../support/world-saves.ts';
import type { FilmSet, Scene } from './camera.ts';
import { fallFarm, once, placed, springFarm, summerFarm, winterFarm } from './farm.ts';

const AMONG_THE_HIVES = { x: 28, y: 18 };
const SATURDAY = 103;
const STROKE_SECONDS = 0.1;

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

/** Bob's hive in the clover, with the side held up that has the queen near its middle. */
function withQueenInView(): Player {
  const player = edited(withYardSetUp().restTo(56), ({ hives }) => (hives.all[0].colony.queen.mark = 'blue'));
  const seen = () => player.see(inspectionView);
  for (let tries = 0; tries < 20; tries++) {
    player.restUntilSunny().wait(240).use('h1', 'smoke').use('h1', 'smoke').use('h1', 'openHive');
    if (seen().box !== 1) player.do(seen().boxes[1].choose);
    for (const slot of [4, 5, 3, 6]) {
      if (!player.do(seen().frames[slot].lift).see(inspectionView).lifted!.queen) player.do(seen().lifted!.flip);
      const { queen } = seen().lifted!;
      if (queen && Math.abs(queen.column - COLUMNS / 2) < 18 && queen.row < 40) return player;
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
  const [from, to] = [cellCentre(column + (column > COLUMNS / 2 ? -26 : 26), 14), cellCentre(column, row)];
  const origin = combOrigin('deep', false);
  const { scale } = fitBoard({ ...page.viewportSize()!, pixelRatio: 1 });
  const along = (axis: 'x' | 'y') => (origin[axis] + to[axis] + (from[axis] - to[axis]) * left) * scale;
  return page.mouse.move(along('x'), along('y'));
}

function overTheOpenBox(): Player {
  const player = queenInView();
  return player.do(player.see(inspectionView).lifted!.lower);
}

const queenCellsOf = (player: Player) =>
  [...player.see(inspectionView).lifted!.face.looks.entries()].filter(([, look]) => look === CellLook.queenCell);

/** A hive that was never given room, on the morning of its swarm, with the side that has the most queen cells held up. */
const withSwarmCells = once(() => {
  const player = watchUntil(atLevel(aboutToSwarm(), 5), 9 * 60)
    .use('h1', 'smoke')
    .use('h1', 'smoke')
    .use('h1', 'openHive');
  const seen = () => player.see(inspectionView);
  let best = { cells: 0, player };
  for (const slot of [4, 5, 3, 6, 2, 7]) {
    for (const turn of [() => seen().frames[slot].lift, () => seen().lifted!.flip]) {
      const cells = queenCellsOf(player.do(turn())).length;
      if (cells > best.cells) best = { cells, player: copyOf(player) };
    }
  }
  assert(best.cells > 0, 'No queen cell was in view');
  return best.player;
});

async function lookAtAQueenCell(set: FilmSet) {
  const cells = queenCellsOf(withSwarmCells()).map(([cell]) => ({
    column: cell % COLUMNS,
    row: Math.floor(cell / COLUMNS),
  }));
  const [highest] = cells.toSorted((a, b) => a.row - b.row);
  await set.press('l');
  await pointAtCell(set.page, highest, true);
}

const addSuper = async ({ page }: FilmSet) => {
  await page.locator('button[data-item=super-box]').dispatchEvent('click');
  await page.waitForTimeout(500);
};

const withSupersToAdd = () =>
  carrying(watchUntil(aboutToSwarm(), 9 * 60), { 'super-box': 2 })
    .addToHive('h1', 'excluder')
    .use('h1', 'openStack');

const swarming = () => watchUntil(aboutToSwarm(), 11 * 60 + 8).walkTo('birdbath');

function atTheTable(...done: ('uncapAll' | 'spinAll')[]): Player {
  const player = withASuperToExtract();
  for (const step of done) player.do(player.see(harvestView)[step]);
  return player;
}

const working = (player: () => Player, lead: number): Scene => ({
  player,
  shows: 'screen',
  async rehearse(set) {
    await hold('e')(set);
    // The worker answers each stroke, so the time passes in short steps.
    for (let gone = 0; gone < lead; gone += STROKE_SECONDS) await set.pass(STROKE_SECONDS);
  },
});

export const SCENES: Record<SceneId, Scene> = {
  morning: outdoors(withCappedSuper, { at: { x: 16, y: 13 }, hour: 10 }, { direct: cues({ 55: hold('d') }) }),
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
    direct: ({ page }, frame) => sweepToTheQueen(page, frame / 95),
  },
  read: { player: withSwarmCells, shows: 'screen', direct: cues({ 50: lookAtAQueenCell }) },
  stack: { player: withSupersToAdd, shows: 'screen', direct: cues({ 6: addSuper, 32: addSuper }) },
  swarm: { player: swarming, shows: 'world' },
  uncap: { ...working(atTheTable, 0.1), hides: '.harvest-holds, .harvest-bar' },
  spin: working(() => atTheTable('uncapAll'), 1.5),
  bottle: working(() => atTheTable('uncapAll', 'spinAll'), 9),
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
  fall: outdoors(fallFarm, { at: AMONG_THE_HIVES, hour: 15 }),
  winter: outdoors(winterFarm, { at: AMONG_THE_HIVES, hour: 12, sky: 'snowy' }),
  title: { shows: 'screen', hides: '.title-menu, .title-settings, .title-credits, .title-report' },
};

/** The six screenshots. */
export const HEROES: Record<string, Scene> = {
  frame: SCENES.frame,
  harvest: { ...working(atTheTable, 0.7), hides: '.harvest-holds' },
  town: outdoors(summerFarm, { place: 'cedar-bend', at: { x: 19, y: 12 }, day: SATURDAY, hour: 11 }),
  market: {
    ...SCENES.market,
    settings: { uiScale: 'large' },
    rehearse: (set) => click('Sell one')(set).then(() => set.pass(0.8)),
  },
  'hive-yard': outdoors(summerFarm, { at: { x: 31, y: 18 }, hour: 11 }, { shows: 'hud' }),
  home: outdoors(summerFarm, { at: { x: 18, y: 14 }, hour: 17 }),
};
