import type { InspectionView } from '#shared/contracts/inspection.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { t } from '../../../text/index.ts';
import { Button, CostTag, ItemIcon, Modal, OfferButton, Panel, Sign } from '../../../ui/index.ts';
import { hangAt, useHandling } from '../store.ts';

/** The frames in the bag, to pick one for a place in the box. */
function Spares({ view: { spares, frames }, place }: { view: InspectionView; place: number }) {
  const title = t('frame.title', { swap: String(frames[place]!.present), number: place + 1 });
  return (
    <Modal title={title} className="comb-spares" onClose={() => hangAt(null)}>
      {spares.length === 0 && (
        <p>
          <Sign name="info" />
          {t('frame.noSpares')}
        </p>
      )}
      <ul>
        {spares.map(({ look, count, name, about, hang }, i) => (
          <li key={i} data-lacking={!isEnabled(hang[place]!) || undefined}>
            <OfferButton offer={hang[place]!} tone="bare" onSent={() => hangAt(null)}>
              <Panel kind="paper">
                <ItemIcon look={look} count={count} />
                <span>
                  {t(name)}
                  <span className="ui-small ui-soft">{t(about)}</span>
                </span>
                <CostTag cost={hang[place]!.cost} />
              </Panel>
            </OfferButton>
          </li>
        ))}
      </ul>
    </Modal>
  );
}

export function MovingFrames({ view }: { view: InspectionView }) {
  const { lifted, spares } = view;
  const hanging = useHandling((handling) => handling.hanging);
  return (
    <>
      {lifted && (
        <div role="group" aria-label={t('frame.moving')} className="comb-moving">
          <OfferButton
            offer={lifted.takeOut}
            intent="remove"
            tip={<CostTag cost={lifted.takeOut.cost} />}
            preventFocusOnPress
          >
            {t(lifted.takeOut.label)}
          </OfferButton>
          {spares.length > 0 && (
            <Button intent="swap" onPress={() => hangAt(lifted.frame)} preventFocusOnPress>
              {t('frame.swap')}
            </Button>
          )}
        </div>
      )}
      {hanging !== null && <Spares view={view} place={hanging} />}
    </>
  );
}
