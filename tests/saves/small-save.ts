import { Failure } from '#electron/storage/failure.ts';
import { chunksOf, lineOf } from '#electron/storage/journal.ts';
import type { Save } from '#electron/storage/save-file.ts';
import { ELI } from '#shared/domain/keeper.ts';
import type { Message } from '#shared/protocol/message.ts';

/** Has one of everything that storage keeps. It is not a game that the simulation would take. */
export const smallSave = (day: number): Save => ({
  savedAt: 1000 + day,
  header: { player: 'Kid', looks: ELI.looks, day, minute: 360, cents: 50_000, level: 1, hives: 1 },
  postcard: { season: 'spring', sky: 'sunny', falling: null, built: [], hives: [] },
  data: {
    formatVersion: 1,
    seed: 7,
    slices: { wallet: { cents: 50_000 }, activity: null },
    blobs: { 'frames/1': Uint8Array.from({ length: 7000 }, (_, cell) => (cell * cell) % 251) },
  },
  journal: chunksOf({ sealed: [], lines: [lineOf({ id: 'clock.tick', input: {} }, 'host')] }),
});

export function refusal(work: () => unknown): Message {
  try {
    work();
  } catch (error) {
    if (error instanceof Failure) return error.reason;
    throw error;
  }
  throw new Error('It was not refused');
}
