import './tray.css';
import { useEffect, useState } from 'react';
import type { InspectionAct, InspectionView } from '#shared/contracts/inspection.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { SLOT_INTENTS, type Intent } from '../../../input/index.ts';
import { t } from '../../../text/index.ts';
import { Button, CostTag, ItemIcon, KeyCap, Modal, OfferButton, Panel } from '../../../ui/index.ts';
import { useHandling } from '../store.ts';
import { putToolDown, toolFor } from '../tools.ts';

/** These come last, when the digits may have run out. */
const LETTERED: Readonly<Record<string, Intent>> = { 'time-lapse': 'watch', 'since-last-visit': 'mark' };

function Act({ act: { id, icon, offer }, intent, close }: { act: InspectionAct; intent?: Intent; close: () => void }) {
  const tool = toolFor(id);
  const [refusal] = offer.refusals;
  const face = (
    <Panel kind="paper" data-lacking={!isEnabled(offer) || undefined}>
      {intent && <KeyCap intent={intent} />}
      <ItemIcon look={icon} />
      <span>
        {t(offer.label)}
        {refusal && <span className="ui-small ui-soft">{t(refusal)}</span>}
      </span>
      <CostTag cost={offer.cost} />
    </Panel>
  );
  function takeUp(): void {
    useHandling.setState({ tool: id, loupe: tool?.onCell !== undefined });
    close();
  }
  return tool && isEnabled(offer) ? (
    <Button tone="bare" intent={intent} onPress={takeUp}>
      {face}
    </Button>
  ) : (
    <OfferButton offer={offer} tone="bare" intent={intent} onSent={close}>
      {face}
    </OfferButton>
  );
}

export function ToolTray({ view }: { view: InspectionView }) {
  const [open, setOpen] = useState(false);
  const inHand = useHandling((handling) => handling.tool);
  const InUse = toolFor(inHand)?.Panel;
  const held = view.acts.find(({ id }) => id === inHand);
  const nothingToAimAt = !held && toolFor(inHand)?.onCell !== undefined;
  useEffect(() => {
    if (nothingToAimAt) putToolDown();
  }, [nothingToAimAt]);
  return (
    <>
      {(view.acts.length > 0 || inHand !== null) && (
        <Button
          className="comb-tray-handle"
          intent="tray"
          tone={inHand === null ? 'wood' : 'honey'}
          onPress={inHand === null ? () => setOpen(true) : putToolDown}
          preventFocusOnPress
        >
          {held && <ItemIcon look={held.icon} />}
          {t(inHand === null ? 'comb.tray' : 'comb.tray.putDown')}
        </Button>
      )}
      {open && (
        <Modal title={t('comb.tray')} className="comb-tray" onClose={() => setOpen(false)}>
          <ul>
            {view.acts.map((act, i) => (
              <li key={act.id}>
                <Act act={act} intent={LETTERED[act.id] ?? SLOT_INTENTS[i]} close={() => setOpen(false)} />
              </li>
            ))}
          </ul>
        </Modal>
      )}
      {InUse && <InUse view={view} />}
    </>
  );
}
