import { createGame, type Game } from '#simulation/index.ts';
import { entriesIn } from '../storage/journal.ts';

export function replay(seed: number, journal: readonly Uint8Array[]): { game: Game; commands: number } {
  const game = createGame(seed, { developer: true });
  let commands = 0;
  for (const chunk of journal) {
    for (const [sender, id, input] of entriesIn(chunk)) {
      commands++;
      if (!game.run({ id, input }, sender).ok)
        throw new Error(`Command ${commands} of the journal, ${id}, was refused.`);
    }
  }
  return { game, commands };
}
