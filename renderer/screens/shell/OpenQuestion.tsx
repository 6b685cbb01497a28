import { useClockHold } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, spriteUrl } from '../../ui/index.ts';

interface OpenQuestionProps {
  name: string;
  onOpen: () => unknown;
  onClose: () => void;
}

/** Asked before a save from outside takes the place of the game being played. */
export function OpenQuestion({ name, onOpen, onClose }: OpenQuestionProps) {
  useClockHold();
  return (
    <Modal title={t('shell.open.title')} role="alertdialog" className="open-question" onClose={onClose}>
      <div className="open-file">
        <img src={spriteUrl('drop/page')} alt="" />
        <div>
          <bdi className="ui-panel ui-paper">{name}</bdi>
          <p>{t('shell.open.explained')}</p>
        </div>
      </div>
      <div className="ui-row">
        <Button autoFocus onPress={onClose}>
          {t('shell.open.stay')}
        </Button>
        <Button
          tone="honey"
          onPress={() => {
            onClose();
            onOpen();
          }}
        >
          {t('shell.open.go')}
        </Button>
      </div>
    </Modal>
  );
}
