import { noticed } from '#shared/contracts/notices.ts';
import {
  cutHerCells,
  openSplit,
  pickFairSplit,
  pickFrame,
  searchForQueen,
  shakeNurses,
} from '#shared/contracts/splitting.ts';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { cutCells, disturb } from '../../biology/index.ts';
import { handle, stream } from '../../kernel/index.ts';
import { during, free, turnTo } from '../activity/index.ts';
import { beeDayNow, minuteNow, today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import {
  atHive,
  emptyHives,
  hiveOf,
  livingColony,
  nestOf,
  putColony,
  siteOf,
  stillSettling,
  tooCold,
  tooDark,
  tooWet,
} from '../hives/index.ts';
import { carrying, countOf } from '../inventory/index.ts';
import { atLevel } from '../progress/index.ts';
import { pryingEnergy, useTool, wornOut } from '../tools/index.ts';
import { weatherNow } from '../weather/index.ts';
import { atBench, benchOf, changePlan, MOST_SHAKES, slice } from './bench.ts';
import { celledWithQueen, fairChoice, queenCellsOn } from './judging.ts';

export const SPLITTING_LEVEL = 2;
const CHANCE_OF_FINDING = { marked: 0.9, unmarked: 0.55 };

export const choosing = [
  handle(openSplit, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: { energy: 12 + pryingEnergy(game), minutes: 20 },
        refusals: [
          during('stack')(game) && free(game),
          !livingColony(game, hive) && message('refusal.nothingToSplit'),
          atLevel(SPLITTING_LEVEL)(game),
          carrying('hive-tool')(game) ?? wornOut(game, 'hive-tool'),
          tooWet(game) || stillSettling(game, hive) || tooDark(game),
          tooCold(game) && message('refusal.tooColdToSplit'),
        ],
        warnings: [
          countOf(game, 'complete-hive') === 0 &&
            !emptyHives(game).some((other) => siteOf(other) === siteOf(hive)) &&
            message('warning.noHiveForSplit'),
        ],
      })),
    apply(game, input) {
      const hive = hiveOf(game, input.hive)!;
      putColony(game, hive.id, disturb(hive.colony!, nestOf(game, hive), weatherNow(game), beeDayNow(game)));
      useTool(game, 'hive-tool');
      turnTo(game, 'splitting');
      game.edit(slice).bench = { hive: hive.id, chosen: [], searches: 0, queenFound: false, shakes: 0 };
    },
  }),
  handle(pickFrame, {
    check: (game, { frame: id }) =>
      atBench(game, ({ frames, chosen }) => ({
        refusals: [
          !frames.some(({ frame }) => frame.id === id) && message('refusal.nothingThere'),
          !chosen.includes(id) &&
            chosen.length >= Math.min(FRAMES_A_BOX, Math.floor(frames.length / 2)) &&
            message('refusal.halfAtMost'),
        ],
      })),
    apply(game, { frame }) {
      const { chosen } = benchOf(game)!;
      changePlan(game, { chosen: chosen.includes(frame) ? chosen.filter((id) => id !== frame) : [...chosen, frame] });
    },
  }),
  handle(pickFairSplit, {
    check: (game) =>
      atBench(game, ({ frames }) => ({ refusals: [frames.length < FRAMES_A_BOX && message('refusal.halfAtMost')] })),
    apply: (game, { withQueen = false }) => changePlan(game, { chosen: fairChoice(benchOf(game)!, withQueen) }),
  }),
  handle(searchForQueen, {
    check: (game) =>
      atBench(game, ({ queenFound }) => ({
        cost: { energy: 3, minutes: 20 },
        refusals: [queenFound && message('refusal.queenAlreadyFound')],
      })),
    apply(game) {
      const { hive, searches, frames, queenOn, colony } = benchOf(game)!;
      const luck = stream(game.seed, 'splitting', 'search', hive, today(game), minuteNow(game), searches);
      const odds = CHANCE_OF_FINDING[colony.queen?.mark ? 'marked' : 'unmarked'];
      const queenFound = frames.some(({ frame }) => frame.id === queenOn) && luck.chance(odds);
      changePlan(game, { searches: searches + 1, queenFound });
      game.emit(noticed, {
        tone: queenFound ? 'good' : 'info',
        text: message(queenFound ? 'split.queenFound' : 'split.queenMissed'),
      });
    },
  }),
  handle(cutHerCells, {
    check: (game) =>
      atBench(game, (bench) => ({
        cost: { energy: 1, minutes: 2 * celledWithQueen(bench).length },
        refusals: [(!bench.queenFound || celledWithQueen(bench).length === 0) && message('refusal.noQueenCell')],
      })),
    apply(game) {
      const bench = benchOf(game)!;
      const celled = celledWithQueen(bench);
      for (const { frame } of celled) {
        const hive = hiveOf(game, bench.hive)!;
        const cells = frame.queenCells.map(({ cell }) => cell);
        putColony(game, hive.id, cutCells({ colony: hive.colony!, nest: nestOf(game, hive) }, frame.id, cells));
      }
      const count = sumOf(celled, queenCellsOn);
      recordDeed(game, 'cutQueenCell', { count, hive: bench.hive });
      game.emit(noticed, { tone: 'info', text: message('split.cellsCut', { count }), icon: { item: 'hive-tool' } });
    },
  }),
  handle(shakeNurses, {
    check: (game) =>
      atBench(game, ({ shakes, chosen }) => ({
        cost: { energy: 1, minutes: 2 },
        refusals: [
          chosen.length === 0 && message('refusal.noFramesChosen'),
          shakes >= MOST_SHAKES && message('refusal.shakenEnough'),
        ],
      })),
    apply: (game) => changePlan(game, { shakes: benchOf(game)!.shakes + 1 }),
  }),
];
