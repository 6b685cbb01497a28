import { remainsIn } from '../brood-disease/remains.ts';
import * as layout from '../comb/cells.ts';
import { censusOf } from '../comb/census.ts';
import { broodCells, type Frame } from '../comb/frame.ts';
import { writable, type Comb } from '../comb/nest.ts';
import { ageOf, contentOf, darken, loadOf, markOf, setContent, setMites } from '../comb/write.ts';
import { loseAllBrood, loseBrood } from './brood-loss.ts';
import type { Day } from './day.ts';
import { INVADED_AT, invadeCells, releaseMites, type Hosts } from './mites.ts';
import { careOfLarvae } from './nurses.ts';
import { due, survey } from './survey.ts';

// Constants of the module's own, for speed, as in `write.ts`.
const { Affliction, DRONE, DRONE_BROOD, DRONE_SIZED, EMPTY, FALLOW, HATCHES_AT, WORKER, WORKER_BROOD } = layout;

const DAILY_DEATHS = { egg: 0.03, larva: 0.01, pupa: 0.001 };

/**
 * Rolling for every cell would be slow. One cell is picked from each short run instead, and its chance multiplied by
 * the length of the run, which comes to the same chance for each.
 */
function thinBrood({ colony, random }: Day, frame: Frame, { loss, shortage }: ReturnType<typeof careOfLarvae>): void {
  const larva = DAILY_DEATHS.larva + loss;
  const run = Math.floor(1 / Math.max(DAILY_DEATHS.egg, larva));
  const size = frame.cells.length >> 2;
  let dice = (random.next() * 0x7fffffff) | 0;
  for (let first = 0; first < size; first += run) {
    dice = (Math.imul(dice, 1664525) + 1013904223) | 0;
    const cell = first + (((dice >>> 20) * run) >> 12);
    if (cell >= size || contentOf(frame, cell) < WORKER_BROOD) continue;
    const age = ageOf(frame, cell, frame.tendedOn);
    const roll = ((dice >>> 8) & 0xfff) / (0x1000 * run);
    const { cappedAt } = contentOf(frame, cell) === WORKER_BROOD ? WORKER : DRONE;
    const usual = age < HATCHES_AT ? DAILY_DEATHS.egg : age < cappedAt ? DAILY_DEATHS.larva : DAILY_DEATHS.pupa;
    if (roll < usual) loseBrood(colony, frame, cell, 'natural');
    else if (roll < larva && age >= HATCHES_AT && age < cappedAt) loseBrood(colony, frame, cell, shortage);
  }
}

function emerge(day: Day, frame: Frame, cell: number, content: number): void {
  const { colony } = day;
  const affliction = markOf(frame, cell);
  const mites = loadOf(frame, cell);
  if (mites > 0) {
    releaseMites(day, mites, content);
    setMites(frame, cell, 0);
  }
  setContent(frame, cell, content === WORKER_BROOD ? FALLOW : EMPTY);
  darken(frame, cell);
  if (affliction === Affliction.dyingOfVirus) {
    colony.ledger.broodLost.virus++;
    return;
  }
  colony.ledger.emerged++;
  if (content === DRONE_BROOD) colony.drones++;
  else (affliction === Affliction.wingVirus ? colony.infected : colony.sound).house[0]!++;
}

function growOlder(day: Day, comb: Comb, hosts: Hosts): void {
  const { frame } = comb;
  const { morrow, broodMass } = day;
  const { dueCount, eggs, open, cells, rows } = survey(frame, morrow);
  const place = day.combs.indexOf(comb) << 16;
  for (let i = 0; i < dueCount; i++) {
    const cell = due[i]!;
    const content = contentOf(frame, cell);
    const age = ageOf(frame, cell, morrow);
    if (content === FALLOW) {
      if (age > WORKER.emergesAt && remainsIn(frame, cell) === null) setContent(frame, cell, EMPTY);
    } else if (age === INVADED_AT) (frame.cells[cell]! & DRONE_SIZED ? hosts.drone : hosts.worker).push(place | cell);
    else if (content === WORKER_BROOD || age >= DRONE.emergesAt) emerge(day, frame, cell, content);
  }
  frame.tendedOn = morrow;
  frame.eggs = eggs;
  frame.larvae = open - eggs;
  frame.capped = frame.counts[WORKER_BROOD]! - open;
  if (!comb.openToQueen) return;
  broodMass.cells += cells;
  broodMass.slots += cells * comb.slot;
  broodMass.heights += cells * comb.top - rows;
}

/** Eggs hatch, larvae are capped and bees emerge, all by the day each was laid; some die on the way. */
export function ageBrood(day: Day): void {
  const care = careOfLarvae(day);
  const hosts: Hosts = { worker: [], drone: [] };
  // The mites that come out today must feed on a bee before they can enter another cell.
  const seeking = day.colony.mitesRiding;
  for (const comb of day.combs) {
    const { frame } = comb;
    if (broodCells(frame) + frame.counts[FALLOW]! === 0) continue;
    if (frame.tendedOn === day.inputs.beeDay) {
      thinBrood(day, writable(comb), care);
      growOlder(day, comb, hosts);
    } else loseAllBrood(day.colony, comb, 'chilled');
  }
  invadeCells(day, hosts, seeking);
  day.census = censusOf(day.combs);
}
