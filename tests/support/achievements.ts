import { achievementsView, type AchievementsView } from '#shared/contracts/achievements.ts';
import type { AchievementId } from '#shared/domain/achievements.ts';
import type { Game } from '#simulation/index.ts';

const allIn = (game: Game) => (game.view(achievementsView.id) as AchievementsView).all;

export const earnedIn = (game: Game) => allIn(game).flatMap(({ id, earnedDay }) => (earnedDay === null ? [] : id));

export const achievementIn = (game: Game, id: AchievementId) => allIn(game).find((other) => other.id === id)!;

/** The test of the careful bot's first year requires these. Every other has a route in `achievements.slow.test.ts`. */
export const IN_A_CAREFUL_YEAR = [
  'gentle-hands',
  'well-read',
  'eviction',
  'moving-in',
  'tucked-in',
  'winter-hum',
  'to-order',
  'first-candle',
  'whole-town',
  'close-friend',
] as const satisfies AchievementId[];
