import { sum } from '#shared/domain/numbers.ts';
import type { Feed } from '#shared/domain/woodenware.ts';
// A steady keeper's weekly round. The keeper goes by the calendar, as keepers do; the bees never see it.
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { CONGESTED, crowdingOf } from '../colony/congestion.ts';
import { censusOf, framesOf } from '../comb/census.ts';
import { combsOf, reassemble, type Box } from '../comb/nest.ts';
import { openQueenCells } from '../day/queen-cells.ts';
import { feed, requeen } from '../keeper/care.ts';
import { honeyIn } from '../keeper/honey.ts';
import { summarise } from '../keeper/summary.ts';
import { weatherOn } from '../outdoors/weather.ts';
import { isBetween } from '../outdoors/year.ts';
import { newBox, type Yard } from './yard.ts';

const BROOD_BOXES = 2;
const MOST_SUPERS = 5;
const WINTER_STORES_LB = 88;
const RUNNING_LOW_LB = { summer: 12, winter: 30 };

const gramsIn = (boxes: readonly Box[]): number =>
  sum(boxes.flatMap(({ frames }) => frames.map((frame) => (frame ? honeyIn(frame).grams : 0))));

export function harvest(yard: Yard): Yard {
  const { boxes } = yard.nest;
  return {
    ...yard,
    nest: { boxes: boxes.slice(0, BROOD_BOXES), excluderAbove: null },
    harvestedGrams: yard.harvestedGrams + gramsIn(boxes.slice(BROOD_BOXES)),
  };
}

/** Supers go on before they are needed, and come off in August so that the fall flow is the bees' own. */
function superUp(yard: Yard): Yard {
  const { colony, nest } = yard;
  if (!isBetween(colony.today, '04-20', '08-15')) return nest.boxes.length > BROOD_BOXES ? harvest(yard) : yard;
  const { bees, stores } = crowdingOf(framesOf(nest), summarise(colony, nest).workers);
  const roomy = Math.max(bees + 0.2, stores + 0.3) < CONGESTED;
  const { foundation, cells } = censusOf(framesOf(nest));
  if (roomy || foundation > cells / 3 || colony.today < colony.supersSafeOn) return yard;
  if (nest.boxes.length === BROOD_BOXES + MOST_SUPERS) return yard;
  const boxes = [...nest.boxes, newBox(`super-${nest.boxes.length}`, 'super', 'drawn')];
  return { ...yard, nest: { boxes, excluderAbove: BROOD_BOXES - 1 } };
}

function cutSwarmCells(yard: Yard): Yard {
  const { colony, nest } = yard;
  const combs = combsOf(nest, colony.heart);
  if (!colony.queen) return yard;
  openQueenCells(combs.filter(({ frame }) => frame.queenCells.some(({ purpose }) => purpose === 'swarm')));
  return { ...yard, nest: reassemble(nest, combs) };
}

function replaceLostQueen(yard: Yard): Yard {
  const { colony, nest } = yard;
  const { queen, queenCells } = summarise(colony, nest);
  const lost = queen ? queen.grade === 'F' : queenCells === 0;
  if (!lost || !isBetween(colony.today, '04-08', '09-22')) return yard;
  return { ...yard, colony: requeen(colony, { grade: 'B', stock: colony.stock, beeDay: colony.today }) };
}

function give(yard: Yard, kind: Feed, pounds: number): Yard {
  const grams = Math.round(pounds * GRAMS_A_POUND);
  return { ...yard, colony: feed(yard.colony, kind, grams), fedGrams: yard.fedGrams + grams };
}

function feedIfLight(yard: Yard, seed: number): Yard {
  const { colony, nest } = yard;
  const { honeyGrams } = summarise(colony, nest);
  const storesLb = honeyGrams / GRAMS_A_POUND;
  if (isBetween(colony.today, '09-10', '10-25')) {
    const shortLb = WINTER_STORES_LB - storesLb;
    return shortLb > 0 && colony.feeder.syrupSugarMg === 0 ? give(yard, 'thickSyrup', Math.min(14, 2 + shortLb)) : yard;
  }

  const warm = isBetween(colony.today, '04-08', '09-10') && weatherOn(seed, colony.today).highC > 5;
  if (!warm)
    return storesLb < RUNNING_LOW_LB.winter && colony.feeder.drySugarMg < 2_000_000 ? give(yard, 'sugar', 8) : yard;
  return storesLb < RUNNING_LOW_LB.summer && colony.feeder.syrupSugarMg === 0 ? give(yard, 'thinSyrup', 4) : yard;
}

export const keepHive = (yard: Yard, seed: number): Yard =>
  feedIfLight(replaceLostQueen(cutSwarmCells(superUp(yard))), seed);
