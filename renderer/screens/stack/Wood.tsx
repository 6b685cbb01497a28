import type { StackPartView } from '#shared/contracts/hives.ts';
import { t } from '../../text/index.ts';
import { Condition, CostTag, ItemIcon, OfferButton } from '../../ui/index.ts';

/** A box's condition, and whichever supplies at hand would do it some good. */
export function Wood({ wood }: { wood: NonNullable<StackPartView['wood']> }) {
  const useful = wood.mends.filter(({ to }) => to > wood.condition);
  return (
    <>
      <div className="ui-row">
        <span className="ui-small ui-soft" aria-hidden>
          {t('stack.wood')}
        </span>
        <Condition wear={wood} />
      </div>
      {useful.length > 0 && (
        <div className="stack-mends">
          {useful.map(({ with: item, count, to, offer }) => {
            const label = t('upkeep.mendTo', { mend: offer.label, condition: to });
            return (
              <OfferButton
                key={item}
                offer={offer}
                tone="bare"
                aria-label={label}
                tip={
                  <>
                    {label} <CostTag cost={offer.cost} />
                  </>
                }
              >
                <ItemIcon look={{ item }} count={count} />
              </OfferButton>
            );
          })}
        </div>
      )}
    </>
  );
}
