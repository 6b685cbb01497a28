import { useLayoutEffect } from 'react';
import type { ViewContract } from '#shared/protocol/contract.ts';
import { useClient } from './store.ts';
import { subscribe } from './window-state.ts';

/** Undefined when no game is being played, and until the first value of a view that is not a standing one. */
export function useView<Value>({ id }: ViewContract<Value>): Value | undefined {
  useLayoutEffect(() => subscribe(id), [id]);
  return useClient(({ views }) => views[id] as Value | undefined);
}

/** Calls the listener with the present value, if there is one, and then with each new one. */
export function watchView<Value>({ id }: ViewContract<Value>, listener: (value: Value) => void): () => void {
  const tell = (value: unknown): void => {
    if (value !== undefined) listener(value as Value);
  };
  const unsubscribe = subscribe(id);
  const stopListening = useClient.subscribe(({ views }, before) => {
    if (views[id] !== before.views[id]) tell(views[id]);
  });
  tell(useClient.getState().views[id]);
  return () => {
    stopListening();
    unsubscribe();
  };
}
