import './diner.css';
import { useState } from 'react';
import { Focusable } from 'react-aria-components';
import { buffsView } from '#shared/contracts/diner.ts';
import { eatingView, type FoodView } from '#shared/contracts/eating.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, OfferButton, spriteUrl, Tooltip } from '../../ui/index.ts';

export const goodOf = ({ energy, buff }: Pick<FoodView, 'energy' | 'buff'>): string =>
  buff ? t('eating.givesWell', { energy, name: buff.name, effect: buff.effect }) : t('eating.gives', { energy });

function EatButton({ food, hidden = false }: { food: FoodView; hidden?: boolean }) {
  return (
    <span className="diner-eat" hidden={hidden}>
      <OfferButton offer={food.eat} intent="eat" aria-label={t(food.eat.label)} tip={goodOf(food)} preventFocusOnPress>
        <ItemIcon look={{ item: food.item }} /> {t('eating.eat')}
      </OfferButton>
    </span>
  );
}

/** For the bag. Over an empty cell the last food looked at stays on offer, so that the pointer can cross to it. */
export function EatFromBag({ item }: { item: ItemId | undefined }) {
  const eating = useView(eatingView);
  const [last, setLast] = useState<ItemId>();
  const looked = eating?.foods.find((one) => one.item === item);
  if (looked && last !== item) setLast(item);
  const food = item ? looked : (eating?.foods.find((one) => one.item === last) ?? eating?.next);
  return (
    food && (
      <div className="diner-bite">
        {looked && <p className="ui-small">{goodOf(food)}</p>}
        <EatButton food={food} />
      </div>
    )
  );
}

/** For the HUD: what today's meals are doing, and the next thing to eat. Its key works even while it is not shown. */
export function Meals() {
  const buffs = useView(buffsView)?.buffs ?? [];
  const eating = useView(eatingView);
  if (buffs.length === 0 && !eating?.next) return null;
  return (
    <div className="diner-buffs" role="group" aria-label={t('hud.buffs')}>
      {eating?.next && <EatButton food={eating.next} hidden={!eating.prompted} />}
      {buffs.map(({ id, name, effect }) => (
        <Tooltip key={id} tip={t('hud.buff', { name, effect })} placement="bottom end">
          <Focusable>
            <img src={spriteUrl(`counters/buff-${id}`)} alt={t('hud.buff', { name, effect })} />
          </Focusable>
        </Tooltip>
      ))}
    </div>
  );
}
