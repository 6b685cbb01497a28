import type { Outcome } from '#shared/protocol/offer.ts';
import { createPractice } from '#simulation/index.ts';
import { journalOf, type JournalEntry } from '../storage/journal.ts';
import type { Start } from '../storage/report-file.ts';
import { beginGame, give, loadGame, type PlayedGame } from './played-game.ts';

export function gameAt(start: Start, developer: boolean): PlayedGame {
  if ('seed' in start) return beginGame(start.seed, developer);
  if ('practice' in start) return { game: createPractice(start.practice), journal: journalOf([]) };
  const { savedAt: _, ...played } = loadGame(start.save, developer);
  return played;
}

export function giveLine(played: PlayedGame, line: string): Outcome {
  const [sender, id, input] = JSON.parse(line) as JournalEntry;
  return give(played, { id, input }, sender);
}

export const stackOf = (error: unknown): string => (error instanceof Error && error.stack) || String(error);
