import './diner.css';
import { Focusable } from 'react-aria-components';
import { buffsView, lunchView } from '#shared/contracts/diner.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { OfferButton, spriteUrl, Tooltip } from '../../ui/index.ts';

export function EatLunch() {
  const offer = useView(lunchView);
  return (
    offer && (
      <OfferButton offer={offer} intent="eat" className="diner-eat" preventFocusOnPress>
        {t(offer.label)}
      </OfferButton>
    )
  );
}

/** For the HUD: a button for each thing that today's meals are doing, and the lunch once it would do some good. */
export function Meals() {
  const buffs = useView(buffsView)?.buffs ?? [];
  const hungry = useView(lunchView)?.refusals.length === 0;
  if (buffs.length === 0 && !hungry) return null;
  return (
    <div className="diner-buffs" role="group" aria-label={t('hud.buffs')}>
      {hungry && <EatLunch />}
      {buffs.map(({ id, name, effect }) => (
        <Tooltip key={id} tip={t('hud.buff', { name, effect })} placement="bottom end">
          <Focusable excludeFromTabOrder>
            <img src={spriteUrl(`counters/buff-${id}`)} alt={t('hud.buff', { name, effect })} />
          </Focusable>
        </Tooltip>
      ))}
    </div>
  );
}
