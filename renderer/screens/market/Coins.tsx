import { t } from '../../text/index.ts';
import { at, Sign } from '../../ui/index.ts';

const CENTS_A_COIN = 300;
const MOST_COINS = 14;

/** Frank counts the money across the table, and it drops into the player's purse. */
export function Coins({ cents }: { cents: number }) {
  const coins = Math.min(MOST_COINS, Math.ceil(cents / CENTS_A_COIN));
  return (
    <div className="market-coins" style={at(140, 200)}>
      {Array.from({ length: coins }, (_, coin) => (
        <span key={coin} style={{ animationDelay: `${coin * 60}ms`, left: `${((coin * 5) % 7) * 0.5 - 1.5}rem` }}>
          <Sign name="coin" />
        </span>
      ))}
      <p className="ui-large ui-outlined ui-timed">{t('screen.market.gain', { cents })}</p>
    </div>
  );
}
