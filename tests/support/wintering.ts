import { warmthView } from '#shared/contracts/warmth.ts';
import { onTheRound } from './care-saves.ts';
import type { Player } from './player.ts';

/** Makes these checks of Bob's hive, or all four, and stays beside it. */
export function checked(player: Player, clues = ['heft', 'listen', 'debris', 'lid']) {
  if (player.activity !== 'checks') onTheRound(player);
  for (const { clue, offer } of player.see(warmthView).checks) if (clues.includes(clue)) player.do(offer);
  return player;
}

export const knownToday = (player: Player) => player.see(warmthView).days.at(-1)!;
