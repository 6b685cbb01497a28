import { ramp, sum } from '#shared/domain/numbers.ts';
import { workersIn } from '../colony/colony.ts';
import { cellsIn } from '../comb/cells.ts';
import { copyOf, drawnCells, hasBrood, type Frame } from '../comb/frame.ts';
import type { Comb } from '../comb/nest.ts';
import { loseWorkers } from '../day/adults.ts';
import { censusOf } from '../comb/census.ts';
import type { Day } from '../day/day.ts';
import {
  SHOWS_FROM,
  feedsGrubs,
  feedsMoths,
  gnaw,
  spoilOf,
  warmthOf,
  withGrubs,
  withMoths,
  withSpoil,
} from './spoil.ts';
import { changePests } from './state.ts';

/** Workers to a deep frame of comb, from enough to patrol it down to none to speak of. */
const GUARD = { beetles: [900, 350], moths: [450, 200] } as const;

const BEETLES = { breeding: 0.012, breedingFreely: 0.08, dying: 0.008, inCold: 0.012, trapped: 0.15, most: 1500 };
/** This many beetles that the bees cannot keep penned begin to lay in the comb. */
const LAYING_BEETLES = 45;
/** The share of a comb that the bees clean in a day, once they have the upper hand. */
const CLEANING = 0.06;
/** Bees abandon a hive that reeks of fermenting honey. */
const DRIVEN_OUT = 0.08;

/** From 0 to 1, how much of their comb the bees leave open to each. Comb is what counts: foundation needs no guarding. */
export function unguarded(frames: readonly Frame[], workers: number): { beetles: number; moths: number } {
  const cover = (workers * cellsIn('deep')) / Math.max(1, sum(frames.map((frame) => drawnCells(frame))));
  return { beetles: ramp(cover, ...GUARD.beetles), moths: ramp(cover, ...GUARD.moths) };
}

function hang(comb: Comb, frame: Frame): void {
  if (frame === comb.frame) return;
  // The cells may still be shared with yesterday's frame, and the later steps write to them.
  comb.frame = comb.copied || frame.cells !== comb.frame.cells ? frame : copyOf(frame);
  comb.copied = true;
}

function breedBeetles({ colony, inputs }: Day, warmth: number, open: number): void {
  const { beetles, until } = colony.pests;
  const growth =
    warmth * (BEETLES.breeding + BEETLES.breedingFreely * open) * (1 - beetles / BEETLES.most) -
    BEETLES.dying -
    BEETLES.inCold * (1 - warmth) -
    (inputs.beeDay < until.trap ? BEETLES.trapped * (0.4 + 0.6 * warmth) : 0);
  const next = beetles * (1 + growth);
  changePests(colony, { beetles: next < 3 ? 0 : next });
}

/** Small hive beetles and wax moths. Both thrive only on comb that the bees are too few to patrol. */
export function harbourVermin(day: Day): void {
  const { colony, combs, meanC, random } = day;
  if (colony.pests.beetles === 0 && !combs.some(({ frame }) => frame.spoil)) return;
  const open = unguarded(
    combs.map(({ frame }) => frame),
    day.workers,
  );
  const warmth = warmthOf(meanC);
  if (colony.pests.beetles > 0) breedBeetles(day, warmth, open.beetles);
  const overrun = colony.pests.beetles * open.beetles >= LAYING_BEETLES;

  for (const comb of combs) {
    if (!comb.frame.spoil) continue;
    const { moths, webbing, grubs, slime } = comb.frame.spoil;
    const held = { moths: moths && open.moths > 0, grubs: grubs && overrun };
    const tended = withSpoil(comb.frame, {
      ...held,
      webbing: held.moths ? webbing : Math.max(0, webbing - CLEANING),
      slime: held.grubs ? slime : Math.max(0, slime - CLEANING),
      sealed: false,
    });
    const same = JSON.stringify(tended.spoil) === JSON.stringify(comb.frame.spoil);
    const ease = { moths: warmth * (0.4 + 0.6 * open.moths), grubs: warmth * (0.4 + 0.6 * open.beetles) };
    hang(comb, gnaw(same ? comb.frame : tended, ease, colony));
  }

  if (warmth > 0) {
    // The combs farthest from the bees go first.
    const outermost = combs.toSorted((a, b) => b.aside - a.aside);
    const laidIn = overrun && outermost.find(({ frame }) => !spoilOf(frame).grubs && feedsGrubs(frame));
    if (laidIn) hang(laidIn, withGrubs(laidIn.frame));
    const crawledTo =
      combs.some(({ frame }) => spoilOf(frame).moths && spoilOf(frame).webbing >= SHOWS_FROM) &&
      outermost.find(({ frame }) => !spoilOf(frame).moths && !hasBrood(frame) && feedsMoths(frame));
    if (crawledTo) hang(crawledTo, withMoths(crawledTo.frame));
  }

  const reek = sum(combs.map(({ frame }) => spoilOf(frame).slime)) / combs.length;
  loseWorkers(colony, DRIVEN_OUT * ramp(reek, 0.1, 0.6), 'vermin', random);
  day.workers = workersIn(colony);
  day.census = censusOf(combs);
}
