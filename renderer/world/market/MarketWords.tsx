import './market-words.css';
import { useEffect, useEffectEvent, useState } from 'react';
import { squareView, type SquareView } from '#shared/contracts/square.ts';
import { cedarBend } from '#shared/maps/cedar-bend.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { boxOf, distance } from '../geometry.ts';
import { bodyAt } from '../overlay/arranging.ts';
import { Bubble } from '../overlay/Bubble.tsx';
import { usePin } from '../overlay/pins.ts';
import { keeper } from '../walking/keeper.ts';
import { crowd, type Shopper } from './stroll.ts';

const REMARK_EVERY_MS = 7000;
const REMARK_SECONDS = 4.5;
/** Someone at the player's elbow would talk over the prompt. */
const EARSHOT_PX = { from: 72, to: 300 };
/** From the foot of the stall up to its awning. */
const AWNING_PX = 104;

function Nameplate() {
  const { x, y, w, h } = boxOf(cedarBend.fixtures['frank-stall']!);
  const pin = usePin(() => ({ x: x + w / 2, y: y + h - AWNING_PX }));
  return (
    <div ref={pin} className="square-nameplate ui-tag ui-small">
      {t('square.nameplate')}
    </div>
  );
}

function Overheard({ by, words }: { by: Shopper; words: string }) {
  const [done, setDone] = useState(false);
  if (done) return null;
  return <Bubble words={words} speaker={() => bodyAt(by)} ms={REMARK_SECONDS * 1000} onDone={() => setDone(true)} />;
}

function Chatter({ remarks }: Pick<SquareView, 'remarks'>) {
  const [said, setSaid] = useState<{ by: Shopper; turn: number }>();
  const speak = useEffectEvent(() => {
    const by = crowd.find((shopper) => {
      const away = distance(shopper, keeper);
      const paused = shopper.present && shopper.route.length === 0;
      return paused && shopper !== said?.by && away > EARSHOT_PX.from && away < EARSHOT_PX.to;
    });
    if (!by) return;
    by.pauseSeconds = Math.max(by.pauseSeconds, REMARK_SECONDS);
    setSaid({ by, turn: said ? said.turn + 1 : Math.floor(Math.random() * remarks.length) });
  });
  useEffect(() => {
    const timer = setInterval(speak, REMARK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return said && <Overheard key={said.turn} by={said.by} words={t(remarks[said.turn % remarks.length]!)} />;
}

/** The player's nameplate on Frank's stall, and what the shoppers say. */
export function MarketWords() {
  const square = useView(squareView);
  if (!square) return null;
  return (
    <>
      <Nameplate />
      <Chatter remarks={square.remarks} />
    </>
  );
}
