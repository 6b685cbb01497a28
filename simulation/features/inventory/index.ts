import { holdSlot, inventoryView, moveStack } from '#shared/contracts/inventory.ts';
import { message } from '#shared/protocol/message.ts';
import { handle, provide, show, type Feature } from '../../kernel/index.ts';
import { heldFrames } from '../frames/index.ts';
import { give, heldSlot, slice, slotsOf, stackAt } from './bag.ts';
import { describeStack } from './describe.ts';
import { join } from './stack.ts';

export {
  carrying,
  countOf,
  give,
  heldSlot,
  noRoomFor,
  slotOf,
  slotsOf,
  stackAt,
  take,
  takeFrom,
  takeOut,
} from './bag.ts';
export { describeStack } from './describe.ts';
export { stackSchema, type Stack } from './stack.ts';

export const inventory: Feature = {
  slices: [slice],
  begin(game) {
    give(game, { item: 'hive-tool', count: 1 }, { item: 'old-smoker', count: 1 }, { item: 'gloves', count: 1 });
    // What is worn or used only at the extractor starts in the bag, to leave the hotbar clear.
    game.edit(slice).slots = slotsOf(game)
      .with(10, { item: 'veil', count: 1 })
      .with(11, { item: 'empty-jar', count: 12 });
  },
  provisions: [
    provide(heldFrames, (game) => slotsOf(game).flatMap((stack) => stack?.frames?.filter((id) => id !== null) ?? [])),
  ],
  views: [
    show(inventoryView, (game) => ({
      slots: slotsOf(game).map((stack) => stack && describeStack(game, stack)),
      held: heldSlot(game),
    })),
  ],
  handlers: [
    handle(holdSlot, {
      check: () => ({}),
      apply(game, { slot }) {
        game.edit(slice).held = slot;
      },
    }),
    handle(moveStack, {
      check: (game, { from }) => ({ refusals: [!stackAt(game, from) && message('refusal.emptySlot')] }),
      apply(game, { from, to }) {
        if (from === to) return;
        const [moved, there] = [stackAt(game, from)!, stackAt(game, to)];
        const [joined, left] = join(there, moved);
        const swap = left === moved;
        game.edit(slice).slots = slotsOf(game)
          .with(to, swap ? moved : joined)
          .with(from, swap ? there : left);
      },
    }),
  ],
};
