import { weekOf } from '#shared/domain/calendar.ts';
import { XP } from '../../content/levels.ts';
import type { Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { gainXp } from '../progress/index.ts';
import { forPractice } from './points.ts';
import { slice } from './visit.ts';

/** Gives the XP unless this hive has already earned it this week, and says how much was given. */
export function rewardWeekly(game: Writer, hive: string, deed: 'inspect' | 'spotQueen'): number {
  const name = `${hive}/${deed}`;
  const week = weekOf(today(game));
  if (game.read(slice).rewardedWeek[name] === week || game.gather(forPractice).length > 0) return 0;
  game.edit(slice).rewardedWeek[name] = week;
  gainXp(game, XP[deed]);
  return XP[deed];
}
