import { ramp } from '#shared/domain/numbers.ts';
import type { Colony } from '../colony/colony.ts';
import { EMPTY, cellsIn } from '../comb/cells.ts';
import { censusOf } from '../comb/census.ts';
import { writable, type Comb } from '../comb/nest.ts';
import { setAffliction, setContent } from '../comb/write.ts';
import type { Day } from '../day/day.ts';
import { roundFairly } from '../numbers.ts';
import { traitsOf } from '../queens/descent.ts';
import { broodAged, killOne } from './killing.ts';
import { DEATH, DECAY, remainsIn } from './remains.ts';
import { COURSES, isFed, spreadOf } from './spread.ts';
import { BROOD_DISEASES, type BroodDisease, type BroodDiseases, type Infection } from './state.ts';

type Tally = Record<BroodDisease, number>;

/** The share of the nurses' doses that is fed to larvae in a day. */
const FED_A_DAY = 0.35;
/** The daily chances that a frame's spores give the nurses a few doses, and that the last of them go out with old honey. */
const FROM_SPORES = { chance: 0.008, doses: 8, spent: 0.015 };
/** With this many cells dead of American foulbrood, its spores are in every comb of the hive. */
const SPORES_EVERYWHERE = 60;
const MILD_STRAINS = 0.3;
/** After so many days on feed, a colony has the better of European foulbrood for good. */
const FED_UP_DAYS = 10;
/** With no fresh deaths to keep up with, a dosed colony clears all but the scale, and looks well. */
const CLEANING_WHEN_DOSED = 6;
const EUROPEAN_SLOWS_LAYING = { dead: 30, to: 0.75 };
/** `dead` is well past the count at which the hive smells sour, so that the keeper has always been warned. */
const EUROPEAN_OVERRUNS = { share: 0.4, dead: 1200 };

/** A break in the brood or a dose of antibiotic is a cure under way, however few sound larvae there are meanwhile. */
export function isOverrun({ colony: { broodDisease, queen }, combs, inputs }: Day): boolean {
  const infection = broodDisease.infections.europeanFoulbrood;
  if (!infection || infection.dead < EUROPEAN_OVERRUNS.dead || inputs.beeDay < broodDisease.dosedUntil) return false;
  if (queen?.state !== 'laying' || queen.bornOn !== infection.line) return false;
  return infection.dead >= EUROPEAN_OVERRUNS.share * (infection.dead + censusOf(combs).larvae);
}

export const layingWhenSick = ({ broodDisease }: Colony): number =>
  (broodDisease.infections.europeanFoulbrood?.dead ?? 0) >= EUROPEAN_SLOWS_LAYING.dead ? EUROPEAN_SLOWS_LAYING.to : 1;

export const newInfection = (colony: Colony, roll: number): Infection => ({
  doses: 0,
  dead: 0,
  daysFed: 0,
  mild: roll < MILD_STRAINS,
  line: colony.queen?.bornOn ?? null,
});

/** The dead are carried out, or rot a stage further. Those that lay there this morning are added to `found`. */
function clean({ random }: Day, comb: Comb, zeal: number, found: Tally, left: Tally): void {
  const frame = writable(comb);
  const size = cellsIn(frame.depth);
  let remains = false;
  for (let cell = 0; cell < size; cell++) {
    const mark = remainsIn(frame, cell);
    if (mark === null) continue;
    const { of, cleaned, next } = DECAY[mark];
    const roll = cleaned > 0 ? random.next() : 1;
    found[of]++;
    if (roll < cleaned * zeal) {
      setAffliction(frame, cell, 0);
      setContent(frame, cell, EMPTY);
      continue;
    }
    if (next && roll > 1 - next.chance) setAffliction(frame, cell, next.becomes);
    left[of]++;
    remains = true;
  }
  if (!remains) frame.taint = frame.taint?.spores ? { remains, spores: true } : null;
}

function runCourse(day: Day, disease: BroodDisease, was: Infection, found: number, left: number): Infection {
  const { keeps, worst, bacterial } = COURSES[disease];
  // The antibiotic kills growing bacteria, and does nothing to spores.
  if (bacterial && day.inputs.beeDay < day.colony.broodDisease.dosedUntil)
    return { ...was, doses: disease === 'americanFoulbrood' ? was.doses : 0, dead: left };
  const doses = Math.min(5000, was.doses * keeps + found * spreadOf(day, disease, was));
  const { atAge } = DEATH[disease];
  const brood = day.census.larvae + day.census.capped > 0 ? broodAged(day.combs, atAge, atAge) : [];
  const deaths = Math.min(Math.floor(worst * brood.length), roundFairly(doses * FED_A_DAY, day.random));
  for (let death = 0; death < deaths; death++) killOne(day, brood, disease);
  const daysFed = was.daysFed + Number(disease === 'europeanFoulbrood' && isFed(day));
  const mild = was.mild || daysFed >= FED_UP_DAYS;
  return { ...was, daysFed, mild, doses: Math.max(0, doses - deaths), dead: left + deaths };
}

const noTally = (): Tally => ({ americanFoulbrood: 0, europeanFoulbrood: 0, sacbrood: 0, chalkbrood: 0 });

/** The four diseases of the brood. Nurses who clean out the dead carry the germs to the larvae that they feed. */
export function sickenBrood(day: Day): void {
  const { colony, combs, random, workers, inputs } = day;
  const before = colony.broodDisease;
  if (Object.keys(before.infections).length === 0 && !combs.some(({ frame }) => frame.taint)) return;

  const dosed = inputs.beeDay < before.dosedUntil;
  const { hygiene } = traitsOf(colony);
  const zeal = (0.6 + 0.4 * ramp(workers, 2000, 9000)) * hygiene * hygiene * Math.max(0.2, day.pace);
  const [found, left] = [noTally(), noTally()];
  let fromSpores = 0;
  for (const comb of combs) {
    if (comb.frame.taint?.remains) clean(day, comb, dosed ? zeal * CLEANING_WHEN_DOSED : zeal, found, left);
    if (!comb.frame.taint?.spores || dosed) continue;
    const roll = random.next();
    if (roll < FROM_SPORES.chance) fromSpores += FROM_SPORES.doses;
    else if (!comb.frame.taint.remains && roll > 1 - FROM_SPORES.spent) writable(comb).taint = null;
  }

  const infections: BroodDiseases['infections'] = {};
  for (const disease of BROOD_DISEASES) {
    const doses = disease === 'americanFoulbrood' ? fromSpores : 0;
    if (!before.infections[disease] && found[disease] + doses === 0) continue;
    const was = before.infections[disease] ?? newInfection(colony, random.next());
    const now = runCourse(day, disease, { ...was, doses: was.doses + doses }, found[disease], left[disease]);
    if (now.dead > 0 || now.doses >= 1) infections[disease] = now;
  }
  colony.broodDisease = { ...before, infections };
  if ((infections.americanFoulbrood?.dead ?? 0) >= SPORES_EVERYWHERE) {
    for (const comb of combs)
      if (!comb.frame.taint?.spores) writable(comb).taint = { remains: !!comb.frame.taint, spores: true };
  }
  day.census = censusOf(combs);
}
