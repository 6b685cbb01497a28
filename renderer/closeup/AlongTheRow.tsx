import type { Offer } from '#shared/protocol/offer.ts';
import type { Intent } from '../input/index.ts';
import { t } from '../text/index.ts';
import { KeyCap, OfferButton, Panel } from '../ui/index.ts';

interface AlongTheRowProps {
  /** An offer to turn to each hive of the yard. */
  row: readonly Offer[];
  at: number;
  intents: readonly [back: Intent, on: Intent];
}

export function AlongTheRow({ row, at, intents: [back, on] }: AlongTheRowProps) {
  const step = (intent: Intent, by: number, label: string) => (
    <OfferButton
      offer={row.at((at + by) % row.length)!}
      tone="bare"
      intent={intent}
      aria-label={label}
      tip={label}
      preventFocusOnPress
    >
      <KeyCap intent={intent} />
    </OfferButton>
  );
  return (
    <Panel kind="plaque" className="ui-row">
      {step(back, -1, t('check.previous'))}
      {t('check.place', { number: at + 1, of: row.length })}
      {step(on, 1, t('check.next'))}
    </Panel>
  );
}
