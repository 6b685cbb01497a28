import { statusView } from '#shared/contracts/status.ts';
import { useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, Panel, uiSprite } from '../../ui/index.ts';

export function Standing({ onClose }: { onClose: () => void }) {
  const status = useView(statusView);
  if (!status) return null;
  return (
    <Modal title={t('pause.standing.title')} className="pause-page pause-standing" onClose={onClose}>
      <Panel kind="paper" className="ui-row">
        <img src={uiSprite('rosette')} alt="" />
        <div>
          <p className="ui-large">{t(status.standing.tier)}</p>
          <p className="ui-soft">{t('pause.standing.points', { points: status.standing.points })}</p>
        </div>
      </Panel>
      <p>{t('pause.standing.about')}</p>
      <Button onPress={onClose}>{t('ui.back')}</Button>
    </Modal>
  );
}
