import './notices.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type Activity, activityView } from '#shared/contracts/activity.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { step } from '#shared/contracts/world.ts';
import type { Command } from '#shared/protocol/contract.ts';
import type { Message } from '#shared/protocol/message.ts';
import { onRefusal, useGameEvent, useSession, useView, watchView } from '../../client/index.ts';
import { useIsTopLayer } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { ItemIcon, Keyed, Panel, Sign } from '../../ui/index.ts';
import { keepToasts, MOST_TOASTS, mustBeRead, type Toast, toast, useToasts } from '../../ui/toasts.ts';

const SHORTEST_MS = 2500;
const READING_MS_A_LETTER = 45;
const LINGER = { info: 1, warning: 1, good: 1.5, bad: 2 } as const;
const AUTOSAVED = 'saves.autosaved';

/** Screens and menus get a thin ribbon along the top edge, except these, which have something of their own there. */
const PLACING: Partial<Record<Activity, string>> = {
  inspection: 'ribbon toasts-top-bar',
  book: 'ribbon toasts-foot',
  journal: 'ribbon toasts-foot',
  summary: 'ribbon toasts-foot',
  checks: 'ribbon toasts-under-buttons',
  harvest: 'low',
  stack: 'low',
};

/** These have room for one line, so good news does not pile up. */
const ONE_LINE: (Activity | null | undefined)[] = ['blueprints', 'visitor'];
const staysIn = (activity: Activity | null | undefined, one: Toast): boolean =>
  ONE_LINE.includes(activity) ? one.tone === 'bad' : mustBeRead(one);

const isOnShow = (text: string): boolean =>
  [...document.querySelectorAll('[data-reason]')].some((reason) => reason.textContent === text);

function explain(reasons: Message[], { id }: Command): void {
  // A step still on its way when a screen opens is refused harmlessly, and the world puts the player back.
  if (id !== step.id) for (const text of reasons) toast({ tone: 'warning', text });
}

function Slip({ text, tone, icon, times }: Toast) {
  const slip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void slip.current?.toggleAttribute('data-echo', isOnShow(text)), [text, times]);
  useEffect(() => {
    const reading = SHORTEST_MS + text.length * READING_MS_A_LETTER;
    const timer = setTimeout(() => keepToasts((one) => one.text !== text), reading * LINGER[tone]);
    return () => clearTimeout(timer);
  }, [text, tone, times]);
  return (
    <Panel kind="paper" className={`toast toast-${tone}`} ref={slip}>
      {icon ? <ItemIcon look={icon} /> : <Sign name={tone} />}
      <p>
        <Keyed>{text}</Keyed>
      </p>
      {times > 1 && (
        <span key={times} className="toast-times" aria-hidden>
          {t('ui.times', { times })}
        </span>
      )}
    </Panel>
  );
}

/** A crowded screen has room for the newest, and for one piece of news. Other news waits its turn. */
function fewOf(toasts: Toast[]): Toast[] {
  const news = toasts.find(mustBeRead);
  return toasts.filter((one) => one === news || one === toasts.at(-1));
}

export function Toasts() {
  const toasts = useToasts((state) => state.toasts);
  const activity = useView(activityView);
  const { phase, slot } = useSession();
  const crowded = !useIsTopLayer();
  const [saved, setSaved] = useState(false);
  useGameEvent(noticed, (notice) => {
    if (notice.text.key === AUTOSAVED) return setSaved(true);
    if (crowded) keepToasts((one) => staysIn(activity, one) || one.text === t(notice.text));
    toast(notice);
  });
  useEffect(() => onRefusal(explain), []);
  // Only bad news follows the player into a screen. Views arrive before events, so
  // what is said on the way into a screen stays.
  useEffect(
    () => watchView(activityView, (next) => keepToasts((one) => (next ? one.tone === 'bad' : mustBeRead(one)))),
    [],
  );
  useLayoutEffect(() => keepToasts(() => false), [phase, slot]);
  return (
    <>
      <div
        className={`toasts ${crowded ? `toasts-${(activity && PLACING[activity]) ?? 'ribbon'}` : 'toasts-world'}`}
        role="log"
        aria-label={t('ui.notices')}
        data-react-aria-top-layer
      >
        {(crowded ? fewOf(toasts) : toasts.slice(-MOST_TOASTS)).map((one) => (
          <Slip key={one.text} {...one} />
        ))}
      </div>
      {saved && (
        <Panel kind="plaque" className="autosaved ui-timed" aria-live="polite" onAnimationEnd={() => setSaved(false)}>
          <Sign name="save" /> {t(AUTOSAVED)}
        </Panel>
      )}
    </>
  );
}
