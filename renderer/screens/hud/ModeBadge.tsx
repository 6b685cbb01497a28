import './mode-badge.css';
import { handsView } from '#shared/contracts/garden.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Meter, Panel } from '../../ui/index.ts';

/** What the held item has the player doing, and with the can in hand, how full it is. */
export function ModeBadge() {
  const hands = useView(handsView);
  if (!hands) return null;
  const { mode, can } = hands;
  return (
    <Panel
      kind="plaque"
      role="status"
      aria-label={t('garden.modeLabel')}
      className="hud-mode"
      data-about="explain.mode"
      data-mode={mode}
    >
      <span key={mode}>{t(`garden.mode.${mode}`)}</span>
      {mode === 'water' && (
        <Meter
          label={t('garden.can')}
          value={can.left}
          max={can.most}
          valueText={t('garden.canLeft', { plants: can.left })}
        />
      )}
    </Panel>
  );
}
