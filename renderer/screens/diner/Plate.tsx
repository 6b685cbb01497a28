import { useState } from 'react';
import type { DishView } from '#shared/contracts/diner.ts';
import { t } from '../../text/index.ts';
import { at, Panel, spriteUrl } from '../../ui/index.ts';

const MOUTHFULS = 3;

interface PlateProps {
  dish: DishView;
  energy: number;
  onFinished: () => void;
}

/** The dish slides down the counter, and goes a forkful at a time. */
export function Plate({ dish: { id, name, buff }, energy, onFinished }: PlateProps) {
  const [eaten, setEaten] = useState(0);
  const swallow = (): void => {
    setEaten(eaten + 1);
    if (eaten + 1 === MOUTHFULS) onFinished();
  };
  return (
    <>
      <img
        className="diner-plate"
        src={spriteUrl(`counters/${id}-${eaten}`)}
        alt={t('screen.diner.plate', { name })}
        style={at(252, 254, 72, 48)}
      />
      {eaten < MOUTHFULS ? (
        <img
          key={eaten}
          className="diner-fork"
          src={spriteUrl('counters/fork')}
          alt=""
          style={{ ...at(308 - eaten * 20, 254, 34, 30), animationDelay: eaten ? '0.2s' : '1.4s' }}
          onAnimationEnd={swallow}
        />
      ) : (
        <Panel kind="plaque" className="diner-fed" role="status" style={at(226, 204, 120)}>
          {energy > 0 && <span>{t('screen.diner.energy', { energy })}</span>}
          {buff && (
            <span className="ui-row">
              <img className="diner-emblem" src={spriteUrl(`counters/buff-${buff.id}`)} alt="" />
              {t(buff.name)}
            </span>
          )}
        </Panel>
      )}
    </>
  );
}
