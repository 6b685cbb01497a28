import type { InspectionView, LiftedView } from '#shared/contracts/inspection.ts';
import { CellLook, COLUMNS } from '#shared/domain/comb.ts';
import type { BeeKind } from '#shared/domain/combArt.ts';
import type { EntryId } from '#shared/domain/knowledge.ts';
import { SIGN_OF_LOOK } from '#shared/domain/signs.ts';
import { cellPlace, describeBees, describeCell, describeReading, placeOfCell } from '../../../comb/index.ts';
import type { Explanation } from '../../../explain/registry.ts';
import { t } from '../../../text/index.ts';
import { SIGN_OF_BEE } from './CellName.tsx';

const ENTRIES: Partial<Record<keyof typeof CellLook, EntryId>> = {
  foundation: 'bee-space',
  drawn: 'bee-space',
  egg: 'eggs',
  larva: 'larvae',
  cappedBrood: 'capped-brood',
  cappedDrone: 'drones',
  vacated: 'worker-life',
  queenCell: 'queen-cups',
  nectar: 'nectar',
  curing: 'nectar',
  cappedHoney: 'capped-honey',
  ripeHoney: 'capped-honey',
  beeBread: 'bee-bread',
};

/** The color of the queen's dot, in words. */
export const markOf = ({ queen }: LiftedView): string =>
  queen?.look?.mark ? t('queens.marks', { colour: queen.look.mark, clipped: String(queen.look.clipped) }) : '';

/** The rest of what is on a side, after its cells. The queen is placed once found, or if she is being pointed out. */
export function restOfSide(lifted: LiftedView, pointOutQueen: boolean): string {
  const { queen, face, reading } = lifted;
  const place =
    queen &&
    (queen.found || pointOutQueen) &&
    placeOfCell(face, Math.floor(queen.row) * COLUMNS + Math.floor(queen.column));
  const queenLine = place && t('describe.queen', { where: t('describe.place', { place }) });
  return [describeBees(lifted), queenLine, queenLine && markOf(lifted), describeReading(reading)]
    .filter(Boolean)
    .join(' ');
}

/** The cell under the loupe, and whatever is walking over it that does not look like a worker. */
export function aimedAt(view: InspectionView, { face }: LiftedView, cell: number, bee: BeeKind | undefined): string {
  const odd = bee === 'queen' ? 'long' : bee === 'drone' ? 'drones' : bee && SIGN_OF_BEE[bee];
  const what = describeCell(face, cell, view.unaided ? [] : view.namedLooks);
  return t('describe.aimed', { what: odd ? `${what}; ${t(`describe.odd.${odd}`)}` : what, place: cellPlace(cell) });
}

/** A sign of sickness leads to no page of the log, since the page would name its cause. */
export function explainCell(view: InspectionView, { face }: LiftedView, cell: number): Explanation {
  const look = face.looks[cell] as CellLook;
  const id = (Object.keys(CellLook) as (keyof typeof CellLook)[]).find((name) => CellLook[name] === look)!;
  const title = t('explain.cell', { what: describeCell(face, cell, view.unaided ? [] : view.namedLooks) });
  const sign = SIGN_OF_LOOK.get(look);
  const cause = sign && view.causes[sign];
  if (view.unaided) return { lines: [title] };
  if (sign) return { lines: [title, cause ? t('sign.confirmed', { cause }) : t('explain.sign')] };
  if (!view.namedLooks.includes(look)) return { lines: [title, t('explain.unnamed')] };
  return { lines: [title, t(`explain.look.${id}`)], entry: ENTRIES[id] };
}
