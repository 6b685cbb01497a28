import type { Month } from '#shared/domain/calendar.ts';
import type { Score } from '../score.ts';
import { deepcold } from './deepcold.ts';
import { fullEarth } from './full-earth.ts';
import { greening } from './greening.ts';
import { highSun } from './high-sun.ts';
import { kindlemonth } from './kindlemonth.ts';
import { quickening } from './quickening.ts';
import { reaping } from './reaping.ts';
import { wideClover } from './wide-clover.ts';

export const SCORES: Record<Month, Score> = {
  quickening,
  greening,
  wideClover,
  highSun,
  fullEarth,
  reaping,
  deepcold,
  kindlemonth,
};
