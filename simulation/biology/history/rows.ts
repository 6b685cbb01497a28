import type { LifeRow, LifeSign } from '#shared/domain/history.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { workersIn, type Hive } from '../colony/colony.ts';
import { congestionOf, crowdingOf } from '../colony/congestion.ts';
import { sugarInCrop } from '../colony/crop.ts';
import { censusOf, framesOf } from '../comb/census.ts';
import { DANGEROUS_NOSEMA, dysenteryOf } from '../day/cluster.ts';
import { livingQueenCells } from '../day/queen-cells.ts';
import { hasCrawlers } from '../keeper/mite-signs.ts';
import { dayOfDate, dayOfYear } from '../outdoors/year.ts';

/** Three mites to a hundred bees. */
const MANY_MITES = 0.03;
const BARE_COMB_GRAMS = 4 * GRAMS_A_POUND;
const NOTICED_DEAD_CELLS = 30;
const NOTICED_DRONE_CELLS = 100;

const [AUGUST, SEPTEMBER, OCTOBER, DECEMBER, MARCH] = ['08-15', '09-15', '10-01', '12-01', '03-01'].map(dayOfDate);

/** The stores below which a hive feels light for the time of year. */
function lightBelowGrams(beeDay: number): number {
  const day = dayOfYear(beeDay);
  const pounds = day < AUGUST! ? 10 : day < SEPTEMBER! ? 25 : day < DECEMBER! ? 50 : day < MARCH! ? 30 : 15;
  return pounds * GRAMS_A_POUND;
}

/** The row of a bee day, from the hive as the bees left it. `swarmsBefore` is its count of swarms that morning. */
export function rowOf(day: number, { colony, nest }: Hive, swarmsBefore: number): LifeRow {
  const hanging = framesOf(nest);
  const census = censusOf(hanging);
  const workers = workersIn(colony);
  const alive = colony.diedOf === null;
  const brood = census.eggs + census.larvae + census.capped;
  const storesGrams = Math.round((census.sugarMg + census.waterMg + sugarInCrop(colony) + colony.crop.waterMg) / 1000);
  const signs: LifeSign[] = [];
  if (alive) {
    const cells = livingQueenCells(hanging);
    const swarmCells = cells.some(({ purpose }) => purpose === 'swarm');
    if (hasCrawlers(colony)) signs.push('crawlers');
    if (dysenteryOf(colony) > 0.05 || (colony.confinedDays > 0 && colony.nosema > DANGEROUS_NOSEMA))
      signs.push('streaks');
    if (storesGrams < lightBelowGrams(day)) signs.push('light');
    if (colony.swarms > swarmsBefore) signs.push('swarmed');
    if (storesGrams < BARE_COMB_GRAMS) signs.push('noStores');
    if (census.eggs === 0 && dayOfYear(day) < OCTOBER!) signs.push('noEggs');
    if (census.droneBrood > Math.max(NOTICED_DRONE_CELLS, brood)) signs.push('droneBrood');
    if (cells.length > 0) signs.push(swarmCells ? 'swarmCells' : 'queenCells');
    if (congestionOf(crowdingOf(hanging, workers)) !== 'normal' && dayOfYear(day) < AUGUST!) signs.push('crowded');
    if (Object.values(colony.broodDisease.infections).some(({ dead }) => dead >= NOTICED_DEAD_CELLS))
      signs.push('deadBrood');
    if (colony.mitesRiding >= MANY_MITES * workers) signs.push('manyMites');
  }
  const { mitesRiding } = colony;
  const mites = mitesRiding + census.mites;
  const deeps = nest.boxes.filter(({ depth }) => depth === 'deep').length;
  const supers = nest.boxes.length - deeps;
  return { day, alive, workers, brood, storesGrams, mites, mitesRiding, deeps, supers, signs };
}
