import { useState } from 'react';
import { xpGained } from '#shared/contracts/status.ts';
import { useGameEvent } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { FEET_PX, PERSON_HEIGHT_PX } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';
import { usePin } from './pins.ts';

function Float({ xp, onDone }: { xp: number; onDone: () => void }) {
  const pin = usePin(() => ({ x: keeper.x, y: keeper.y + FEET_PX - PERSON_HEIGHT_PX }));
  return (
    <div ref={pin} className="world-above world-xp ui-outlined ui-timed" onAnimationEnd={onDone}>
      {t('world.xp', { xp })}
    </div>
  );
}

/** XP floats up from the player. Whatever is earned on another screen is added up, and floats when they come back. */
export function XpFloats() {
  const [xp, setXp] = useState(0);
  useGameEvent(xpGained, (gain) => setXp((before) => before + gain.xp));
  return xp > 0 && <Float key={xp} xp={xp} onDone={() => setXp(0)} />;
}
