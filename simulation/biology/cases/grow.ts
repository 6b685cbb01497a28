import { BEE_DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { CaseId, CaseSign, CaseSignId } from '#shared/domain/practice.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { stream, type Random } from '../../kernel/random.ts';
import type { Hive } from '../colony/colony.ts';
import { framesOf } from '../comb/census.ts';
import type { Nest } from '../comb/nest.ts';
import { livingQueenCells } from '../day/queen-cells.ts';
import { flightShareOf, weatherOn } from '../outdoors/weather.ts';
import { dayOfDate } from '../outdoors/year.ts';
import { boughtQueen } from '../queens/descent.ts';
import { newBox } from '../scenario/yard.ts';
import { startColony } from '../start/start-colony.ts';
import { liveOn, withSuper } from './apiary.ts';
import { PLOTS, type Plot } from './plots.ts';
import { signsOf } from './signs.ts';

export interface PracticeCase extends CaseId {
  /** The seed of its weather and flowers. */
  worldSeed: number;
  hive: Hive;
  complaint: Message;
  signs: CaseSign[];
}

const MOST_TRIES = 400;
const OPENED_FROM_C = 16;

/** A case shows none of these unless its plot says so, which keeps it to one answer. */
const ALARMS: readonly CaseSignId[] = [
  'noEggs',
  'noOpenBrood',
  'noBrood',
  'spottyBrood',
  'dronesInWorkerCells',
  'scatteredDrones',
  'noWorkerBrood',
  'cellsOnFace',
  'cellsAtFoot',
  'openedOnFace',
  'noStores',
  'noRoom',
  'miteDamage',
  'shriveledWings',
  'meltedBrood',
  'twistedLarvae',
  'sacLarvae',
  'mummies',
  'slime',
  'beetles',
  'webbing',
];

function setUp(plot: Plot, random: Random): Hive {
  const beeDay = BEE_DAYS_A_YEAR + random.int(dayOfDate(plot.begins[0]), dayOfDate(plot.begins[1]));
  const deeps = ['lower', 'upper'].slice(0, random.int(...plot.deeps));
  let nest: Nest = { boxes: deeps.map((name) => newBox(name, 'deep', 'drawn')), excluderAbove: null };
  for (let supers = random.int(...plot.supers); supers > 0; supers--) nest = withSuper(nest);
  const papers = { grade: random.pick(['A', 'B'] as const), stock: random.pick(['italian', 'carniolan'] as const) };
  const queen = boughtQueen({ ...papers, bornOn: beeDay - random.int(...(plot.queenAge ?? [30, 90])) }, random);
  const [adults, mites] = [random.int(...plot.adults), random.int(...(plot.mites ?? [10, 50]))];
  const hive = startColony('overwintered', nest, { ...papers, beeDay, queen, adults, mites }, random);
  return plot.plant?.(hive, random) ?? hive;
}

function isFine(worldSeed: number, beeDay: number): boolean {
  const weather = weatherOn(worldSeed, beeDay);
  return weather.highC >= OPENED_FROM_C && flightShareOf(weather) > 0.5;
}

function playOut(plot: Plot, worldSeed: number, random: Random): Hive | null {
  let hive = setUp(plot, random);
  const [first, last] = plot.days;
  const soonest = random.int(first, plot.due ? first + 2 : last - 2);
  for (let day = 1; day <= last && !hive.colony.diedOf; day++) {
    hive = liveOn(hive, worldSeed, 'before');
    hive = plot.daily?.(hive) ?? hive;
    if (day >= soonest && isFine(worldSeed, hive.colony.today) && (plot.due?.(hive) ?? true)) return hive;
  }
  return null;
}

function tellingSigns({ shows, may = [], lacks = [] }: Plot, hive: Hive): CaseSign[] | null {
  // A queen cell with only an egg in it passes for an empty cup, and would make a case turn on what cannot be seen.
  const cellsTell = shows.includes('cellsOnFace') || shows.includes('cellsAtFoot');
  if (!cellsTell && livingQueenCells(framesOf(hive.nest)).length > 0) return null;
  const seen = signsOf(hive);
  const misleading = [...lacks, ...ALARMS.filter((id) => !shows.includes(id) && !may.includes(id))];
  if (!shows.every((id) => seen[id]) || misleading.some((id) => seen[id])) return null;
  return shows.map((id) => ({ id, text: message(`case.sign.${id}`), place: seen[id]! }));
}

/** Bees do not always follow the plot, so it is played in one world after another until they do. */
export function growCase({ kind, seed }: CaseId): PracticeCase {
  const plot = PLOTS[kind];
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const random = stream(seed, 'case', kind, attempt);
    const worldSeed = random.int(0, 0x7fff_ffff);
    const hive = playOut(plot, worldSeed, random);
    const signs = hive && tellingSigns(plot, hive);
    if (!hive || !signs || hive.colony.diedOf) continue;
    return { kind, seed, worldSeed, hive, signs, complaint: message(`case.complaint.${random.pick(plot.complaints)}`) };
  }
  throw new Error(`No hive showed the signs of ${kind} in ${MOST_TRIES} tries from seed ${seed}`);
}
