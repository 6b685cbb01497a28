import { useState } from 'react';
import { prospectsView, statusView } from '#shared/contracts/status.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, ItemIcon, Meter, Modal, Panel, Sign, Vista } from '../../ui/index.ts';

export function Levels({ onClose }: { onClose: () => void }) {
  const status = useView(statusView);
  const prospects = useView(prospectsView);
  const [chosen, setChosen] = useState(0);
  if (!status || !prospects) return null;
  const { level, xp, levelXp, nextLevelXp } = status;
  const next = Math.min(level + 1, prospects.levels.length);
  const shown = prospects.levels[(chosen || next) - 1]!;
  const toGo = nextLevelXp ? t('pause.levels.toNext', { xp: nextLevelXp - xp, level: next }) : t('pause.levels.top');
  return (
    <Modal title={t('pause.levels')} className="pause-page" onClose={onClose}>
      <div className="pause-climb">
        <div className="pause-ladder">
          {prospects.levels.map((rung) => (
            <Button
              key={rung.level}
              tone={rung.level === level ? 'honey' : 'wood'}
              aria-pressed={rung === shown}
              autoFocus={rung.level === next}
              onFocus={() => setChosen(rung.level)}
              onPress={() => setChosen(rung.level)}
            >
              <Sign name={rung.level > level ? 'lock' : 'star'} />
              {t('pause.levels.level', { level: rung.level })}
              <span>{t('pause.levels.from', { xp: rung.fromXp })}</span>
            </Button>
          ))}
        </div>
        <div className="pause-prospect" aria-live="polite">
          <Vista picture={`pause/apiary-${shown.level}`} rows={96} />
          <h3 className="ui-panel ui-plaque">{t('pause.levels.level', { level: shown.level })}</h3>
          <Panel kind="paper" className="pause-ways" tabIndex={0}>
            {shown.unlocks.map(({ text, item }, i) => (
              <p key={i}>
                {item ? <ItemIcon look={{ item }} /> : <Sign name={shown.level > level ? 'right' : 'good'} />}
                {t(text)}
              </p>
            ))}
          </Panel>
        </div>
      </div>
      <Panel kind="plaque" className="ui-row pause-progress">
        {t('building.earnedAndLeft', { xp, xpToSpend: status.xpToSpend })}
        <Meter
          label={t('pause.levels')}
          value={nextLevelXp ? xp - levelXp : 1}
          max={nextLevelXp ? nextLevelXp - levelXp : 1}
          valueText={toGo}
        />
        {toGo}
      </Panel>
      <p>{t(prospects.earningXp)}</p>
      <Button onPress={onClose}>{t('ui.back')}</Button>
    </Modal>
  );
}
