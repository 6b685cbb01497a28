import { CellLook, QueenCellStage, type CombFace } from '#shared/domain/comb.ts';
import type { EntryId } from '#shared/domain/knowledge.ts';
import { sumOf } from '#shared/domain/numbers.ts';

/** A patch big enough to notice, and a sheet of brood big enough to have a pattern. */
const PATCH = 20;
const SHEET = 1000;

/** The entries that one side of a frame shows. */
export function entriesOn({ looks, details }: CombFace): (EntryId | false)[] {
  const counts = new Uint16Array(Object.keys(CellLook).length);
  const stages = new Set<number>();
  looks.forEach((look, i) => {
    counts[look]! += 1;
    if (look === CellLook.queenCell) stages.add(details[i]!);
  });
  const shows = (least: number, ...names: (keyof typeof CellLook)[]): boolean =>
    sumOf(names, (name) => counts[CellLook[name]]!) >= least;
  const honey = shows(PATCH, 'cappedHoney', 'ripeHoney');
  return [
    'first-inspection',
    shows(1, 'egg') && 'eggs',
    shows(1, 'larva') && 'larvae',
    shows(PATCH, 'cappedBrood') && 'capped-brood',
    shows(SHEET, 'cappedBrood') && 'brood-pattern',
    honey && shows(PATCH, 'cappedBrood') && shows(PATCH, 'beeBread') && 'brood-nest',
    shows(1, 'vacated') && 'worker-life',
    shows(1, 'cappedDrone') && 'drones',
    shows(PATCH, 'foundation') && 'bee-space',
    shows(PATCH, 'nectar', 'curing') && 'nectar',
    shows(PATCH, 'beeBread') && 'bee-bread',
    honey && 'capped-honey',
    shows(1, 'mite') && 'varroa',
    shows(1, 'mite') && 'mite-cycle',
    shows(1, 'sunkenCap') && 'foulbrood',
    shows(1, 'sunkenCap') && 'deformed-wings',
    stages.size > 0 && 'queen-cups',
    (stages.has(QueenCellStage.charged) || stages.has(QueenCellStage.capped)) && 'swarm-impulse',
    stages.has(QueenCellStage.capped) && 'splitting',
    stages.has(QueenCellStage.opened) && 'mating',
  ];
}
