import { readerOf } from './reader.ts';
import type { Setting, State } from './rules.ts';

/** Computes views on demand, and again only when a slice that one read has changed. */
export function viewerOf(setting: Setting): (state: State, id: string) => unknown {
  const kept = new Map<string, { value: unknown; read: Map<string, unknown> }>();
  return (state, id) => {
    const last = kept.get(id);
    if (last && [...last.read].every(([slice, value]) => state.slices[slice] === value)) return last.value;
    const view = setting.rules.views.get(id);
    if (!view) throw new Error(`No feature shows "${id}"`);
    const read = new Map<string, unknown>();
    const value = view.compute(
      readerOf(setting, state.seed, (slice) => {
        read.set(slice, state.slices[slice]);
        return state.slices[slice];
      }),
    );
    kept.set(id, { value, read });
    return value;
  };
}
