import { useClockHold } from '../../client/index.ts';
import { type Action, type Actions, toggleActions } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, ControlCap, KeyCap, Modal } from '../../ui/index.ts';

function choose({ act }: Action): void {
  toggleActions();
  // The screen must first be the top one again, and have its focus back.
  requestAnimationFrame(() => requestAnimationFrame(act));
}

function Choices({ title, actions }: { title: string; actions: Action[] }) {
  if (actions.length === 0) return null;
  return (
    <div role="group" aria-label={title} className="pad-choices">
      {actions.map((action, i) => (
        <Button key={i} className={action.refused ? 'pad-refused' : ''} onPress={() => choose(action)}>
          <span>{action.label}</span>
          {action.control && (
            <span aria-hidden className="ui-button-key">
              <ControlCap control={action.control} />
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}

/** Everything that the screen beneath can do, so that a pad needs no button for each. */
export function ActionList({ heard, others }: Actions) {
  useClockHold();
  return (
    <Modal title={t('pad.actions')} className="pad-actions" onClose={toggleActions}>
      <div className="pad-scroll">
        <Choices title={t('pad.actions')} actions={heard} />
        <Choices title={t('pad.others')} actions={others} />
      </div>
      <p className="ui-row ui-soft">
        <KeyCap intent="use" /> {t('pad.choose')} <KeyCap intent="back" /> {t('ui.close')}
      </p>
    </Modal>
  );
}
