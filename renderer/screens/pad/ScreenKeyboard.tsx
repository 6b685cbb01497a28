import { useState } from 'react';
import { nameOf, type TextField, useIntent, useTyping, writeInto } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, KeyCap, Modal, Panel, Sign, toast } from '../../ui/index.ts';
import { type Draft, erased, moved, textOf, typed } from './draft.ts';

const PAGES = {
  letters: ['1234567890-', 'qwertyuiop’', 'asdfghjklñ!', 'zxcvbnm,.?&'],
  accents: ['áàâäãåąæçćč', 'éèêëęěíìîïğ', 'óòôöõøőœłńň', 'úùûüůýřśšşß', 'žźżðþ¿¡:()/'],
};

const capital = (letter: string): string => (letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter);

function draftOf({ value, selectionStart, selectionEnd }: TextField): Draft {
  const isAllChosen = selectionStart === 0 && selectionEnd === value.length;
  return isAllChosen ? { before: '', chosen: value, after: '' } : { before: value, chosen: '', after: '' };
}

function Board({
  draft,
  most,
  onChange,
  onDone,
}: {
  draft: Draft;
  most: number;
  onChange: (draft: Draft) => void;
  onDone: () => void;
}) {
  const [page, setPage] = useState<keyof typeof PAGES>('letters');
  // A text begins with a capital unless the player says otherwise.
  const [shifted, setShifted] = useState<boolean>();
  const capitals = shifted ?? draft.before === '';
  const other = page === 'letters' ? 'accents' : 'letters';

  function type(letter: string): void {
    const next = typed(draft, letter);
    if (textOf(next).length > most) return toast({ tone: 'warning', text: t('keyboard.full') });
    setShifted(undefined);
    onChange(next);
  }
  const erase = (): void => onChange(erased(draft));
  const step = (by: -1 | 1) => (): void => onChange(moved(draft, by));
  useIntent('useSecond', erase, { repeat: true, label: t('keyboard.erase') });
  useIntent('remove', erase, { repeat: true, label: t('keyboard.erase') });
  useIntent('previous', step(-1), { repeat: true });
  useIntent('next', step(1), { repeat: true });

  return (
    <>
      <div className="ui-row">
        <Button tone="bare" excludeFromTabOrder preventFocusOnPress aria-label={t('keyboard.left')} onPress={step(-1)}>
          <KeyCap intent="previous" />
          <Sign name="left" />
        </Button>
        <Panel kind="paper" className="pad-draft" role="status" aria-label={t('keyboard.text')} dir="auto">
          {draft.before}
          <mark>{draft.chosen}</mark>
          {draft.after}
        </Panel>
        <Button tone="bare" excludeFromTabOrder preventFocusOnPress aria-label={t('keyboard.right')} onPress={step(1)}>
          <Sign name="right" />
          <KeyCap intent="next" />
        </Button>
      </div>
      <div className="pad-letters pad-scroll" role="group" aria-label={t(`keyboard.${page}`)}>
        {PAGES[page]
          .join('')
          .split('')
          .map((small, i) => {
            const letter = capitals ? capital(small) : small;
            return (
              <Button key={i} tone="bare" autoFocus={small === 'g'} onPress={() => type(letter)}>
                {letter}
              </Button>
            );
          })}
      </div>
      <div className="ui-row pad-tools">
        <Button
          intent="flip"
          tone={capitals ? 'honey' : 'wood'}
          aria-pressed={capitals}
          onPress={() => setShifted(!capitals)}
        >
          {t('keyboard.shift')}
        </Button>
        <Button intent="tray" onPress={() => setPage(other)}>
          {t(`keyboard.${other}`)}
        </Button>
        <Button intent="useThird" onPress={() => type(' ')}>
          {t('keyboard.space')}
        </Button>
        <Button onPress={erase}>
          <span aria-hidden className="ui-button-key">
            <KeyCap intent="useSecond" />
          </span>
          {t('keyboard.erase')}
        </Button>
        <Button intent="pause" tone="honey" onPress={onDone}>
          {t('keyboard.done')}
        </Button>
      </div>
    </>
  );
}

/** Writes in any text field by pad or mouse. However it is closed, what was written is kept. */
export function ScreenKeyboard({ field }: { field: TextField }) {
  const [draft, setDraft] = useState(() => draftOf(field));

  const done = (): void => {
    if (textOf(draft) !== field.value) writeInto(field, textOf(draft));
    useTyping.setState({ field: null });
  };
  return (
    <Modal title={nameOf(field)} className="pad-keyboard" onClose={done}>
      <Board draft={draft} most={field.maxLength < 0 ? Infinity : field.maxLength} onChange={setDraft} onDone={done} />
    </Modal>
  );
}
