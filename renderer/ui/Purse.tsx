import './purse.css';
import { Easing, Tween } from '@tweenjs/tween.js';
import { type CSSProperties, useEffect, useState } from 'react';
import { isStill } from '../motion/index.ts';
import { formatMoney, t } from '../text/index.ts';
import { Sign } from './Sign.tsx';

const COUNTING_MS = 700;
/** How far to the side each coin goes. The longer the sum, the more are tossed. */
const SPREADS_REM = [-3, 2, -5, -1, 4, -4, 1];

function Coins({ cents }: { cents: number }) {
  return SPREADS_REM.slice(0, cents === 0 ? 0 : String(Math.abs(cents)).length + 1).map((spread, nth) => (
    <span
      key={spread}
      className="ui-purse-coin"
      data-gained={cents > 0 || undefined}
      style={{ '--nth': nth, '--spread': `${spread}rem` } as CSSProperties}
    />
  ));
}

/** The player's money, which counts up or down to each new sum. */
export function Purse({ cents }: { cents: number }) {
  const [shown, setShown] = useState(cents);
  const [counter] = useState({ cents });
  const [last, setLast] = useState({ cents, change: 0 });
  if (last.cents !== cents) setLast({ cents, change: cents - last.cents });
  useEffect(() => {
    const tween = new Tween(counter)
      .to({ cents }, isStill() ? 0 : COUNTING_MS)
      .easing(Easing.Cubic.Out)
      .start();
    let frame = requestAnimationFrame(function count() {
      tween.update();
      setShown(tween.isPlaying() ? Math.round(counter.cents) : cents);
      if (tween.isPlaying()) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [cents, counter]);
  return (
    <span
      className="ui-purse"
      role="status"
      data-about="explain.money"
      aria-label={t('hud.money')}
      data-change={Math.sign(cents - shown)}
    >
      <Sign name="coin" />
      <span aria-hidden={shown !== cents}>{formatMoney(shown)}</span>
      <Coins key={cents} cents={last.change} />
    </span>
  );
}
