import { clamp, ramp } from '#shared/domain/numbers.ts';
import type { Stock } from '#shared/domain/stocks.ts';
import { workersIn, type Colony } from '../colony/colony.ts';
import { loseForagers, loseWorkers } from '../day/adults.ts';
import type { Day } from '../day/day.ts';
import { changePests } from './state.ts';

/** Daily growth and decline of an outbreak. Spores pass from bee to bee only while they cannot fly out to void them. */
const NOSEMA = { shutIn: 0.06, flying: 0.06, medicated: 0.2, foragerDeaths: 0.03, laying: 0.2 };

/** The mites can enter only a young bee, and breed for as long as she lives: summer bees die too soon for them. */
const TRACHEAL = { idle: 0.045, busy: 0.06, grease: 0.075, menthol: 0.2, formic: 0.25, deaths: 0.025 };
/** Some stocks groom the mites off before they get in. */
const TRACHEAL_HOLD: Readonly<Record<Stock, number>> = {
  italian: 1,
  caucasian: 1,
  carniolan: 0.7,
  buckfast: 0.2,
  russian: 0.2,
};
/** Menthol gives off too little below 60 °F, and above 90 °F enough to drive the bees off their brood. */
export const MENTHOL_HIGHS_C = { least: 15.5, most: 32 };

/** A share after a day's growth, which slows as it nears the whole. A last trace dies out. */
function grown(share: number, growth: number, decline: number): number {
  const next = clamp(share + share * (growth * (1 - share) - decline), 0, 1);
  return next < 0.02 ? 0 : next;
}

/** Nurses with nosema make less brood food, and the queen lays to match. */
export const layingWithNosema = ({ pests }: Colony): number => 1 - NOSEMA.laying * ramp(pests.gut, 0.1, 0.5);

export function sufferNosema(day: Day): void {
  const { colony, inputs, flight, pace, random } = day;
  const medicated = inputs.beeDay < colony.pests.until.fumagillin;
  // Cold syrup is taken slowly.
  const cure = medicated ? NOSEMA.medicated * (0.4 + 0.6 * ramp(inputs.weather.highC, 4, 12)) : 0;
  colony.nosema *= 1 - cure / 2;
  if (colony.pests.gut === 0) return;
  const shutIn = colony.confinedDays > 0 ? NOSEMA.shutIn : 0;
  changePests(colony, { gut: grown(colony.pests.gut, shutIn, NOSEMA.flying * flight * pace + cure) });
  loseForagers(colony, NOSEMA.foragerDeaths * colony.pests.gut * flight, 'dysentery', random);
  day.workers = workersIn(colony);
}

export function sufferTrachealMites(day: Day): void {
  const { colony, inputs, pace, random } = day;
  const { tracheal, until } = colony.pests;
  const { highC } = inputs.weather;
  const menthol = inputs.beeDay < until.menthol;
  if (menthol && highC > MENTHOL_HIGHS_C.most) colony.unsettledUntil = Math.max(colony.unsettledUntil, day.morrow + 1);
  if (tracheal === 0) return;
  const decline =
    TRACHEAL.busy * pace * pace +
    (inputs.beeDay < until.grease ? TRACHEAL.grease : 0) +
    (menthol ? TRACHEAL.menthol * ramp(highC, MENTHOL_HIGHS_C.least - 5, MENTHOL_HIGHS_C.least + 5) : 0) +
    (colony.treatments.some((treatment) => treatment.with === 'formic') ? TRACHEAL.formic : 0);
  changePests(colony, { tracheal: grown(tracheal, TRACHEAL.idle * (1 - pace) * TRACHEAL_HOLD[colony.stock], decline) });
  // A bee that cannot breathe cannot shiver, so they tell most in the cold.
  const deaths = TRACHEAL.deaths * ramp(colony.pests.tracheal, 0.3, 0.8) * (0.4 + 0.6 * ramp(day.meanC, 12, 0));
  loseWorkers(colony, deaths, 'trachealMites', random);
  day.workers = workersIn(colony);
}
