import type { NucView, RearingView } from '#shared/contracts/rearing.ts';
import { formatList, t } from '../../text/index.ts';
import { flightOf } from '../../ui/Countryside.tsx';
import { at, OfferButton, spriteUrl } from '../../ui/index.ts';

export const picture = (name: string): string | undefined => spriteUrl(`rearing/${name}`);

export function BarCloseUp({ bar: { cups, tended } }: { bar: RearingView['bar'] }) {
  const seen = formatList(cups.map((cup) => t(`rearing.cup.${cup}`)));
  return (
    <div className="rearing-lifted" role="img" aria-label={seen} style={at(54, 72, 400, 150)}>
      <img src={picture('frame')} alt="" style={at(0, 0, 400, 150)} />
      {cups.map((cup, i) => (
        <img key={i} src={picture(`cell-${cup}`)} alt="" style={at(22 + i * 35.5 + (i % 2) * 0.5, 51, 36, 76)} />
      ))}
      {tended && <img className="rearing-nurses" src={picture('nurses')} alt="" style={at(0, 0, 400, 150)} />}
    </div>
  );
}

export function NucCloseUp({ nuc, index }: { nuc: NucView; index: number }) {
  if (!nuc.comb)
    return (
      <>
        <img
          className="rearing-lifted"
          data-away={!!nuc.away}
          src={picture(`near-nuc-${index}`)}
          alt=""
          style={at(155, 56, 198, 180)}
        />
        {nuc.stocked &&
          !nuc.away &&
          [0, 1, 2, 3].map((bee) => <span key={bee} className="ui-bee" style={flightOf(bee, 266, 220)} />)}
      </>
    );
  return (
    <div className="rearing-lifted" role="img" aria-label={t(`rearing.comb.${nuc.comb}`)} style={at(74, 52, 360, 190)}>
      <img src={picture(`comb-${nuc.comb}`)} alt="" style={at(0, 0, 360, 190)} />
      {nuc.queenSeen && (
        <img
          className="rearing-queen"
          data-virgin={nuc.comb === 'hatched'}
          src={picture(nuc.mark ? `queen-${nuc.mark}` : 'queen')}
          alt=""
          style={at(150, 122, 104, 60)}
        />
      )}
    </div>
  );
}

export function BankCloseUp({ cages }: Pick<RearingView['bank'], 'cages'>) {
  return (
    <div className="rearing-lifted" style={at(54, 60, 400, 170)}>
      <img src={picture('bank')} alt="" style={at(0, 0, 400, 170)} />
      {cages.map(({ outlet, withdraw }, i) => (
        <OfferButton
          key={i}
          offer={withdraw}
          tone="bare"
          className="rearing-thing"
          aria-label={t(withdraw.label)}
          tip={t(withdraw.label)}
          style={at(34 + (i % 3) * 120, 18 + Math.floor(i / 3) * 74, 92, 40)}
        >
          <img src={picture('cage')} alt="" />
          <span className="ui-tag">{t(outlet)}</span>
        </OfferButton>
      ))}
    </div>
  );
}
