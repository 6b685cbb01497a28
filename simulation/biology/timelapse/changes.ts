import { CHANGES, type Change } from '#shared/contracts/timelapse.ts';
import { CellLook, SEVERAL_EGGS, type CombFace } from '#shared/domain/comb.ts';
import { DRONE, HATCHES_AT, WORKER } from '../comb/cells.ts';

type Stage = 'bare' | 'open' | 'capped' | 'dead' | 'nectar' | 'honey' | 'other';

const STAGES = new Map<number, Stage>(
  (
    [
      ['bare', [CellLook.foundation]],
      ['open', [CellLook.egg, CellLook.larva, CellLook.mite]],
      ['capped', [CellLook.cappedBrood, CellLook.cappedDrone, CellLook.baldBrood]],
      ['dead', [CellLook.sunkenCap, CellLook.chewedCap, CellLook.meltedLarva, CellLook.scale]],
      ['dead', [CellLook.twistedLarva, CellLook.sacLarva, CellLook.mummy]],
      ['nectar', [CellLook.nectar, CellLook.curing]],
      ['honey', [CellLook.cappedHoney, CellLook.ripeHoney]],
    ] as const
  ).flatMap(([stage, looks]) => looks.map((look) => [look, stage] as const)),
);

/** The least and the most that living brood of this look could be aged, in days from the egg, and when it emerges. */
function agesOf(look: number, detail: number): { least: number; most: number; emergesAt: number } {
  const { cappedAt, emergesAt } = look === CellLook.cappedDrone ? DRONE : WORKER;
  if (look === CellLook.baldBrood) return { least: cappedAt, most: emergesAt - 1, emergesAt };
  if (STAGES.get(look) === 'open') {
    const age = look === CellLook.egg ? detail % SEVERAL_EGGS : HATCHES_AT + detail;
    return { least: age, most: age, emergesAt };
  }
  const ageAt = (third: number): number => cappedAt + Math.ceil((third * (emergesAt - cappedAt)) / 3);
  return { least: ageAt(detail), most: ageAt(detail + 1) - 1, emergesAt };
}

function changeIn(before: CombFace, now: CombFace, cell: number, beeDays: number): Change | null {
  const [was, is] = [STAGES.get(before.looks[cell]!), STAGES.get(now.looks[cell]!)];
  const earlier = was === 'open' || was === 'capped' ? agesOf(before.looks[cell]!, before.details[cell]!) : null;
  if (is === 'open' || is === 'capped') {
    const { least, most } = agesOf(now.looks[cell]!, now.details[cell]!);
    const same = earlier && earlier.least + beeDays <= most && earlier.most + beeDays >= least;
    if (is === 'open') return same ? null : 'laid';
    return same && was === 'capped' ? null : 'capped';
  }
  if (is === 'dead') return was === 'dead' ? null : 'lost';
  if (earlier && earlier.most + beeDays < earlier.emergesAt) return 'lost';
  const hadHoney = was === 'nectar' || was === 'honey';
  if (is === 'nectar' || is === 'honey')
    return !hadHoney ? 'stored' : was === 'nectar' && is === 'honey' ? 'sealed' : null;
  if (earlier) return 'emerged';
  if (hadHoney) return 'eaten';
  return was === 'bare' && is !== 'bare' ? 'drawn' : null;
}

/**
 * What a keeper could tell by laying two pictures of a side together, `beeDays` apart. A cell that has changed twice
 * is marked for its latest change, and brood is lost if it lies dead or has gone before it could have emerged.
 */
export const changesBetween = (before: CombFace, now: CombFace, beeDays: number): Uint8Array =>
  now.looks.map((_, cell) => {
    const change = changeIn(before, now, cell, beeDays);
    return change ? CHANGES.indexOf(change) + 1 : 0;
  });
