import './pause.css';
import type { ReactNode } from 'react';
import { t } from '../../text/index.ts';
import { Button, Modal, Vista } from '../../ui/index.ts';

interface Props {
  onClose: () => void;
  /** The buttons under Resume. */
  list: ReactNode;
  tiles: ReactNode;
  children: ReactNode;
}

/** The frame of a pause menu. */
export function Porch({ onClose, list, tiles, children }: Props) {
  return (
    <Modal title={t('pause.title')} className="pause" onClose={onClose}>
      <Vista picture="pause/porch" rows={68} />
      <div className="pause-halves">
        <div className="pause-list">
          <Button autoFocus intent="pause" onPress={onClose}>
            {t('pause.resume')}
          </Button>
          {list}
        </div>
        <div className="pause-tiles">{tiles}</div>
      </div>
      {children}
    </Modal>
  );
}
