import type { AchievementView } from '#shared/contracts/achievements.ts';
import { SECRET_ACHIEVEMENTS } from '#shared/domain/achievements.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { t } from '../../text/index.ts';
import { spriteUrl } from '../../ui/index.ts';

/** The picture and words for a place in the cabinet, which keep a secret until it is earned. */
export function showingOf({ id, earnedDay, progress }: AchievementView) {
  const earned = earnedDay !== null;
  const hidden = !earned && SECRET_ACHIEVEMENTS.includes(id);
  const key = hidden ? 'cabinet.secret' : `achievement.${id}`;
  const pending = progress ? t('cabinet.count', { earned: progress.have, all: progress.need }) : t('cabinet.notYet');
  return {
    look: earned ? 'earned' : 'empty',
    picture: spriteUrl(`achievements/${id}${earned ? '' : '-locked'}`),
    name: t(key),
    about: t(`${key}.about`),
    state: earned ? t('cabinet.earned', { earnedDay, year: dateOf(earnedDay).year }) : pending,
  };
}
