import type { Command, Sender } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import type { Outcome } from '#shared/protocol/offer.ts';
import { createGame, restoreGame, type Game } from '#simulation/index.ts';
import { chunksOf, journalOf, lineOf, record, type Journal, type JournalEntry } from '../storage/journal.ts';
import { decodeSave, encodeSave } from '../storage/save-file.ts';
import type { Trail } from './trail.ts';

const MOST_COMMAND_LENGTH = 16_384;

/** A game, and the commands that brought it from its seed to where it is. */
export interface PlayedGame {
  game: Game;
  journal: Journal;
  /** Those since its last save, for a game that is being played. */
  trail?: Trail;
}

export const beginGame = (seed: number, developer = false): PlayedGame => ({
  game: createGame(seed, { developer }),
  journal: journalOf([]),
});

export function loadGame(bytes: Uint8Array, developer = false): PlayedGame & { savedAt: number } {
  const { data, journal, savedAt } = decodeSave(bytes);
  return { game: restoreGame(data, { developer }), journal: journalOf(journal), savedAt };
}

export const gameBytes = ({ game, journal }: PlayedGame): Uint8Array<ArrayBuffer> =>
  encodeSave({
    savedAt: Date.now(),
    header: game.header(),
    postcard: game.postcard(),
    data: game.snapshot(),
    journal: chunksOf(journal),
  });

export function give({ game, journal, trail }: PlayedGame, command: Command, sender: Sender): Outcome {
  const line = lineOf(command, sender);
  if (line.length > MOST_COMMAND_LENGTH) return { ok: false, refusals: [message('saves.badRequest')] };
  // The game is given the command as the journal will read it back, so that a replay cannot differ.
  const [, id, input] = JSON.parse(line) as JournalEntry;
  const work = (): Outcome => game.run({ id, input }, sender);
  const outcome = trail ? trail.run(line, work) : work();
  if (outcome.ok) record(journal, line);
  return outcome;
}
