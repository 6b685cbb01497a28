import './county.css';
import type { PatchView } from '#shared/contracts/dances.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import type { Source } from '#shared/domain/plants.ts';
import { t } from '../../text/index.ts';
import { at, Layer, spriteUrl } from '../../ui/index.ts';

export const milesOf = (metres: number): number => metres / 1609;

/** Where a patch lies, and when it blooms. */
export function aboutPatch({ wild }: PatchView): string[] {
  if (!wild) return [t('patch.garden')];
  const [from, to] = [dateOf(wild.fromDay), dateOf(wild.toDay)];
  return [
    t('patch.where', { miles: milesOf(wild.metres), point: String(Math.round(wild.bearing / 45) % 8) }),
    t('patch.blooms', {
      fromMonth: t(`month.${from.month}`),
      fromDate: from.dayOfMonth,
      toMonth: t(`month.${to.month}`),
      toDate: to.dayOfMonth,
    }),
  ];
}

/** A flower on a paper disc, 22 dots across. */
export const PatchToken = ({ source }: { source: Source }) => (
  <>
    <Layer picture="dances/token" />
    <img src={spriteUrl(`honey/bloom/${source}`)} alt="" style={at(3, 3, 16, 16)} />
  </>
);
