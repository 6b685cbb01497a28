import type { WareView } from '#shared/contracts/trade.ts';
import { isEnabled } from '#shared/protocol/offer.ts';
import { formatMoney, t } from '../../text/index.ts';
import { Button, ItemIcon, Sign } from '../../ui/index.ts';

interface WareProps {
  ware: WareView;
  isChosen: boolean;
  onChoose: () => void;
}

export function Ware({ ware: { look, name, count, buy, lockedUntilLevel: level }, isChosen, onChoose }: WareProps) {
  const cents = buy.cost.cents ?? 0;
  return (
    <Button
      tone="bare"
      className={`ui-standing ${level ? 'shop-locked' : ''} ${isEnabled(buy) ? '' : 'shop-refused'}`}
      aria-label={level ? t('screen.shop.lockedWare', { name, level }) : t('screen.shop.ware', { name, cents })}
      aria-pressed={isChosen}
      tip={t(name)}
      onPress={onChoose}
    >
      <ItemIcon look={look} count={count} />
      {level && <Sign name="lock" />}
      <span className="ui-tag">{level ? t('hud.levelShort', { level }) : formatMoney(cents)}</span>
    </Button>
  );
}
