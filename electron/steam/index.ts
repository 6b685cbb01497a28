import { steamNameOf, type AchievementId } from '#shared/domain/achievements.ts';
import type { Edition } from '#shared/domain/edition.ts';
import { cloudFolder } from '../storage/cloud-folder.ts';
import { codeOf } from '../storage/failure.ts';
import type { Unlocks } from '../storage/unlocks.ts';
import { steamClient, type Steam, type Steamworks } from './client.ts';

const MS_BETWEEN_TRIES = 60_000;

/** Sends every unlock once a run, since Steam may have taken one offline and lost it. It ignores those that it has. */
function reportUnlocks(steam: Steam, unlocks: Unlocks): void {
  const taken = new Set<AchievementId>();
  function send(): void {
    const waiting = unlocks.all().filter((id) => !taken.has(id));
    if (waiting.length === 0 || !steam.connect()) return;
    for (const id of waiting) if (steam.unlock(steamNameOf(id))) taken.add(id);
  }
  send();
  unlocks.onUnlock(send);
  setInterval(send, MS_BETWEEN_TRIES).unref();
}

/** Call this before Electron is ready, since the overlay needs switches that Chromium reads as it starts. */
export function startSteam(
  { steamAppId, demo }: Edition,
  { dataDir, unlocks, log }: { dataDir: string; unlocks: Unlocks; log: (text: string) => void },
  args: readonly string[],
  load?: () => Steamworks,
): void {
  if (steamAppId === null) return;
  try {
    cloudFolder(dataDir).make();
  } catch (error) {
    log(`The cloud folder could not be made: ${codeOf(error)}`);
  }
  const steam = steamClient(steamAppId, log, load);
  if (steam.connect() && !args.includes('--no-steam-overlay')) steam.enableOverlay();
  // The demo is another app, with no achievements. The full game sends what was earned in it.
  if (!demo) reportUnlocks(steam, unlocks);
}
