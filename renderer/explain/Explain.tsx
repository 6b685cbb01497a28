import './explain.css';
import { useEffect, useId } from 'react';
import { logView } from '#shared/contracts/knowledge.ts';
import { useClockHold, useSession, useView } from '../client/index.ts';
import { InputLayer, keyLabel, useIntent } from '../input/index.ts';
import { turnTo } from '../screens/log/store.ts';
import { t } from '../text/index.ts';
import { Button, KeyCap, Keyed, Modal, Panel, Sign } from '../ui/index.ts';
import type { Answer } from './answer.ts';
import { ask, dismiss, followPointer, useAsking } from './asking.ts';

function Card({ title, lines, entry, keys }: Answer) {
  useClockHold();
  const found = useView(logView)?.found;
  const playing = useSession().phase === 'playing';
  const words = useId();
  return (
    <Modal title={title} className="explain" onClose={dismiss}>
      <div id={words} className="explain-words" role="document" tabIndex={0}>
        {lines.map((line, i) => (
          <div key={i}>{typeof line === 'string' ? <Keyed>{line}</Keyed> : line}</div>
        ))}
        {keys.length > 0 && (
          <ul className="explain-keys ui-small" aria-label={t('explain.keys')}>
            {keys.map(({ intent, label }) => (
              <li key={intent}>
                <KeyCap intent={intent} /> {label}
              </li>
            ))}
          </ul>
        )}
      </div>
      <div className="ui-row">
        {playing && entry && found?.includes(entry) && (
          <Button
            intent="log"
            onPress={() => {
              dismiss();
              turnTo(entry);
            }}
          >
            <Sign name="book" /> {t(`entry.${entry}.title`)}
          </Button>
        )}
        <Button autoFocus tone="honey" aria-describedby={words} onPress={dismiss}>
          {t('explain.done')}
        </Button>
      </div>
    </Modal>
  );
}

function Picking() {
  useClockHold();
  useIntent('back', dismiss);
  return (
    <Panel kind="paper" role="status" className="explain-picking">
      <Sign name="info" />{' '}
      <Keyed>
        {t('explain.picking', { back: keyLabel('back'), key: keyLabel('explain'), actions: keyLabel('actions') })}
      </Keyed>
    </Panel>
  );
}

/** Answers the explain key, the middle button and a click that has been asked for, on any screen. */
export function Explain() {
  const { answer, picking } = useAsking();
  useIntent('explain', ask, { everywhere: true });
  useEffect(() => {
    const listening = new AbortController();
    followPointer(listening.signal);
    return () => listening.abort();
  }, []);
  if (answer) return <Card {...answer} />;
  return (
    picking && (
      <InputLayer>
        <Picking />
      </InputLayer>
    )
  );
}
