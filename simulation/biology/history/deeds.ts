// Works out what the keeper did from the difference that it made.
import { DEPTHS } from '#shared/domain/comb.ts';
import type { LifeDeed } from '#shared/domain/history.ts';
import { sum } from '#shared/domain/numbers.ts';
import type { Colony, Hive } from '../colony/colony.ts';
import { hasBrood } from '../comb/frame.ts';
import type { Nest } from '../comb/nest.ts';
import { honeyIn } from '../keeper/honey.ts';
import { begunBy, isSame } from './colony-edits.ts';
import type { Edit } from './edits.ts';
import { cutsCells } from './frame-edits.ts';
import { framesById, idsIn, type NestEdit } from './nest-edits.ts';

/** A deed, but for its day. */
export type Act = Omit<LifeDeed, 'day'>;
type Perhaps = Act | false;

const NOTICED_HONEY_GRAMS = 200;

function feedings(was: Colony['feeder'], is: Colony['feeder']): Perhaps[] {
  const syrup = is.syrupWaterMg - was.syrupWaterMg > 0.75 * (is.syrupSugarMg - was.syrupSugarMg);
  const given = [
    [syrup ? 'thinSyrup' : 'thickSyrup', is.syrupSugarMg - was.syrupSugarMg],
    ['sugar', is.drySugarMg - was.drySugarMg],
    ['pollenPatty', is.pattyMg - was.pattyMg],
  ] as const;
  return given.map(([what, mg]) => mg > 0 && { kind: 'feed', what, amount: Math.round(mg / 1000) });
}

function toTheBees(was: Colony, is: Colony, edit: Edit): Perhaps[] {
  const queens = [was.queen?.id, was.lineage.cage?.queen.id];
  const requeened = [is.queen, is.lineage.cage?.queen].some((queen) => queen && !queens.includes(queen.id));
  const moved = is.ledger.movedIn.adults - was.ledger.movedIn.adults;
  const opened = !isSame(was.openedOn, is.openedOn);
  const remedies = Object.keys(is.pests.until).toSorted() as (keyof Colony['pests']['until'])[];
  return [
    opened && { kind: 'inspect' },
    ...feedings(was.feeder, is.feeder),
    ...edit.colony
      .filter(({ at }) => at === 'treatments')
      .flatMap(begunBy)
      .map((treatment): Act => ({ kind: 'treat', what: treatment.with })),
    ...remedies.map((what): Perhaps => is.pests.until[what] > was.pests.until[what] && { kind: 'medicate', what }),
    is.broodDisease.dosedUntil > was.broodDisease.dosedUntil && { kind: 'medicate', what: 'antibiotic' },
    requeened && { kind: 'requeen' },
    opened && !requeened && moved === 0 && !is.diedOf && !!was.queen && !is.queen && { kind: 'removeQueen' },
    moved !== 0 && { kind: moved < 0 ? 'split' : 'unite' },
  ];
}

/** The frames whose honey left the hive: those taken away, and those emptied and hung back. */
export function harvestedBy({ was, is, frames }: NestEdit): { taken: string[]; emptied: string[] } {
  const staying = idsIn(is);
  return {
    taken: [...idsIn(was)].filter((id) => !staying.has(id)),
    emptied: frames.filter(({ emptied }) => emptied).map(({ id }) => id),
  };
}

/** The boxes that hold nothing that was in the hive before. */
export function boxesAddedBy({ was, is }: NestEdit): NestEdit['is']['boxes'] {
  const held = idsIn(was);
  return is.boxes.filter(({ frames }) => frames.some(Boolean) && frames.every((id) => id === null || !held.has(id)));
}

function toTheComb(before: Nest, edit: NestEdit, robbed: boolean): Perhaps[] {
  const { was, is } = edit;
  const held = framesById(before);
  const { taken, emptied } = harvestedBy(edit);
  const lost = [...taken, ...(robbed ? [] : emptied)].map((id) => held.get(id)!).filter((frame) => !hasBrood(frame));
  const amount = sum(lost.map((frame) => honeyIn(frame).grams));
  const harvested = amount >= NOTICED_HONEY_GRAMS;
  const [added, removed] = [boxesAddedBy(edit), boxesAddedBy({ ...edit, was: is, is: was })];
  const acts = [
    harvested && ({ kind: 'takeHoney', amount } as const),
    ...DEPTHS.flatMap((what): Perhaps[] => [
      added.some(({ depth }) => depth === what) && { kind: 'addBox', what },
      !harvested && removed.some(({ depth }) => depth === what) && { kind: 'takeBox', what },
    ]),
  ];
  return acts.some(Boolean) || isSame(was.boxes, is.boxes) ? acts : [{ kind: 'moveFrames' }];
}

function fittings({ was, is }: NestEdit): Perhaps[] {
  const changes = [
    ['excluder', was.excluderAbove !== null, is.excluderAbove !== null],
    ['reducer', was.reduced, is.reduced],
    ['wrap', was.wrapped, is.wrapped],
  ] as const;
  return changes.map(([what, then, now]) => then !== now && { kind: now ? 'fit' : 'unfit', what });
}

/** The virgin who leads an afterswarm opens her own cell. A swarm cell that the keeper cuts leaves the bees in a fever. */
const onlySwarmed = (was: Colony, is: Colony): boolean =>
  is.ledger.adultsLost.swarmed !== was.ledger.adultsLost.swarmed && is.swarming.feverUntil === was.swarming.feverUntil;

export function actsIn(edit: Edit, before: Hive, after: Hive): Act[] {
  const acts = toTheBees(before.colony, after.colony, edit);
  const { nest } = edit;
  if (nest) {
    const wholesale = before.colony.ledger.movedIn.adults !== after.colony.ledger.movedIn.adults;
    const robbed = before.colony.ledger.sugarLostMg !== after.colony.ledger.sugarLostMg;
    if (!wholesale) acts.push(...toTheComb(before.nest, nest, robbed));
    acts.push(
      nest.frames.some(cutsCells) && !onlySwarmed(before.colony, after.colony) && { kind: 'cutCells' },
      ...fittings(nest),
    );
  }
  return acts.filter((act) => act !== false);
}
