import { z } from 'zod';
import { CellLook } from '#shared/domain/comb.ts';
import { defineSlice, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { levelOf } from '../progress/index.ts';

export type LookName = keyof typeof CellLook;

const LOOK_NAMES = Object.keys(CellLook) as [LookName, ...LookName[]];

const slice = defineSlice('knowledge', z.object({ looks: z.array(z.enum(LOOK_NAMES)) }), { looks: [] });

/** Every look has a name from Level 2. Before that, only those that someone has pointed out do. */
export const namedLooks = (game: Reader): CellLook[] =>
  (levelOf(game) >= 2 ? LOOK_NAMES : game.read(slice).looks).map((name) => CellLook[name]);

export function learnLooks(game: Writer, names: readonly LookName[]): void {
  game.edit(slice).looks = [...new Set([...game.read(slice).looks, ...names])];
}

export const knowledge: Feature = { slices: [slice] };
