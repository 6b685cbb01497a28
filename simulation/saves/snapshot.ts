import { freeze } from 'immer';
import { z } from 'zod';
import { FORMAT_VERSION, type SaveData } from '#shared/protocol/saves.ts';
import { readerOf } from '../kernel/reader.ts';
import type { Setting, State } from '../kernel/rules.ts';
import { liftBytes, restoreBytes } from './blobs.ts';
import { damaged } from './error.ts';
import { migrate } from './migrate.ts';
import { MIGRATIONS } from './migrations/index.ts';

export function snapshotOf(state: State): SaveData {
  const blobs: SaveData['blobs'] = {};
  const slices = Object.entries(state.slices).map(([id, slice]) => [id, liftBytes(slice, id, blobs)] as const);
  return { formatVersion: FORMAT_VERSION, seed: state.seed, slices: Object.fromEntries(slices), blobs };
}

/** A save is untrusted: every slice is parsed, and then every feature checks that its ids lead somewhere. */
export function stateOf(setting: Setting, save: SaveData): State {
  const { seed, slices, blobs } = migrate(save, MIGRATIONS);
  const schemas = Object.fromEntries([...setting.rules.slices].map(([id, slice]) => [id, slice.schema]));
  const parsed = z
    .object({ seed: z.int(), slices: z.strictObject(schemas) })
    .safeParse({ seed, slices: restoreBytes(slices, blobs, { adopt: true }) });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw damaged(`${issue?.path.join('.')}: ${issue?.message}`);
  }
  const state: State = freeze(parsed.data, true);
  const game = readerOf(setting, seed, (id) => state.slices[id]);
  for (const feature of setting.rules.features) {
    const fault = feature.faults?.(game).find(Boolean);
    if (fault) throw damaged(fault);
  }
  return state;
}
