import './pause.css';
import { useState } from 'react';
import type { Message } from '#shared/protocol/message.ts';
import { session } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, Sign, toastFailure } from '../../ui/index.ts';
import { exportSave } from './saving.ts';

type WayOut = typeof session.quit | typeof session.toTitle;

function Unsaved({ reason, leave, onClose }: { reason: Message; leave: WayOut; onClose: () => void }) {
  return (
    <Modal title={t('pause.unsaved.title')} role="alertdialog" className="pause-unsaved" onClose={onClose}>
      <p>
        <Sign name="warning" /> {t(reason)}
      </p>
      <div className="ui-row">
        <Button tone="honey" onPress={onClose}>
          {t('pause.unsaved.stay')}
        </Button>
        <Button onPress={exportSave}>{t('pause.export')}</Button>
        <Button tone="danger" onPress={() => toastFailure(leave({ discard: true }))}>
          {t('pause.unsaved.leave')}
        </Button>
      </div>
    </Modal>
  );
}

/** `saveAnd` leaves the game. If it cannot be saved first, `unsaved` is a dialog that asks what to do. */
export function useLeaving() {
  const [failure, setFailure] = useState<{ reason: Message; leave: WayOut }>();
  const saveAnd = async (leave: WayOut): Promise<void> => {
    const result = await leave();
    if (!result.ok) setFailure({ reason: result.reason, leave });
  };
  return { saveAnd, unsaved: failure && <Unsaved {...failure} onClose={() => setFailure(undefined)} /> };
}
