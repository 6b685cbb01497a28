import { keyLabel } from '../input/index.ts';
import { t } from '../text/index.ts';
import { Button } from '../ui/index.ts';
import { pickSomething } from './asking.ts';

/** A pause menu's way of asking. `onClose` puts the menu away, so that what is under it can be picked. */
export function PickButton({ className, onClose }: { className: string; onClose: () => void }) {
  return (
    <Button
      className={className}
      tip={t('explain.pick.tip', { key: keyLabel('explain'), actions: keyLabel('actions') })}
      onPress={() => {
        onClose();
        pickSomething();
      }}
    >
      {t('explain.title')}
    </Button>
  );
}
