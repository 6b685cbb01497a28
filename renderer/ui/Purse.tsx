import { Easing, Tween } from '@tweenjs/tween.js';
import { useEffect, useState } from 'react';
import { formatMoney, t } from '../text/index.ts';
import { Sign } from './Sign.tsx';

const COUNTING_MS = 700;

/** The player's money, which counts up or down to each new sum. */
export function Purse({ cents }: { cents: number }) {
  const [shown, setShown] = useState(cents);
  const [counter] = useState({ cents });
  useEffect(() => {
    const tween = new Tween(counter).to({ cents }, COUNTING_MS).easing(Easing.Cubic.Out).start();
    let frame = requestAnimationFrame(function count() {
      tween.update();
      setShown(tween.isPlaying() ? Math.round(counter.cents) : cents);
      if (tween.isPlaying()) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [cents, counter]);
  return (
    <span className="ui-purse" role="status" aria-label={t('hud.money')} data-change={Math.sign(cents - shown)}>
      <Sign name="coin" />
      <span aria-hidden={shown !== cents}>{formatMoney(shown)}</span>
    </span>
  );
}
