import { ramp } from '#shared/domain/numbers.ts';
import { workersIn, type Treatment } from '../colony/colony.ts';
import { CONTENT, LOAD_PLANE, WORKER_BROOD, cellsIn } from '../comb/cells.ts';
import { broodIn } from '../comb/census.ts';
import { writable } from '../comb/nest.ts';
import { setMites } from '../comb/write.ts';
import { between, roundFairly } from '../numbers.ts';
import { dropMites } from '../pests/state.ts';
import { loseWorkers } from './adults.ts';
import { loseOuterBrood } from './brood-loss.ts';
import type { Day } from './day.ts';

export const TREATMENT_DAYS: Readonly<Record<Treatment, number>> = { oxalic: 1, formic: 7, synthetic: 49 };

const OXALIC_DEATHS = 0.015;
const FORMIC_DAILY_KILL = 0.21;
/** 50 °F and 85 °F. */
export const FORMIC_HIGHS_C = { least: 10, most: 29.5 };
const SYNTHETIC_DAILY_KILL = 0.5;
const RESISTANCE_A_DAY = 0.2 / TREATMENT_DAYS.synthetic;
const RESISTANCE_FADING = 0.0004;

const tolerantAtFirst = (resistance: number): number => 0.036 + 0.33 * resistance * resistance;

function killRiding({ colony, random }: Day, share: number): void {
  const killed = roundFairly(colony.mitesRiding * share, random);
  colony.mitesRiding -= killed;
  dropMites(colony, killed);
}

function killUnderCaps({ colony, combs, random }: Day, share: number): void {
  for (const comb of combs) {
    if (comb.frame.mites === 0) continue;
    const frame = writable(comb);
    const { cells } = frame;
    const size = cellsIn(frame.depth);
    const before = frame.mites;
    const loads = new Int32Array(cells.buffer, LOAD_PLANE * size);
    for (let four = 0; four < loads.length; four++) {
      if (loads[four] === 0) continue;
      for (let cell = four << 2, end = cell + 4; cell < end; cell++) {
        const load = cells[LOAD_PLANE * size + cell]!;
        if (load > 0 && (cells[cell]! & CONTENT) >= WORKER_BROOD)
          setMites(frame, cell, load - roundFairly(load * share, random));
      }
    }
    dropMites(colony, before - frame.mites);
  }
}

/** One dose costs a colony few bees, but the harm adds up. */
function dribble(day: Day): void {
  killRiding(day, between(0.9, 0.97, day.random));
  loseWorkers(day.colony, OXALIC_DEATHS, 'treatment', day.random);
  day.workers = workersIn(day.colony);
}

/** The acid works as a vapour: too little comes off in the cold, and in the first hot days too much. */
function fume(day: Day, daysIn: number): void {
  const { colony, combs, census, inputs, random } = day;
  const { highC } = inputs.weather;
  const { least, most } = FORMIC_HIGHS_C;
  const kill = FORMIC_DAILY_KILL * (0.2 + 0.5 * ramp(highC, 4, least) + 0.3 * ramp(highC, least, 24));
  killRiding(day, kill * 1.1);
  killUnderCaps(day, kill * 0.95);
  if (highC <= most || daysIn >= 3) return;
  const excess = 0.3 + ramp(highC, most, 36);
  loseOuterBrood(colony, combs, broodIn(census) * (1 - 0.05 * excess), 'treatment');
  if (random.chance(0.12 * excess)) colony.queen = null;
}

/** The strips kill riding mites day after day, all but a tolerant few, who are an ever greater share of those left. */
function contactStrips({ colony, census, random }: Day, tolerant: number): number {
  const mites = colony.mitesRiding + census.mites;
  const killed = roundFairly(SYNTHETIC_DAILY_KILL * Math.min(colony.mitesRiding, mites * (1 - tolerant)), random);
  colony.mitesRiding -= killed;
  dropMites(colony, killed);
  colony.resistance = Math.min(1, colony.resistance + RESISTANCE_A_DAY);
  return Math.min(1, (tolerant * mites) / Math.max(1, mites - killed));
}

export function applyTreatments(day: Day): void {
  const { colony, inputs } = day;
  colony.resistance = Math.max(0, colony.resistance - RESISTANCE_FADING);
  if (colony.treatments.length === 0) return;
  for (const treatment of colony.treatments) {
    const daysIn = inputs.beeDay - treatment.on;
    if (daysIn < 0) continue;
    if (treatment.with === 'oxalic') dribble(day);
    else if (treatment.with === 'formic') fume(day, daysIn);
    else
      colony.tolerantMites = contactStrips(day, daysIn > 0 ? colony.tolerantMites : tolerantAtFirst(colony.resistance));
  }
  colony.treatments = colony.treatments.filter(
    (treatment) => day.morrow < treatment.on + TREATMENT_DAYS[treatment.with],
  );
}
