import { z } from 'zod';
import type { AchievementId } from '../domain/achievements.ts';
import { defineCommand, defineEvent, defineView } from '../protocol/contract.ts';

export interface AchievementView {
  id: AchievementId;
  steamName: string;
  earnedDay: number | null;
  /** Only for one that counts something, and is neither earned nor secret. */
  progress: { have: number; need: number } | null;
}

export interface AchievementsView {
  all: AchievementView[];
  /** A developer's command has been given in this game, so it earns no more. */
  barred: boolean;
}

export const achievementsView = defineView<AchievementsView>('achievements.all');

export const achievementEarned = defineEvent<{ id: AchievementId; steamName: string }>('achievements.earned');

/** Its deed was done once more. The medal may have been earned on a computer that never told Steam. */
export const achievementRepeated = defineEvent<{ id: AchievementId }>('achievements.repeated');

export const openCabinet = defineCommand('achievements.openCabinet', z.object({}));

/** The cabinet is no activity: it opens over whatever the keeper is doing, as it does from the pause menu. */
export const cabinetOpened = defineEvent<null>('achievements.cabinetOpened');
