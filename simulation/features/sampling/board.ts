import { noticed, type Notice } from '#shared/contracts/notices.ts';
import { pullBoard, slideBoard, type BoardView, type Finding } from '#shared/contracts/sampling.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { LITTER, STICKY_BOARD } from '#shared/domain/sampling.ts';
import { message } from '#shared/protocol/message.ts';
import { beesOn, deadBroodOf, type Colony, type Nest } from '../../biology/index.ts';
import { handle, type Reader, type Writer } from '../../kernel/index.ts';
import { beeDayNow, today } from '../clock/index.ts';
import { confirm } from '../diagnosis/index.ts';
import { atHive, hiveName, hiveOf, livingColony, nestOf, type Hive } from '../hives/index.ts';
import { carrying, give, noRoomFor, take } from '../inventory/index.ts';
import { miteThreshold } from '../treatment/index.ts';
import { writeDown } from './findings.ts';
import { lookAlikes, middling, several, strew } from './specks.ts';
import { beginTest, hiveOnBench, luck, noRoomToTest, slice, type BenchOf } from './state.ts';

export const BEST_DAYS = 3;
/** Nobody counts more than this by eye. */
const MOST_TO_COUNT = 36;
/** The daily fall from a full-sized colony in late summer, for each mite on a hundred bees. */
const FALL_A_PERCENT = 7;
const A_BOARD = { item: 'sticky-board', count: 1 } as const;

export const daysUnder = (game: Reader, hive: string): number | null => {
  const board = game.read(slice).boards[hive];
  return board ? today(game) - board.day : null;
};

function seamsOf(colony: Colony, nest: Nest, days: number): number[] {
  return Array.from({ length: STICKY_BOARD.seams }, (_, seam) => {
    const bees = nest.boxes.reduce((sum, _box, box) => sum + beesOn(colony, nest, box, seam, 1).workers, 0);
    return Math.min(3, Math.round(Math.sqrt((bees * Math.min(days, 6)) / 900)));
  });
}

function litterOf(colony: Colony, nest: Nest): BenchOf<'board'>['litter'] {
  const webbing = sumOf(
    nest.boxes.flatMap(({ frames }) => frames),
    (frame) => frame?.spoil?.webbing ?? 0,
  );
  return {
    mummy: Math.min(9, Math.ceil(deadBroodOf(nest).chalkbrood / 25)),
    frass: Math.min(9, Math.ceil(webbing * 12)),
    beetle: Math.min(6, Math.floor(colony.pests.beetles / 12)),
  };
}

function readBoard(game: Reader, hive: Hive): BenchOf<'board'> {
  const { day, beeDay, fallen } = game.read(slice).boards[hive.id]!;
  const [colony, nest] = [hive.colony!, nestOf(game, hive)];
  const days = today(game) - day;
  const random = luck(game, 'ants');
  const daily = Math.max(0, colony.pests.mitesFallen - fallen) / Math.max(1, beeDayNow(game) - beeDay);
  // Some lodge on the bottom bars, and ants carry off more with every day that it is left.
  const kept = (0.65 + 0.35 * random.next()) / (1 + 0.1 * Math.max(0, days - BEST_DAYS));
  const mites = daily * days * kept;
  let parts = 1;
  while (mites > parts * MOST_TO_COUNT) parts *= 2;
  return {
    test: 'board',
    days,
    mites: Math.round(mites / parts),
    parts,
    treated: !!livingColony(game, hive)?.treatment || (hive.treatedOn ?? -Infinity) >= day,
    litter: litterOf(colony, nest),
    seams: seamsOf(colony, nest, days),
  };
}

export const boarding = [
  handle(slideBoard, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: { minutes: 2 },
        refusals: [
          !hive.colony && message('refusal.noBees'),
          daysUnder(game, hive.id) === null ? carrying('sticky-board')(game) : message('sampling.refusal.boardIn'),
        ],
      })),
    apply(game, { hive }) {
      take(game, 'sticky-board', 1);
      const fallen = hiveOf(game, hive)!.colony!.pests.mitesFallen;
      game.edit(slice).boards[hive] = { day: today(game), beeDay: beeDayNow(game), fallen };
      const text = message('sampling.board.slid', { day: today(game) + BEST_DAYS });
      game.emit(noticed, { tone: 'good', text, icon: { item: 'sticky-board' } });
    },
  }),
  handle(pullBoard, {
    check: (game, input) =>
      atHive(game, input.hive, (hive) => ({
        cost: { minutes: 10 },
        refusals: [
          noRoomToTest(game, hive.id),
          daysUnder(game, hive.id) === null && message('refusal.nothingThere'),
          daysUnder(game, hive.id) === 0 && message('sampling.refusal.boardClean'),
          noRoomFor(game, A_BOARD),
        ],
      })),
    apply(game, input) {
      const hive = hiveOf(game, input.hive)!;
      if (hive.colony) beginTest(game, hive.id, () => readBoard(game, hive));
      delete game.edit(slice).boards[hive.id];
      give(game, A_BOARD);
    },
  }),
];

export function boardNews(game: Reader): (Notice & { urgent: boolean })[] {
  return Object.keys(game.read(slice).boards).flatMap((id) => {
    const hive = hiveOf(game, id);
    if (!hive || daysUnder(game, id) !== BEST_DAYS) return [];
    return [{ tone: 'info' as const, urgent: true, text: message('sampling.board.ready', { hive: hiveName(hive) }) }];
  });
}

export function countBoard(game: Writer, bench: BenchOf<'board'>, counted: number): Finding {
  const { id } = hiveOnBench(game);
  const mites = counted * bench.parts;
  const daily = Math.round(mites / bench.days);
  const limit = FALL_A_PERCENT * miteThreshold(game);
  const meaning = bench.treated ? 'treated' : daily >= limit ? 'over' : daily >= limit / 3 ? 'near' : 'under';
  writeDown(game, id, 'board', message('sampling.board.noted', { daily }));
  if (meaning === 'over') confirm(game, id, 'varroa');
  const strange = LITTER.filter((kind) => bench.litter[kind] > 0).map((kind) => message(`sampling.litter.${kind}`));
  return {
    tone: ({ treated: 'info', over: 'bad', near: 'warning', under: 'good' } as const)[meaning],
    headline: message('sampling.board.headline', { mites, daily }),
    lines: [
      message(`sampling.board.${meaning}`, { limit }),
      ...(bench.days > 2 * BEST_DAYS ? [message('sampling.doubt.ants')] : []),
      ...strange,
    ],
  };
}

export function boardView(game: Reader, { days, mites, parts, litter, seams }: BenchOf<'board'>): BoardView {
  const random = luck(game, 'board');
  const { width, firstSeam, seamPitch } = STICKY_BOARD;
  const under = seams.flatMap((thick, seam) => Array.from({ length: 1 + 3 * thick }, () => seam));
  const kinds = [
    ...LITTER.flatMap((kind) => several(kind, litter[kind])),
    ...lookAlikes(18 + 4 * Math.min(days, 6), random),
    ...several('mite', mites),
  ];
  const specks = strew(kinds, random, () => ({
    x: width / 2 + middling(random) * 190,
    y: firstSeam + random.pick(under) * seamPitch + middling(random) * 11,
  }));
  return { test: 'board', days, seams, parts, specks };
}
