import type { BroodFate } from '../colony/ledger.ts';
import { censusOf } from '../comb/census.ts';
import {
  Affliction,
  CELLS_A_ROW,
  CONTENT,
  DAY_PLANE,
  DRONE,
  DRONE_BROOD,
  DRONE_SIZED,
  EMPTY,
  FALLOW,
  HATCHES_AT,
  WORKER,
  WORKER_BROOD,
  cellsIn,
} from '../comb/cells.ts';
import { broodCells, type Frame } from '../comb/frame.ts';
import { writable, type Comb } from '../comb/nest.ts';
import { darken, loadOf, markOf, setContent, takeBrood } from '../comb/write.ts';
import { loseAllBrood, loseBrood } from './brood-loss.ts';
import type { Day } from './day.ts';
import { INVADED_AT, invadeCells, releaseMites, type Hosts } from './mites.ts';
import { careOfLarvae } from './nurses.ts';

const DAILY_DEATHS = { egg: 0.03, larva: 0.01, pupa: 0.001 };

/** Chances are out of this many, so that a cell can be rolled for in whole numbers. */
const CERTAIN = 0x10000;
const AGES = 32;
const FALLOW_IN_ANY_OF_FOUR = 0x08080808;

/** A nursery cell's content and age, as one small number. */
const kindOf = (content: number, age: number): number => (content - FALLOW) * AGES + age;

/** For each kind of cell, its chance of dying today, and of needing any attention at all. */
const dying = new Int32Array(3 * AGES);
const notable = new Int32Array(3 * AGES);
const tally = new Int32Array(3 * AGES);
/** The cells of one frame that need attention: each is its number, its kind and its roll. */
const noted = new Int32Array(2 * cellsIn('deep'));

function setOdds(larvalLoss: number): void {
  for (let age = 0; age < AGES; age++) {
    notable[kindOf(FALLOW, age)] = age > WORKER.emergesAt ? CERTAIN : 0;
    for (let content = WORKER_BROOD; content <= DRONE_BROOD; content++) {
      const { cappedAt, emergesAt } = content === WORKER_BROOD ? WORKER : DRONE;
      const larva = DAILY_DEATHS.larva + larvalLoss;
      const chance = age <= HATCHES_AT ? DAILY_DEATHS.egg : age <= cappedAt ? larva : DAILY_DEATHS.pupa;
      const kind = kindOf(content, age);
      dying[kind] = chance * CERTAIN;
      notable[kind] = age === INVADED_AT || age >= emergesAt ? CERTAIN : dying[kind]!;
    }
  }
}

/** The one pass over the brood. It only reads, counts and takes notes, and gives how many notes it took. */
function survey(day: Day, comb: Comb): number {
  const { cells } = comb.frame;
  const size = cells.length >> 2;
  const fours = new Int32Array(cells.buffer, 0, size >> 2);
  const { morrow } = day;
  let dice = (day.random.next() * 0x7fffffff) | 0;
  let notes = 0;
  let seen = 0;
  let places = 0;
  tally.fill(0);
  for (let four = 0; four < fours.length; four++) {
    if ((fours[four]! & FALLOW_IN_ANY_OF_FOUR) === 0) continue;
    seen++;
    places += four;
    for (let cell = four << 2, end = cell + 4; cell < end; cell++) {
      const content = cells[cell]! & CONTENT;
      if (content < FALLOW) continue;
      const kind = kindOf(content, (morrow - cells[DAY_PLANE * size + cell]!) & (AGES - 1));
      tally[kind]!++;
      dice = (Math.imul(dice, 1664525) + 1013904223) | 0;
      if (dice >>> 16 >= notable[kind]!) continue;
      noted[notes++] = (cell << 8) | kind;
      noted[notes++] = dice >>> 16;
    }
  }
  if (comb.openToQueen) {
    day.broodMass.cells += 4 * seen;
    day.broodMass.slots += 4 * seen * comb.slot;
    day.broodMass.heights += 4 * (seen * comb.top - (4 * places) / CELLS_A_ROW);
  }
  return notes;
}

function tallied(from: number, to: number): number {
  let cells = 0;
  for (let age = from; age < to; age++) cells += tally[kindOf(WORKER_BROOD, age)]!;
  return cells;
}

function emerge(day: Day, frame: Frame, cell: number, content: number): void {
  const { colony } = day;
  const affliction = markOf(frame, cell);
  const mites = loadOf(frame, cell);
  if (mites > 0) releaseMites(day, mites, content);
  takeBrood(frame, cell, content === WORKER_BROOD ? FALLOW : EMPTY);
  darken(frame, cell);
  if (affliction === Affliction.dyingOfVirus) {
    colony.ledger.broodLost.virus++;
    return;
  }
  colony.ledger.emerged++;
  if (content === DRONE_BROOD) colony.drones++;
  else (affliction === Affliction.wingVirus ? colony.infected : colony.sound).house[0]!++;
}

function tend(day: Day, comb: Comb, hosts: Hosts, shortage: BroodFate): void {
  const frame = writable(comb);
  const notes = survey(day, comb);
  frame.tendedOn = day.morrow;
  frame.eggs = tallied(0, HATCHES_AT);
  frame.larvae = tallied(HATCHES_AT, WORKER.cappedAt);
  frame.capped = tallied(WORKER.cappedAt, AGES);
  const place = day.combs.indexOf(comb) << 16;
  for (let note = 0; note < notes; note += 2) {
    const cell = noted[note]! >> 8;
    const kind = noted[note]! & 255;
    const roll = noted[note + 1]!;
    const content = FALLOW + (kind >> 5);
    const age = kind & (AGES - 1);
    if (content === FALLOW) setContent(frame, cell, EMPTY);
    else if (roll < dying[kind]!) {
      const natural = age <= HATCHES_AT || roll < DAILY_DEATHS.larva * CERTAIN;
      loseBrood(day.colony, frame, cell, natural ? 'natural' : shortage);
    } else if (age !== INVADED_AT) emerge(day, frame, cell, content);
    else (frame.cells[cell]! & DRONE_SIZED ? hosts.drone : hosts.worker).push(place | cell);
  }
}

/** Eggs hatch, larvae are capped and bees emerge, all by the day each was laid; some die on the way. */
export function ageBrood(day: Day): void {
  const { loss, shortage } = careOfLarvae(day);
  const hosts: Hosts = { worker: [], drone: [] };
  setOdds(loss);
  for (const comb of day.combs) {
    const { frame } = comb;
    if (broodCells(frame) + frame.counts[FALLOW]! === 0) continue;
    const nightsOut = day.inputs.beeDay - frame.tendedOn;
    if (nightsOut === 0) tend(day, comb, hosts, shortage);
    else loseAllBrood(day.colony, comb, 'chilled');
  }
  invadeCells(day, hosts);
  day.census = censusOf(day.combs);
}
