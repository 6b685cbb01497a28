import { useEffectEvent, useLayoutEffect } from 'react';
import type { EventContract, GameEvent } from '#shared/protocol/contract.ts';

const listeners = new Set<(event: GameEvent) => void>();

export function announce(event: GameEvent): void {
  for (const listener of Array.from(listeners)) listener(event);
}

export function onEvent<Detail>(contract: EventContract<Detail>, listener: (detail: Detail) => void): () => void {
  const hear = (event: GameEvent): void => {
    if (event.id === contract.id) listener(event.detail as Detail);
  };
  listeners.add(hear);
  return () => void listeners.delete(hear);
}

export function useGameEvent<Detail>(contract: EventContract<Detail>, listener: (detail: Detail) => void): void {
  const hear = useEffectEvent(listener);
  useLayoutEffect(() => onEvent(contract, (detail) => hear(detail)), [contract]);
}
