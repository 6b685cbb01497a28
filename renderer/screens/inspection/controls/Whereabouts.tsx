import type { InspectionView } from '#shared/contracts/inspection.ts';
import { t } from '../../../text/index.ts';
import { KeyCap, Keyed, Panel, Sign } from '../../../ui/index.ts';
import { useHandling } from '../store.ts';
import { toolFor } from '../tools.ts';

export function Whereabouts({ view, taught }: { view: InspectionView; taught: boolean }) {
  const frame = useHandling(({ chosen }) => (view.lifted?.frame ?? chosen) + 1);
  const box = view.boxes[view.box]!.name;
  const queenSeen = view.summary.words.some(({ key }) => key === 'reading.queenSeen');
  const inHand = useHandling(({ tool }) => toolFor(tool));
  const aiming = inHand?.onCell !== undefined;
  // Shown on every brood frame, so it gives away nothing about where she is.
  const seeking = !taught && !aiming && !queenSeen && view.tier === 1 && view.lifted?.face.depth === 'deep';
  return (
    <Panel kind="plaque" className="comb-whereabouts">
      {!view.lifted && <span className="comb-aside">{t(view.name)}</span>}
      <h2 aria-live="polite">
        {view.lifted
          ? t('comb.atSide', { box, frame, side: String(view.lifted.side) })
          : t('comb.atBox', { box, frame })}
      </h2>
      <span className="comb-aside">{t('comb.sidesSeen', { count: view.sidesSeen })}</span>
      {aiming && (
        <span className="comb-aside">
          <Keyed>{t(inHand.hint ?? 'comb.tool.aim')}</Keyed>
        </span>
      )}
      {seeking && view.summary.words.length === 0 && <span className="comb-aside">{t('comb.queen.seek')}</span>}
      {queenSeen && (
        <span className="comb-aside">
          <Sign name="star" />
          {t('comb.queen.seen')}
        </span>
      )}
      {view.summary.words.some(({ key }) => key.startsWith('sign.')) && (
        <span className="comb-aside">
          <KeyCap intent="notes" />
          {t('sign.amiss')}
        </span>
      )}
      {view.stings > 0 && (
        <span className="comb-aside">
          <Sign name="sting" />
          {t('comb.stings', { count: view.stings })}
        </span>
      )}
      {(view.oversmoked || view.mood === 'defensive') && (
        <span className="comb-aside">
          <Sign name="warning" />
          {t(view.oversmoked ? 'comb.oversmoked' : 'comb.defensive')}
        </span>
      )}
    </Panel>
  );
}
