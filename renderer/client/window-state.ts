import { useLayoutEffect } from 'react';
import { isAsking, tell } from './connection.ts';
import { STANDING_VIEWS } from '#shared/protocol/standing-views.ts';
import { useClient } from './store.ts';

const watchers = new Map<string, number>(STANDING_VIEWS.map((id) => [id, 1]));
let holds = 0;

function report(): void {
  tell({ views: [...watchers.keys()], held: holds > 0, visible: document.visibilityState === 'visible' });
}

document.addEventListener('visibilitychange', report);
report();

/** Has the host send a view until the returned function is called. */
export function subscribe(id: string): () => void {
  const others = watchers.get(id) ?? 0;
  watchers.set(id, others + 1);
  if (others === 0) report();
  return () => {
    const left = watchers.get(id)! - 1;
    watchers.set(id, left);
    if (left > 0) return;
    watchers.delete(id);
    useClient.setState(({ views }) => ({ views: { ...views, [id]: undefined } }));
    report();
  };
}

/** Stops the clock while the component is mounted. */
export function useClockHold(): void {
  useLayoutEffect(() => {
    if (++holds === 1) report();
    return () => {
      if (--holds === 0) report();
    };
  }, []);
}

/** Whether every request has had its reply, and every view that a screen of the game has asked for has come. */
function isAnswered(): boolean {
  const { session, views } = useClient.getState();
  const asked = session.phase === 'playing' ? [...watchers.keys()].filter((id) => !STANDING_VIEWS.includes(id)) : [];
  return !isAsking() && asked.every((id) => views[id] !== undefined);
}

// For the end-to-end tests, whose keys can come faster than the worker's answers.
Object.assign(globalThis, { isAnswered });
