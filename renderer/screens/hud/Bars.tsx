import { useState } from 'react';
import { Focusable } from 'react-aria-components';
import { type StatusView, xpGained } from '#shared/contracts/status.ts';
import { useGameEvent } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Meter, Sign, Tooltip } from '../../ui/index.ts';

const TIRED_SHARE = 0.2;

export function EnergyBar({ status: { energy, maxEnergy } }: { status: StatusView }) {
  const valueText = t('hud.energy.value', { energy: Math.floor(energy), maxEnergy });
  const fill = energy > maxEnergy * TIRED_SHARE ? 'green' : 'red';
  return (
    <Tooltip tip={t('hud.energy.tip', { energy: Math.floor(energy), maxEnergy })} placement="bottom end">
      <Focusable>
        <div className="hud-bar" role="group">
          <Sign name="energy" />
          <Meter label={t('hud.energy')} value={energy} max={maxEnergy} valueText={valueText} fill={fill} />
          <span className="hud-figure">{Math.floor(energy)}</span>
        </div>
      </Focusable>
    </Tooltip>
  );
}

export function XpBar({ status: { xp, xpToSpend, level, levelXp, nextLevelXp } }: { status: StatusView }) {
  const [gain, setGain] = useState(0);
  useGameEvent(xpGained, (gained) => setGain((showing) => showing + gained.xp));
  const valueText = nextLevelXp ? t('hud.xp.value', { xp, level, nextLevelXp }) : t('hud.xp.top', { xp, level });
  return (
    <Tooltip
      tip={
        <>
          {valueText}
          <br />
          {t('hud.xp.toSpend', { xpToSpend })}
        </>
      }
      placement="bottom end"
    >
      <Focusable>
        <div className="hud-bar" role="group">
          <Sign name="star" />
          <Meter
            label={t('hud.xp')}
            value={nextLevelXp ? xp - levelXp : 1}
            max={nextLevelXp ? nextLevelXp - levelXp : 1}
            valueText={valueText}
          />
          <span className="hud-spendable ui-small ui-outlined">{t('building.toSpend', { xp: xpToSpend })}</span>
          <span className="hud-figure">{t('hud.levelShort', { level })}</span>
          {gain > 0 && (
            <span key={gain} className="hud-gain ui-outlined ui-timed" onAnimationEnd={() => setGain(0)}>
              {t('hud.xp.gain', { xp: gain })}
            </span>
          )}
        </div>
      </Focusable>
    </Tooltip>
  );
}
