import { join } from 'node:path';
import { z } from 'zod';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { FEATURES } from '#simulation/game.ts';
import type { Game } from '#simulation/index.ts';
import { Player } from '../../support/player.ts';

export const STAGES = ['early', 'middle', 'late'];

export const folderOf = (format: number) => join(import.meta.dirname, `format-${format}`);

/** What each slice may hold today, as JSON Schema. */
export const sliceSchemas = () =>
  Object.fromEntries(
    FEATURES.flatMap(({ slices = [] }) => slices).map(({ id, schema }) => [
      id,
      z.toJSONSchema(schema, { unrepresentable: 'any', io: 'input' }),
    ]),
  );

/** What a player would miss, told in terms that do not depend on how it is stored. */
export function factsOf(game: Game) {
  const player = new Player(game);
  const { day, minute, cents, energy, xp, xpToSpend, standing } = player.status;
  const { player: name, hives } = game.header();
  const bag = player.see(inventoryView).slots.flatMap((stack) => (stack ? [`${stack.count} ${stack.look.item}`] : []));
  return { name, day, minute, cents, energy, xp, xpToSpend, standing: standing.points, hives, bag };
}
