import './pad.css';
import { useClockHold } from '../../client/index.ts';
import { useActions, usePadTrouble, useTyping } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, Modal, spriteUrl } from '../../ui/index.ts';
import { ActionList } from './ActionList.tsx';
import { KeyboardTab } from './KeyboardTab.tsx';
import { ScreenKeyboard } from './ScreenKeyboard.tsx';

const carryOn = (): void => usePadTrouble.setState({ trouble: null });

function Trouble({ trouble }: { trouble: string }) {
  useClockHold();
  return (
    <Modal title={t(`pad.${trouble}`)} role="alertdialog" className="pad-trouble" onClose={carryOn}>
      <img src={spriteUrl('pad/unplugged')} alt="" />
      <p>{t(`pad.${trouble}.help`)}</p>
      <Button tone="honey" onPress={carryOn}>
        {t('pad.carryOn')}
      </Button>
    </Modal>
  );
}

/** What may be held up over any screen for a player with no keyboard. */
export function PadAids() {
  const { open } = useActions();
  const { field } = useTyping();
  const { trouble } = usePadTrouble();
  return (
    <>
      <KeyboardTab />
      {field && <ScreenKeyboard field={field} />}
      {open && <ActionList {...open} />}
      {trouble && <Trouble trouble={trouble} />}
    </>
  );
}
