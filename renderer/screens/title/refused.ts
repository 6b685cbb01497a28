import type { Message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';

/** What a refused slot is listed with. Its own label is not to be trusted, and would pass for a backup's. */
export const refusedFor = (
  problem: Message,
  [newest]: readonly Pick<SlotSummary, 'header' | 'postcard'>[],
): Pick<SlotSummary, 'problem' | 'header' | 'postcard'> => ({
  problem,
  header: newest?.header ?? null,
  postcard: newest?.postcard ?? null,
});

/** The latest game to offer in place of one that would not open. */
export const nextBest = (newestFirst: readonly SlotSummary[], refused: string): SlotSummary | undefined =>
  newestFirst.find(({ id, problem }) => id !== refused && !problem);
