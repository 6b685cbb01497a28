import type { CSSProperties } from 'react';
import type { InspectionView } from '#shared/contracts/inspection.ts';
import { CellLook, SEVERAL_EGGS, type CombFace } from '#shared/domain/comb.ts';
import type { BeeKind } from '#shared/domain/combArt.ts';
import { SIGN_OF_LOOK, type SignId } from '#shared/domain/signs.ts';
import { t } from '../../../text/index.ts';
import { Panel } from '../../../ui/index.ts';
import { LookPicture } from './LookPicture.tsx';
import { lookName } from './looks.ts';

export const SIGN_OF_BEE: Partial<Record<BeeKind, SignId>> = {
  mited: 'mited',
  shrivelled: 'shrivelled',
  kWinged: 'kWinged',
  swollen: 'swollen',
  beetle: 'beetles',
};

interface Props {
  view: Pick<InspectionView, 'namedLooks' | 'causes' | 'unaided'>;
  face: CombFace;
  cell: number;
  bee: BeeKind | undefined;
  loupe: boolean;
  style: CSSProperties;
}

/** What is under the pointer. Anyone can describe a sign, but its cause is given only once it has been confirmed. */
export function CellName({ view: { namedLooks, causes, unaided }, face, cell, bee, loupe, style }: Props) {
  const look = face.looks[cell] as CellLook;
  const onBee = bee && SIGN_OF_BEE[bee];
  const sign = onBee ?? SIGN_OF_LOOK.get(look);
  if (unaided || (!sign && !namedLooks.includes(look))) return null;
  const cause = sign && causes[sign];
  const name = (): string =>
    look === CellLook.egg && face.details[cell]! >= SEVERAL_EGGS ? t('comb.severalEggs') : lookName(look);
  return (
    <Panel kind="paper" role="tooltip" className="comb-name" data-loupe={loupe} style={style}>
      {!sign && <LookPicture look={look} />}
      <span>
        {sign ? t(`sign.name.${sign}`, { detail: String(face.details[cell]) }) : name()}
        {cause && <span className="ui-small ui-soft">{t('sign.confirmed', { cause })}</span>}
      </span>
    </Panel>
  );
}
