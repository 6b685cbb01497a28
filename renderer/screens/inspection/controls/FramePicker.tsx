import type { InspectionView } from '#shared/contracts/inspection.ts';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { t } from '../../../text/index.ts';
import { Button, KeyCap, OfferButton, Panel, spriteUrl } from '../../../ui/index.ts';
import { useHandling } from '../store.ts';

const STEPS = {
  left: { offer: 'previous', label: 'comb.previous', by: FRAMES_A_BOX - 1 },
  right: { offer: 'next', label: 'comb.next', by: 1 },
} as const;

/** The box's ten frames seen end on, showing which is chosen and which sides have been looked at. */
export function FramePicker({ view: { frames, lifted } }: { view: InspectionView }) {
  const chosen = useHandling((handling) => handling.chosen);
  const step = (intent: keyof typeof STEPS) => {
    const { offer, label, by } = STEPS[intent];
    const shared = { intent, tone: 'bare', 'aria-label': t(label), tip: t(label), preventFocusOnPress: true } as const;
    const cap = <KeyCap intent={intent} />;
    return lifted ? (
      <OfferButton {...shared} offer={lifted[offer]}>
        {cap}
      </OfferButton>
    ) : (
      <Button {...shared} onPress={() => useHandling.setState((now) => ({ chosen: (now.chosen + by) % FRAMES_A_BOX }))}>
        {cap}
      </Button>
    );
  };
  return (
    <Panel kind="plaque" role="group" aria-label={t('comb.frames')} className="comb-frames">
      {step('left')}
      <ol>
        {frames.map(({ present, seen: sides, lift }, slot) => {
          const seen = sides.map(Number).join('');
          return (
            <li key={slot} data-present={present} data-side={slot === lifted?.frame ? lifted.side : undefined}>
              <OfferButton
                offer={lift}
                tone="bare"
                aria-label={t(lift.label)}
                aria-current={slot === chosen}
                tip={t('comb.seen', { frame: slot + 1, seen })}
                preventFocusOnPress
              >
                <img src={spriteUrl(`field-notes/slot-${seen}`)} alt="" />
              </OfferButton>
            </li>
          );
        })}
      </ol>
      {step('right')}
    </Panel>
  );
}
