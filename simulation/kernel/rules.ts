import type { Feature } from './feature.ts';

function byId<Entry>(entries: Entry[], idOf: (entry: Entry) => string): ReadonlyMap<string, Entry> {
  const found = new Map<string, Entry>();
  for (const entry of entries) {
    if (found.has(idOf(entry))) throw new Error(`Two features both define "${idOf(entry)}"`);
    found.set(idOf(entry), entry);
  }
  return found;
}

/** Each group keeps the order of the features. */
function grouped<Entry extends { id: string }>(entries: Entry[]): ReadonlyMap<string, readonly Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) groups.set(entry.id, [...(groups.get(entry.id) ?? []), entry]);
  return groups;
}

/** Indexes a list of features for the kernel. */
export function rulesOf(features: readonly Feature[]) {
  return {
    features,
    slices: byId(
      features.flatMap((feature) => feature.slices ?? []),
      (slice) => slice.id,
    ),
    handlers: byId(
      features.flatMap((feature) => feature.handlers ?? []),
      (handler) => handler.contract.id,
    ),
    views: byId(
      features.flatMap((feature) => feature.views ?? []),
      (view) => view.id,
    ),
    listeners: grouped(features.flatMap((feature) => feature.listeners ?? [])),
    provisions: grouped(features.flatMap((feature) => feature.provisions ?? [])),
    payments: features.flatMap((feature) => feature.payment ?? []),
  };
}

export type Rules = ReturnType<typeof rulesOf>;

/** Everything that decides what happens next. */
export interface State {
  seed: number;
  slices: Record<string, unknown>;
}

export interface Setting {
  rules: Rules;
  developer: boolean;
}
