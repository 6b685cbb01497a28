import { forkBrood, liftFork, type Finding, type ForkView, type Speck } from '#shared/contracts/sampling.ts';
import { FORK, LOOK_ALIKES, pupaPlace, SPECK_TURNS, type Forked } from '#shared/domain/sampling.ts';
import { message } from '#shared/protocol/message.ts';
import { pullBrood, underCap, type UnderCap } from '../../biology/index.ts';
import { handle, type Reader, type Writer } from '../../kernel/index.ts';
import { confirm } from '../diagnosis/index.ts';
import { frameFinder } from '../frames/index.ts';
import { nestOf, putColony } from '../hives/index.ts';
import { openNow } from '../inspection/index.ts';
import { carrying } from '../inventory/index.ts';
import { cellsNear } from './cells.ts';
import { writeDown } from './findings.ts';
import { onFrameInHand } from './probing.ts';
import { atBench, beginTest, benchOf, changeBench, hiveOnBench, luck, type BenchOf } from './state.ts';

const REACH_CELLS = 3;
/** Mites to a cell that mean trouble. They so prefer drone brood that a few there are usual. */
const TOO_MANY = { worker: 0.12, drone: 0.6 };
const CELLS_TO_JUDGE = 12;

const isCapped = ({ finds }: UnderCap): boolean => finds === 'pupa';
const canBeLifted = ({ finds }: UnderCap): boolean => !['nothing', 'larva', 'scale'].includes(finds);
const isDrone = (inside: UnderCap): boolean => 'drone' in inside && inside.drone;

/** A larva spins and stretches out for three days under its cap. The pupa's eyes color first, and then her body. */
function lookOf(inside: UnderCap): Forked {
  if (inside.finds === 'sac' || inside.finds === 'mummy') return inside.finds;
  if (!('age' in inside)) return 'rotten';
  const age = inside.age - (inside.drone ? 2 : 0);
  return age < 12 ? 'larva' : age < 14 ? 'white' : age < 18 ? 'eyed' : 'tanned';
}

export const forking = [
  handle(forkBrood, {
    check: (game, { cell }) =>
      onFrameInHand(
        game,
        3,
        () =>
          carrying('capping-fork')(game) ??
          (cellsNear(game, cell, 1, isCapped).length === 0 && message('sampling.refusal.noCaps')),
      ),
    apply(game, { cell }) {
      const { hive, inHand } = openNow(game)!;
      const drone = isDrone(cellsNear(game, cell, 1, isCapped)[0]!.inside);
      const patch = cellsNear(game, cell, REACH_CELLS, (inside) => canBeLifted(inside) && isDrone(inside) === drone);
      const cells = patch.slice(0, FORK.cells * FORK.lifts).map((found) => found.cell);
      beginTest(game, hive.id, () => ({ test: 'fork', frame: inHand!, drone, cells, lifted: [] }));
    },
  }),
  handle(liftFork, {
    check: (game) =>
      atBench(game, 'fork', ({ frame, cells }) => ({
        cost: { minutes: 1 },
        refusals: [
          openNow(game)?.inHand !== frame && message('refusal.noFrameInHand'),
          cells.length === 0 && message('sampling.refusal.patchDone'),
        ],
      })),
    apply(game) {
      const bench = benchOf(game, 'fork')!;
      const hive = hiveOnBench(game);
      const cells = bench.cells.slice(0, FORK.cells);
      const lifted = cells
        .map((cell) => underCap(frameFinder(game)(bench.frame), cell))
        .map((inside) => ({ kind: lookOf(inside), mites: 'mites' in inside ? inside.mites : 0 }));
      putColony(game, hive.id, pullBrood({ colony: hive.colony!, nest: nestOf(game, hive) }, bench.frame, cells));
      changeBench(game, { ...bench, cells: bench.cells.slice(FORK.cells), lifted: [...bench.lifted, ...lifted] });
    },
  }),
];

export function countFork(game: Writer, { drone, lifted }: BenchOf<'fork'>, mites: number): Finding {
  const { id } = hiveOnBench(game);
  const caste = drone ? 'drone' : 'worker';
  const values = { mites, cells: lifted.length, caste };
  const over = mites >= 3 && mites / lifted.length >= TOO_MANY[caste];
  writeDown(game, id, 'fork', message('sampling.fork.noted', values));
  if (over) confirm(game, id, 'varroa');
  const meaning = over ? 'over' : lifted.length < CELLS_TO_JUDGE ? 'few' : mites > 0 ? 'some' : 'none';
  const sick = lifted.some(({ kind }) => ['rotten', 'sac', 'mummy'].includes(kind));
  return {
    tone: over ? 'bad' : sick ? 'warning' : 'info',
    headline: message('sampling.fork.headline', values),
    lines: [message(`sampling.fork.${meaning}`, values), ...(sick ? [message('sampling.fork.sick')] : [])],
  };
}

/** Places on a pupa, and beside it, where a speck can be told from the next. */
const PERCHES = [
  [-2, 12],
  [3, 0],
  [-4, -12],
  [12, 22],
  [-14, 23],
  [14, -20],
  [-15, -2],
  [15, 8],
  [-14, -23],
] as const;

export function forkView(game: Reader, { drone, lifted }: BenchOf<'fork'>): ForkView {
  const specks = lifted.flatMap(({ mites }, index): Speck[] => {
    const random = luck(game, 'pupa', index);
    const { x, y } = pupaPlace(index);
    const first = random.int(0, 2);
    const kinds = [
      ...Array.from({ length: mites }, () => 'mite' as const),
      ...(random.chance(0.45) ? [random.pick(LOOK_ALIKES.filter((kind) => kind !== 'leg'))] : []),
    ];
    return kinds.map((kind, i) => {
      const [across, down] = PERCHES[(first + i) % PERCHES.length]!;
      return { kind, x: x + across, y: y + down, turn: random.int(0, SPECK_TURNS - 1) };
    });
  });
  return {
    test: 'fork',
    drone,
    lifts: Math.ceil(lifted.length / FORK.cells),
    lifted: lifted.map(({ kind }) => kind),
    lift: game.offer(liftFork({}), message('sampling.work.lift')),
    specks,
  };
}
