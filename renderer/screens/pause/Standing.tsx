import { prospectsView, statusView } from '#shared/contracts/status.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Meter, Modal, Panel, Sign, spriteUrl, Vista } from '../../ui/index.ts';

export function Standing({ onClose }: { onClose: () => void }) {
  const status = useView(statusView);
  const prospects = useView(prospectsView);
  if (!status || !prospects) return null;
  const { points } = status.standing;
  const now = prospects.tiers.findLast(({ from }) => from <= points)!;
  const next = prospects.tiers.find(({ from }) => from > points);
  const toGo = next
    ? t('pause.standing.toNext', { points: next.from - points, tier: next.name })
    : t('pause.standing.top');
  return (
    <Modal title={t('pause.standing.title')} className="pause-page" onClose={onClose}>
      <ol className="pause-tiers">
        {prospects.tiers.map((tier, rank) => (
          <li
            key={tier.from}
            className={tier.from > points ? 'ui-panel ui-paper pause-ahead' : 'ui-panel ui-paper'}
            aria-current={tier === now}
          >
            <Vista picture={`pause/stall-${rank}`} rows={96} />
            {tier === now && <img className="pause-rosette" src={spriteUrl('pause/emblem-standing')} alt="" />}
            <h3>{t(tier.name)}</h3>
            <p className="ui-soft">{t('pause.standing.from', { from: tier.from })}</p>
            <p className="pause-bonus">{t('pause.standing.bonus', { bonusPercent: tier.bonusPercent })}</p>
          </li>
        ))}
      </ol>
      <Panel kind="plaque" className="ui-row pause-progress">
        {t('pause.standing.points', { points })}
        <Meter
          label={t('pause.standing')}
          value={next ? points - now.from : 1}
          max={next ? next.from - now.from : 1}
          valueText={toGo}
        />
        {toGo}
      </Panel>
      <Panel kind="paper" className="pause-ways" tabIndex={0}>
        {prospects.earningStanding.map((way, i) => (
          <p key={i}>
            <Sign name="stall" />
            {t(way)}
          </p>
        ))}
      </Panel>
      <Button onPress={onClose}>{t('ui.back')}</Button>
    </Modal>
  );
}
