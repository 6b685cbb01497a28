import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { Cause } from '#shared/domain/postmortem.ts';
import { stream } from '../../kernel/random.ts';
import { withoutQueen, type Hive } from '../colony/colony.ts';
import { combsOf, reassemble } from '../comb/nest.ts';
import { openQueenCells } from '../day/queen-cells.ts';
import { recordLife, type ColonyRecord } from '../history/index.ts';
import { extract } from '../keeper/honey.ts';
import { moveFrames } from '../keeper/moving.ts';
import { dateOn, dayOfDate, isBetween } from '../outdoors/year.ts';
import { keepHive } from '../scenario/husbandry.ts';
import { newBox } from '../scenario/yard.ts';
import { startColony } from '../start/start-colony.ts';
import { causeShownBy } from './reading.ts';

export const BOBS_HIVES = ['bob-heavy', 'bob-october', 'bob-quiet'] as const;
export type BobsHive = (typeof BOBS_HIVES)[number];

/** The summer before the game, as Bob tells it. */
interface Story {
  endsIn: Cause;
  from: string;
  adults: number;
  mites: number;
  /** He made his weekly round until this date, but never treated. */
  keptUntil: string;
  /** What else happened, by date. */
  on: Readonly<Record<string, (hive: Hive) => Hive>>;
}

function takeTopHoney({ colony, nest }: Hive): Hive {
  const boxes = nest.boxes.map((box, nth) =>
    nth === 0 ? box : { ...box, frames: box.frames.map((frame) => frame && extract(frame).frame) },
  );
  return { colony: moveFrames(colony, nest, { ...nest, boxes }), nest: { ...nest, boxes } };
}

function cutCells({ colony, nest }: Hive): Hive {
  const combs = combsOf(nest, colony.heart);
  openQueenCells(combs);
  return { colony, nest: reassemble(nest, combs) };
}

const STORIES: Readonly<Record<BobsHive, Story>> = {
  'bob-heavy': { endsIn: 'mites', from: '06-01', adults: 28_000, mites: 800, keptUntil: '10-13', on: {} },
  'bob-october': {
    endsIn: 'starvation',
    from: '07-01',
    adults: 24_000,
    mites: 20,
    keptUntil: '09-09',
    on: { '09-28': takeTopHoney },
  },
  'bob-quiet': {
    endsIn: 'queenFailure',
    from: '07-10',
    adults: 24_000,
    mites: 40,
    keptUntil: '08-08',
    on: { '08-10': withoutQueen, '08-18': cutCells },
  },
};

/** He stuffed their doors in March. */
const DEAD_BY = '03-25';
const TRIES_A_YEAR = 4;

const lastYear = (date: string): number => dayOfDate(date) - BEE_DAYS_A_YEAR;

function live(seed: number, id: BobsHive, attempt: number): { record: ColonyRecord; hive: Hive } {
  const { from, adults, mites, keptUntil, on } = STORIES[id];
  const boxes = ['lower', 'upper'].map((name) => newBox(`${id}-${name}`, 'deep', 'foundation'));
  const start = startColony(
    'overwintered',
    { boxes, excluderAbove: null },
    { beeDay: lastYear(from), grade: 'B', stock: 'italian', adults, mites: Math.round(mites * (1 + attempt / 4)) },
    stream(seed, 'start', id, attempt),
  );
  // Waits that end on day 0 are long over in the game, but would still be running in the year before it.
  const over = lastYear(from);
  const colony = {
    ...start.colony,
    supersSafeOn: over,
    unsettledUntil: over,
    swarming: { feverUntil: over, buildingUntil: over },
    pests: { ...start.colony.pests, until: { fumagillin: over, menthol: over, grease: over, trap: over } },
    broodDisease: { infections: {}, dosedUntil: over },
  };
  const keeper = (hive: Hive): Hive => {
    const { today } = hive.colony;
    if (today % 7 !== 0 || !isBetween(today, from, keptUntil)) return on[dateOn(today)]?.(hive) ?? hive;
    const kept = keepHive({ ...hive, harvestedGrams: 0, fedGrams: 0 }, seed);
    return { colony: kept.colony, nest: kept.nest };
  };
  return recordLife(
    { id, seed, site: 'home', dice: [id, attempt] },
    { ...start, colony },
    lastYear(DEAD_BY) - over,
    keeper,
  );
}

/**
 * One of Bob's colonies, run through last year's weather with new dice until it ends as he remembers. In a year so kind
 * that it never does, it is given another's weather.
 */
export function bobsDeadHive(seed: number, id: BobsHive): { record: ColonyRecord; hive: Hive } {
  for (let attempt = 0; ; attempt++) {
    const life = live((seed + Math.floor(attempt / TRIES_A_YEAR)) >>> 0, id, attempt % TRIES_A_YEAR);
    const { remains } = life.hive.colony;
    if (remains && causeShownBy(remains) === STORIES[id].endsIn) return life;
  }
}
