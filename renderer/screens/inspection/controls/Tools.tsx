import { leave } from '#shared/contracts/activity.ts';
import { callOfferView } from '#shared/contracts/calls.ts';
import type { InspectionView } from '#shared/contracts/inspection.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { send, useView } from '../../../client/index.ts';
import { keyLabel, type Intent } from '../../../input/index.ts';
import { t } from '../../../text/index.ts';
import { Button, CostTag, OfferButton } from '../../../ui/index.ts';
import { hangAt, useHandling } from '../store.ts';
import { FramePicker } from './FramePicker.tsx';

function Act({ offer, intent, label }: { offer: Offer; intent: Intent; label: string }) {
  const tip = (
    <>
      {t(offer.label)} <CostTag cost={offer.cost} />
    </>
  );
  return (
    <OfferButton
      offer={offer}
      intent={intent}
      tip={tip}
      tone={intent === 'lift' ? 'honey' : 'wood'}
      preventFocusOnPress
    >
      {label}
    </OfferButton>
  );
}

function Toggle({ tool, label, tip }: { tool: 'loupe' | 'notes'; label: string; tip: string }) {
  const on = useHandling((handling) => handling[tool]);
  return (
    <Button
      intent={tool}
      tone={on ? 'honey' : 'wood'}
      aria-pressed={on}
      tip={tip}
      onPress={() => useHandling.setState({ [tool]: !on })}
      preventFocusOnPress
    >
      {label}
    </Button>
  );
}

export function Tools({ view, taught }: { view: InspectionView; taught: boolean }) {
  const { lifted } = view;
  const chosen = useHandling((handling) => handling.chosen);
  const call = useView(callOfferView);
  return (
    <div role="group" aria-label={t('comb.tools')} className="comb-tools">
      {lifted ? (
        <Act offer={lifted.lower} intent="back" label={t('comb.lower')} />
      ) : (
        <Button intent="back" onPress={() => send(leave({}))} preventFocusOnPress>
          {t('comb.close')}
        </Button>
      )}
      {call && !lifted && !taught && (
        <OfferButton offer={call} className="comb-call" intent="check" tip={t('call.tip')} preventFocusOnPress>
          {t('call.button')}
        </OfferButton>
      )}
      <FramePicker view={view} />
      {lifted ? (
        <Act offer={lifted.flip} intent="flip" label={t('comb.flip')} />
      ) : view.frames[chosen]!.present ? (
        <Act offer={view.frames[chosen]!.lift} intent="lift" label={t('comb.lift')} />
      ) : (
        <Button intent="lift" tone="honey" onPress={() => hangAt(chosen)} preventFocusOnPress>
          {t('frame.hang')}
        </Button>
      )}
      <Act offer={view.smoke} intent="smoke" label={t('comb.smoke')} />
      {lifted && <Toggle tool="loupe" label={t('comb.loupe')} tip={t('comb.loupe.tip', { key: keyLabel('use') })} />}
      {!taught && <Toggle tool="notes" label={t('comb.notes')} tip={t(view.tierAbout)} />}
    </div>
  );
}
