import type { DishView } from '#shared/contracts/diner.ts';
import { t } from '../../text/index.ts';
import { at, OfferButton, Panel, Sign, spriteUrl } from '../../ui/index.ts';

export function GuestCheck({ dish }: { dish: DishView | undefined }) {
  return (
    <Panel
      kind="paper"
      className="diner-check"
      role="group"
      aria-label={t('screen.diner.check')}
      style={at(424, 212, 248)}
    >
      <h2>{t(dish?.name ?? 'screen.diner.check')}</h2>
      <p className="ui-soft">{t(dish?.about ?? 'screen.diner.choose')}</p>
      {dish?.buff && (
        <p className="diner-line">
          <img className="diner-emblem" src={spriteUrl(`counters/buff-${dish.buff.id}`)} alt="" />
          {t('screen.diner.buff', { name: dish.buff.name, effect: dish.buff.effect })}
        </p>
      )}
      {dish?.order.refusals[0] && <p className="diner-reason">{t(dish.order.refusals[0])}</p>}
      {dish && (
        <footer className="diner-line">
          <span className="diner-line">
            <Sign name="energy" label={t('ui.cost.energy')} />+{dish.energy}
          </span>
          <OfferButton key={dish.id} offer={dish.order} tone="honey" autoFocus />
        </footer>
      )}
    </Panel>
  );
}
