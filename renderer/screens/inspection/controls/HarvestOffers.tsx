import type { InspectionView } from '#shared/contracts/inspection.ts';
import { t } from '../../../text/index.ts';
import { Meter, OfferButton, Panel, Sign } from '../../../ui/index.ts';

/** For a super: how far its honey is capped, and the offers to take it, with their warnings in plain sight. */
export function HarvestOffers({ view: { lifted, takeSuper } }: { view: InspectionView }) {
  if (!takeSuper) return null;
  const harvest = lifted?.harvest;
  const capped = harvest ? t('comb.cappedShare', { share: Math.floor(harvest.cappedShare * 100) / 100 }) : '';
  const [warning] = harvest?.take.warnings ?? [];
  return (
    <Panel kind="box" className="comb-harvest">
      <div className="ui-row">
        {harvest && (
          <>
            {capped}
            <Meter label={t('comb.capping')} value={harvest.cappedShare} max={1} valueText={capped} />
            <OfferButton offer={harvest.take} intent="harvest" tone={warning ? 'wood' : 'honey'} preventFocusOnPress />
          </>
        )}
        <OfferButton offer={takeSuper} intent="take" preventFocusOnPress />
      </div>
      {warning && (
        <p>
          <Sign name="warning" />
          {t(warning)}
        </p>
      )}
    </Panel>
  );
}
