import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { achievementEarned, achievementRepeated } from '#shared/contracts/achievements.ts';
import { ACHIEVEMENT_IDS, type AchievementId } from '#shared/domain/achievements.ts';
import type { GameEvent } from '#shared/protocol/contract.ts';
import { codeOf } from './failure.ts';

/** The achievements that were earned by playing on this computer, in any save. */
export interface Unlocks {
  all(): AchievementId[];
  /** Only a deed done here counts. What a save had earned before it was loaded makes no event. */
  hear(events: readonly GameEvent[]): void;
  onUnlock(listener: () => void): void;
}

/** The file is only ever added to, an id a line, so a torn write or a newer game's ids cost nothing that was there. */
export function keepUnlocks(dataDir: string, log: (text: string) => void): Unlocks {
  const file = join(dataDir, 'achievements.txt');
  const listeners: (() => void)[] = [];
  const earned = new Set<string>();
  let unwritten: string[] = [];

  try {
    for (const id of readFileSync(file, 'utf8').split(/\s+/)) earned.add(id);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') log(`The record of achievements could not be read: ${codeOf(error)}`);
  }

  function write(isFirstTry: boolean): void {
    try {
      appendFileSync(file, `\n${unwritten.join('\n')}`, { flush: true });
      unwritten = [];
    } catch (error) {
      if (isFirstTry) log(`The record of achievements could not be written: ${codeOf(error)}`);
    }
  }

  return {
    all: () => ACHIEVEMENT_IDS.filter((id) => earned.has(id)),
    onUnlock: (listener) => void listeners.push(listener),
    hear(events) {
      const heard = events
        .filter(({ id }) => id === achievementEarned.id || id === achievementRepeated.id)
        .map(({ detail }) => (detail as { id: AchievementId }).id);
      const fresh = [...new Set(heard)].filter((id) => !earned.has(id));
      for (const id of fresh) earned.add(id);
      unwritten.push(...fresh);
      if (unwritten.length > 0 && events.length > 0) write(fresh.length > 0);
      if (fresh.length > 0) for (const listener of listeners) listener();
    },
  };
}
