import { closeHindsight } from '#shared/contracts/hindsight.ts';
import type { Message } from '#shared/protocol/message.ts';
import { handle, type Feature, type Writer } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { slice } from './state.ts';

/** Opens the notebook at a colony's record. Closing it goes back to the present activity. */
export function openHindsight(game: Writer, record: string, cause: Message | null = null): void {
  game.edit(slice).open = { record, from: activityOf(game), cause };
  turnTo(game, 'hindsight');
}

export const hindsight: Feature = {
  slices: [slice],
  handlers: [
    handle(closeHindsight, {
      check: (game) => ({ refusals: [during('hindsight')(game)] }),
      apply: (game) => turnTo(game, game.read(slice).open?.from ?? null),
    }),
  ],
};
