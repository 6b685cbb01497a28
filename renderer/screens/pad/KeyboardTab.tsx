import { useEffect, useRef, useState } from 'react';
import { isTextField, pressControl, type TextField, useControls } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, spriteUrl } from '../../ui/index.ts';

/** Sits on the corner of whichever text field has the focus, and opens the on-screen keyboard. */
export function KeyboardTab() {
  const [field, setField] = useState<TextField>();
  const tab = useRef<HTMLDivElement>(null);
  const byPad = useControls(({ lastUsed }) => lastUsed === 'pad');

  useEffect(() => {
    const notice = (): void => setField(isTextField(document.activeElement) ? document.activeElement : undefined);
    addEventListener('focusin', notice);
    return () => removeEventListener('focusin', notice);
  }, []);
  useEffect(() => {
    if (!field) return undefined;
    // A field that is taken off the page gives no event, and one in a dialog moves as the dialog opens.
    let frame = requestAnimationFrame(function follow() {
      if (document.activeElement !== field) return setField(undefined);
      const { bottom, right } = field.getBoundingClientRect();
      Object.assign(tab.current?.style ?? {}, { top: `${bottom}px`, left: `${right}px`, visibility: 'visible' });
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  }, [field]);

  if (!field) return null;
  return (
    // The attribute keeps it alive, and clickable, over a dialog.
    <div ref={tab} className="pad-tab" data-react-aria-top-layer>
      <Button
        tone="bare"
        excludeFromTabOrder
        preventFocusOnPress
        aria-label={t('keyboard.open')}
        onPress={() => pressControl(field)}
      >
        {byPad && <KeyCap intent="use" />}
        <img className="ui-sign" src={spriteUrl('pad/keyboard')} alt="" />
      </Button>
    </div>
  );
}
