import { useState } from 'react';
import type { Cost, Offer, Outcome } from '#shared/protocol/offer.ts';
import { send } from '../client/index.ts';
import { formatMoney, t } from '../text/index.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { Confirm } from './Confirm.tsx';
import { Sign } from './Sign.tsx';

/** Anything longer is given to the nearest half hour. */
const LONG_MINUTES = 120;

export function CostTag({ cost: { cents, energy, minutes } }: { cost: Cost }) {
  if (!cents && !energy && !minutes) return null;
  return (
    <span className="ui-cost">
      {!!cents && (
        <span>
          <Sign name="coin" />
          {formatMoney(cents)}
        </span>
      )}
      {!!energy && (
        <span>
          <Sign name="energy" label={t('ui.cost.energy')} />
          {energy}
        </span>
      )}
      {!!minutes && (
        <span>
          <Sign name="clock" />
          {minutes % 60 && minutes < LONG_MINUTES
            ? t('ui.cost.minutes', { minutes })
            : t('ui.cost.hours', { hours: Math.round(minutes / 30) / 2 })}
        </span>
      )}
    </span>
  );
}

interface OfferButtonProps extends Omit<ButtonProps, 'onPress' | 'refusal'> {
  offer: Offer;
  /** Called once the command has been carried out or refused. */
  onSent?: (outcome: Outcome) => void;
}

/** Shows an offer's label and cost, or its children. It asks before going past a warning, and explains a refusal. */
export function OfferButton({ offer, onSent, children, ...rest }: OfferButtonProps) {
  const [asking, setAsking] = useState(false);
  const accept = async (): Promise<void> => {
    setAsking(false);
    const outcome = await send(offer.command);
    onSent?.(outcome);
  };
  return (
    <>
      <Button
        command={offer.command}
        {...rest}
        refusal={offer.refusals.map((reason) => t(reason)).join(' ')}
        onPress={offer.warnings.length > 0 ? () => setAsking(true) : accept}
      >
        {children ?? (
          <>
            {t(offer.label)} <CostTag cost={offer.cost} />
          </>
        )}
      </Button>
      {asking && (
        <Confirm
          warnings={offer.warnings.map((warning) => t(warning))}
          action={t(offer.label)}
          onConfirm={accept}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
