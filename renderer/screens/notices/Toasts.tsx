import './notices.css';
import { useEffect } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { step } from '#shared/contracts/world.ts';
import type { Command } from '#shared/protocol/contract.ts';
import type { Message } from '#shared/protocol/message.ts';
import { onRefusal, useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, Panel, Sign } from '../../ui/index.ts';
import { dismissToast, type Toast, toast, useToasts } from '../../ui/toasts.ts';

const SHORTEST_MS = 2500;
const READING_MS_A_LETTER = 45;

function explain(reasons: Message[], { id }: Command): void {
  // A step still on its way when a screen opens is refused harmlessly, and the world puts the player back.
  if (id !== step.id) for (const text of reasons) toast({ tone: 'warning', text });
}

function Slip({ text, tone, icon, times }: Toast) {
  useEffect(() => {
    const reading = SHORTEST_MS + text.length * READING_MS_A_LETTER;
    const timer = setTimeout(() => dismissToast(text), tone === 'bad' ? reading * 2 : reading);
    return () => clearTimeout(timer);
  }, [text, tone, times]);
  return (
    <Panel kind="paper" className={`toast toast-${tone}`}>
      {icon ? <ItemIcon look={icon} /> : <Sign name={tone} />}
      <p>{text}</p>
      {times > 1 && (
        <span key={times} className="toast-times" aria-hidden>
          {t('ui.times', { times })}
        </span>
      )}
    </Panel>
  );
}

export function Toasts() {
  const toasts = useToasts((state) => state.toasts);
  const crowded = Boolean(useView(activityView));
  useGameEvent(noticed, toast);
  useEffect(() => onRefusal(explain), []);
  return (
    <div
      className={`toasts ${crowded ? 'toasts-few' : ''}`}
      role="log"
      aria-label={t('ui.notices')}
      data-react-aria-top-layer
    >
      {toasts.map((one) => (
        <Slip key={one.text} {...one} />
      ))}
    </div>
  );
}
