import { COLUMNS, ROWS } from '#shared/domain/comb.ts';
import { ramp } from '#shared/domain/numbers.ts';
import type { Colony } from '../colony/colony.ts';
import {
  BEE_BREAD,
  CELL_POLLEN_MG,
  CELL_SUGAR_MG,
  DARKNESS_SHIFT,
  DRONE_SIZED,
  EMPTY,
  FOUNDATION,
  HONEY,
  NECTAR,
  WORKER_BROOD,
  cellsIn,
  columnOf,
  rowOf,
} from '../comb/cells.ts';
import { copyOf, honeyCells, type Frame } from '../comb/frame.ts';
import { contentOf, loadOf, setContent, takeBrood, takeHoney } from '../comb/write.ts';
import { loseBrood } from '../day/brood-loss.ts';
import { speckle } from '../numbers.ts';
import { UNSPOILED, type Spoil } from './state.ts';

/** The share of a comb at which webbing or slime is noticed, and that at which it begins to do lasting harm. */
export const SHOWS_FROM = 0.06;
export const RUINS_FROM = 0.35;

const FIRST_TRACE = 0.02;
/** Daily growth in full summer heat. Moths take about a month to ruin a comb, and beetle larvae a fortnight. */
const GROWTH = { webbing: 0.17, slime: 0.3 };
/** Every stage of both dies in a night as cold as this. */
const KILLING_FROST_C = -7;

export const spoilOf = (frame: Frame): Spoil => frame.spoil ?? UNSPOILED;

/** The frame's cells are shared with the one given. */
export function withSpoil(frame: Frame, change: Partial<Spoil>): Frame {
  const { spoil: before, ...clean } = frame;
  const spoil = { ...(before ?? UNSPOILED), ...change };
  return Object.values(spoil).some(Boolean) ? { ...clean, spoil } : clean;
}

/** Neither insect breeds or feeds in the cold. */
export const warmthOf = (meanC: number): number => ramp(meanC, 12, 25);

/** Moth larvae cannot live on clean wax. They need the cocoons of old brood comb, or pollen. */
export function feedsMoths(frame: Frame): boolean {
  if (frame.counts[BEE_BREAD]! > 50) return true;
  let dark = 0;
  for (let cell = 0; cell < cellsIn(frame.depth); cell += 97) if (frame.cells[cell]! >> DARKNESS_SHIFT > 0) dark++;
  return dark >= 3;
}

export const feedsGrubs = (frame: Frame): boolean => honeyCells(frame) + frame.counts[BEE_BREAD]! > 300;

export const withMoths = (frame: Frame): Frame =>
  withSpoil(frame, { moths: true, webbing: Math.max(FIRST_TRACE, spoilOf(frame).webbing) });

export const withGrubs = (frame: Frame): Frame =>
  withSpoil(frame, { grubs: true, slime: Math.max(FIRST_TRACE, spoilOf(frame).slime) });

/** From 0 to 1, how late the damage reaches a cell. It starts at one spot and spreads with a ragged edge. */
function lateness(frame: Frame, cell: number, salt: number): number {
  const name = Number.parseInt(frame.id.replaceAll(/\D/g, '') || '0', 10) % 100_000;
  const across = columnOf(cell) / COLUMNS - (0.3 + 0.4 * speckle(name, salt));
  const down = rowOf(cell) / ROWS[frame.depth] - (0.3 + 0.4 * speckle(name, salt + 1));
  return Math.min(0.99, 2.4 * (across * across + down * down) + 0.1 * speckle(cell, salt));
}

/** Empties a cell, and enters what was in it in the ledger of the colony that owned it, if any did. */
function lose(frame: Frame, cell: number, colony: Colony | null): void {
  const content = contentOf(frame, cell);
  if (content === HONEY || content === NECTAR) {
    if (colony) {
      colony.ledger.sugarLostMg += CELL_SUGAR_MG;
      colony.ledger.waterOutMg += loadOf(frame, cell);
    }
    takeHoney(frame, cell);
  } else if (content === BEE_BREAD) {
    if (colony) colony.ledger.pollenEatenMg += CELL_POLLEN_MG;
    setContent(frame, cell, EMPTY);
  } else if (content >= WORKER_BROOD) {
    if (colony) loseBrood(colony, frame, cell, 'vermin');
    else takeBrood(frame, cell, EMPTY);
  }
}

/** Slime spoils whatever a cell holds. Moths eat the cell itself, down to the foundation. */
function ruin(before: Frame, colony: Colony | null): Frame {
  const frame = copyOf(before);
  const { moths, webbing, grubs, slime } = spoilOf(frame);
  const [eaten, slimed] = [moths ? ramp(webbing, RUINS_FROM, 0.95) : 0, grubs ? ramp(slime, RUINS_FROM, 0.95) : 0];
  for (let cell = 0; cell < cellsIn(frame.depth); cell++) {
    if (contentOf(frame, cell) === FOUNDATION) continue;
    const gone = eaten > 0 && lateness(frame, cell, 1) < eaten;
    if (gone || (slimed > 0 && lateness(frame, cell, 3) < slimed)) lose(frame, cell, colony);
    if (!gone) continue;
    setContent(frame, cell, FOUNDATION);
    frame.cells[cell]! &= DRONE_SIZED;
  }
  return frame;
}

const spread = (share: number, rate: number): number => Math.min(1, share + rate * share * (1.1 - share));

/** A day's feeding by whatever is alive in a comb. Each `ease` is from 0 to 1. */
export function gnaw(frame: Frame, ease: { moths: number; grubs: number }, colony: Colony | null): Frame {
  const { moths, webbing, grubs, slime } = spoilOf(frame);
  const next = {
    webbing: moths ? spread(webbing, GROWTH.webbing * ease.moths) : webbing,
    slime: grubs ? spread(slime, GROWTH.slime * ease.grubs) : slime,
  };
  if (next.webbing === webbing && next.slime === slime) return frame;
  const gnawed = withSpoil(frame, next);
  return (moths && next.webbing > RUINS_FROM) || (grubs && next.slime > RUINS_FROM) ? ruin(gnawed, colony) : gnawed;
}

/** A day of comb that no bees are guarding. Larvae that are well grown crawl to the next frame that will feed them. */
export function leaveUnguarded(frames: readonly Frame[], { highC, lowC }: { highC: number; lowC: number }): Frame[] {
  if (lowC <= KILLING_FROST_C)
    return frames.map((frame) => (isCrawling(frame) ? withSpoil(frame, { moths: false, grubs: false }) : frame));
  const warmth = warmthOf((highC + lowC) / 2);
  const next = frames.map((frame) => gnaw(frame, { moths: warmth, grubs: warmth }, null));
  if (warmth === 0) return next;
  const reach = (kind: 'moths' | 'grubs', damage: 'webbing' | 'slime', feeds: (frame: Frame) => boolean): number =>
    frames.some((frame) => spoilOf(frame)[kind] && spoilOf(frame)[damage] >= SHOWS_FROM)
      ? next.findIndex((frame) => !spoilOf(frame)[kind] && !spoilOf(frame).sealed && feeds(frame))
      : -1;
  const mothsTo = reach('moths', 'webbing', feedsMoths);
  if (mothsTo >= 0) next[mothsTo] = withMoths(next[mothsTo]!);
  const grubsTo = reach('grubs', 'slime', feedsGrubs);
  if (grubsTo >= 0) next[grubsTo] = withGrubs(next[grubsTo]!);
  return next;
}

export const isCrawling = ({ spoil }: Frame): boolean => !!spoil && (spoil.moths || spoil.grubs);

/** Two days below freezing kill every egg and larva, and most nosema spores. What was eaten stays eaten. */
export const frozen = (frame: Frame): Frame =>
  withSpoil(frame, { moths: false, grubs: false, soiled: false, sealed: true });
