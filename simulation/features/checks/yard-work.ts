import { workYard, YARD_JOBS, type YardJob, type YardJobView } from '#shared/contracts/checks.ts';
import {
  addBox,
  addExcluder,
  feedHive,
  fitHive,
  removeBox,
  removeExcluder,
  rotateDeeps,
  unfitHive,
} from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { Fitting } from '#shared/domain/woodenware.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { commandDone, handle, refuse, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { during } from '../activity/index.ts';
import {
  boxAsItem,
  framesIn,
  handlerOfWork,
  hiveName,
  hiveOf,
  holdsLiveBees,
  isCappedSuper,
  isMostlyFoundation,
  livingColony,
  stillSettling,
  takingWarnings,
  type Hive,
} from '../hives/index.ts';
import { carrying, countOf, noRoomFor, slotOf, type Stack } from '../inventory/index.ts';
import { LONGEST_ROUND, stockedHives } from './checking.ts';
import { honeyShareOf } from './observing.ts';
import { seamsLately } from './state.ts';

type Box = Hive['boxes'][number];

interface Job {
  look: ItemId;
  /** Each hive uses up one of any of these. */
  uses?: readonly [ItemId, ...ItemId[]];
  /** What would be done at this hive by hand: nothing, if it has no need of the job. */
  steps: (game: Reader, hive: Hive) => Command[];
  /** Why a hive is better left out, though the job could be done there by hand. */
  unfit?: (game: Reader, hive: Hive) => Message | false;
  yields?: (game: Reader, hive: Hive) => Stack[];
  /** In place of the steps' own warnings, where these add up. */
  warnings?: (game: Reader, hive: Hive) => Verdict['warnings'];
}

/** Drawn comb goes on first, since it saves the bees the making of wax. */
const SUPERS = ['drawn-super', 'super-box'] as const;
/** The next super goes on when the top one is this full. */
const CROWDED_SHARE = 0.5;
/** Fewer seams of bees than this have room enough in their deeps. */
const SEAMS_FOR_A_SUPER = 6;

const when = (wanted: boolean, command: Command): Command[] => (wanted ? [command] : []);

function wantsRoom(game: Reader, hive: Hive): boolean {
  const top = hive.boxes.at(-1)!;
  return holdsLiveBees(hive) && (top.depth === 'deep' || honeyShareOf(game, top) >= CROWDED_SHARE);
}

/** It goes only by what the stack and the last quick check have shown. A colony that is filling one super can use another. */
function tooSmallForASuper(game: Reader, hive: Hive): Message | false {
  if (hive.boxes.some(({ depth }) => depth === 'super')) return false;
  if (hive.boxes.length === 1) return message('yardWork.oneDeep');
  if (hive.boxes.some((box) => isMostlyFoundation(game, box))) return message('yardWork.undrawn');
  const seams = seamsLately(game, hive.id);
  if (seams !== undefined && seams < SEAMS_FOR_A_SUPER) return message('yardWork.fewBees', { seams });
  return stillSettling(game, hive);
}

const fitting = (item: Fitting): Job => ({
  look: item,
  uses: [item],
  steps: (_, hive) => when(holdsLiveBees(hive) && !hive.fitted.includes(item), fitHive({ hive: hive.id, with: item })),
});

const unfitting = (item: Fitting): Job => ({
  look: item,
  steps: (_, hive) => when(hive.fitted.includes(item), unfitHive({ hive: hive.id, with: item })),
  yields: () => [{ item, count: 1 }],
});

function taking(look: ItemId, wanted: (game: Reader, box: Box) => boolean): Job {
  // From the top down, so that each box still has its number when its turn comes.
  const boxes = (game: Reader, hive: Hive): Box[] => hive.boxes.filter((box) => wanted(game, box)).toReversed();
  return {
    look,
    steps: (game, hive) => boxes(game, hive).map((box) => removeBox({ hive: hive.id, box: hive.boxes.indexOf(box) })),
    yields: (game, hive) => boxes(game, hive).map((box) => boxAsItem(game, box)),
    warnings(game, hive) {
      const frames = boxes(game, hive).flatMap((box) => framesIn(game, box.frames));
      return takingWarnings(game, hive, frames, true);
    },
  };
}

const JOBS: Readonly<Record<YardJob, Job>> = {
  addExcluders: {
    look: 'excluder',
    uses: ['excluder'],
    steps: (_, hive) => when(holdsLiveBees(hive) && !hive.excluderOn, addExcluder({ hive: hive.id })),
  },
  addSupers: {
    look: 'drawn-super',
    uses: SUPERS,
    unfit: tooSmallForASuper,
    steps(game, hive) {
      const slot = SUPERS.map((item) => slotOf(game, item)).find((one) => one >= 0) ?? -1;
      return when(wantsRoom(game, hive), addBox({ hive: hive.id, slot }));
    },
  },
  takeCapped: taking('full-super', isCappedSuper),
  takeSupers: taking('super-box', (_, { depth }) => depth === 'super'),
  takeExcluders: {
    look: 'excluder',
    steps: (_, hive) => when(!!hive.excluderOn, removeExcluder({ hive: hive.id })),
    yields: () => [{ item: 'excluder', count: 1 }],
  },
  rotate: {
    look: 'deep-box',
    steps: (_, hive) => when(holdsLiveBees(hive) && hive.boxes[1]?.depth === 'deep', rotateDeeps({ hive: hive.id })),
  },
  patties: {
    look: 'pollen-patty',
    uses: ['pollen-patty'],
    steps: (game, hive) =>
      when(livingColony(game, hive)?.pattyGrams === 0, feedHive({ hive: hive.id, with: 'pollenPatty' })),
  },
  fitFeeders: fitting('feeder'),
  takeFeeders: unfitting('feeder'),
  fitReducers: fitting('entrance-reducer'),
  takeReducers: unfitting('entrance-reducer'),
  fitWraps: fitting('winter-wrap'),
  takeWraps: unfitting('winter-wrap'),
};

const said = (lines: Verdict['refusals'] = []): Message[] => lines.filter((line) => !!line);

interface Visit {
  hive: Hive;
  verdicts: Verdict[];
  refusal: Message | undefined;
}

/** The hives that want the job, and those of them at which it can be done with what is to hand. */
function planOf(game: Reader, { steps, uses, unfit }: Job): { wanting: Visit[]; doing: Visit[] } {
  const wanting = stockedHives(game).flatMap((hive) => {
    const verdicts = steps(game, hive).map((step) => handlerOfWork(step).check(game, step.input));
    if (verdicts.length === 0) return [];
    const [refusal] = said([unfit?.(game, hive) ?? false, ...verdicts.flatMap(({ refusals = [] }) => refusals)]);
    return [{ hive, verdicts, refusal }];
  });
  const stock = uses?.reduce((sum, item) => sum + countOf(game, item), 0);
  return { wanting, doing: wanting.filter(({ refusal }) => !refusal).slice(0, stock) };
}

/** Each kind of warning is given once, for the first hive that it concerns. */
function byHive(lines: { hive: Hive; line: Message }[], put = (line: Message): Message => line): Message[] {
  return [...new Set(lines.map(({ line }) => line.key))].map((key) => {
    const [first, ...others] = lines.filter(({ line }) => line.key === key);
    return message('yardWork.atHives', { hive: hiveName(first!.hive), others: others.length, line: put(first!.line) });
  });
}

function judge(game: Reader, job: Job): Verdict {
  const { wanting, doing } = planOf(game, job);
  if (wanting.length === 0) return refuse(message('yardWork.notWanted'));
  if (doing.length === 0) return refuse((job.uses && carrying(...job.uses)(game)) ?? wanting[0]!.refusal!);
  const costs = doing.flatMap(({ verdicts }) => verdicts.map(({ cost }) => cost));
  const total = (part: 'energy' | 'minutes'): number =>
    Math.min(
      LONGEST_ROUND[part],
      costs.reduce((sum, cost) => sum + (cost?.[part] ?? 0), 0),
    );
  const warned = doing.flatMap(({ hive, verdicts }) =>
    said(job.warnings?.(game, hive) ?? verdicts.flatMap(({ warnings = [] }) => warnings)).map((line) => ({
      hive,
      line,
    })),
  );
  const passed = wanting.flatMap(({ hive, refusal }) => (refusal ? [{ hive, line: refusal }] : []));
  return {
    cost: { energy: total('energy'), minutes: total('minutes') },
    refusals: [noRoomFor(game, ...doing.flatMap(({ hive }) => job.yields?.(game, hive) ?? []))],
    warnings: [...byHive(warned), ...byHive(passed, (reason) => message('yardWork.passedOver', { reason }))],
  };
}

/** One notice for the yard takes the place of one for each hive. */
const quietly = (game: Writer): Writer => ({
  ...game,
  emit(event, detail) {
    if (event.id !== noticed.id) game.emit(event, detail);
  },
});

export const yardWork = handle(workYard, {
  check(game, { job }) {
    const away = during('checks')(game);
    return away ? refuse(away) : judge(game, JOBS[job]);
  },
  apply(game, { job }) {
    const { doing } = planOf(game, JOBS[job]);
    for (const { hive } of doing)
      for (const step of JOBS[job].steps(game, hiveOf(game, hive.id)!)) {
        handlerOfWork(step).apply(quietly(game), step.input);
        game.emit(commandDone, step);
      }
    const text = message('yardWork.done', { job: message(`yardWork.job.${job}`), count: doing.length });
    game.emit(noticed, { tone: 'good', text, icon: { item: JOBS[job].look } });
  },
});

const doubtsOf = ({ offer }: YardJobView): number => (isEnabled(offer) ? Math.min(1, offer.warnings.length) : 2);

/** Only the jobs that some hive wants: first the safe ones, then those with a warning, then those that are refused. */
export const yardJobsOf = (game: Reader): YardJobView[] =>
  YARD_JOBS.flatMap((job) => {
    const { wanting, doing } = planOf(game, JOBS[job]);
    if (wanting.length === 0) return [];
    const offer = game.offer(workYard({ job }), message(`yardWork.job.${job}`));
    return [{ job, wanting: wanting.length, doing: doing.length, offer }];
  }).toSorted((one, other) => doubtsOf(one) - doubtsOf(other));
