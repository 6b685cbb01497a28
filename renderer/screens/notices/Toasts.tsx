import './notices.css';
import { useEffect } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { onRefusal, useGameEvent, useView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, Panel, Sign } from '../../ui/index.ts';
import { dismissToast, type Toast, toast, useToasts } from '../../ui/toasts.ts';

const SHORTEST_MS = 2500;
const READING_MS_A_LETTER = 45;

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
  useEffect(() => onRefusal((reasons) => reasons.forEach((text) => toast({ tone: 'warning', text }))), []);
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
