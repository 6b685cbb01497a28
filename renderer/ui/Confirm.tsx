import { t } from '../text/index.ts';
import { Button } from './Button.tsx';
import { Modal } from './Modal.tsx';
import { Sign } from './Sign.tsx';

interface ConfirmProps {
  warnings: string[];
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => unknown;
  onCancel: () => void;
}

export function Confirm({ warnings, action, onConfirm, onCancel }: ConfirmProps) {
  return (
    <Modal title={t('ui.confirm.title')} role="alertdialog" className="ui-confirm" onClose={onCancel}>
      {warnings.map((warning) => (
        <p key={warning}>
          <Sign name="warning" />
          {warning}
        </p>
      ))}
      <div className="ui-row">
        <Button autoFocus onPress={onCancel}>
          {t('ui.cancel')}
        </Button>
        <Button tone="danger" onPress={onConfirm}>
          {action}
        </Button>
      </div>
    </Modal>
  );
}
