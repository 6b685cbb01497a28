import { z } from 'zod';
import { noticed } from '#shared/contracts/notices.ts';
import { weekOf } from '#shared/domain/calendar.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { FRANKS_LIMITS } from '../../content/levels.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';

export const slice = defineSlice(
  'market',
  z.object({
    /** The last week in which Frank bought anything, and how many jars he took in it. */
    week: z.int().min(0).nullable(),
    jarsSold: z.int().min(0),
    weeksDealt: z.int().min(0),
  }),
  { week: null, jarsSold: 0, weeksDealt: 0 },
);

export const dealtThisWeek = (game: Reader): boolean => game.read(slice).week === weekOf(today(game));
export const jarsSold = (game: Reader): number => (dealtThisWeek(game) ? game.read(slice).jarsSold : 0);

export const jarsAWeek = (game: Reader): number =>
  FRANKS_LIMITS.findLast(({ weeks }) => weeks <= game.read(slice).weeksDealt)!.jars;

export const jarsLeft = (game: Reader): number => Math.max(0, jarsAWeek(game) - jarsSold(game));

export function nextLimit(game: Reader): { jars: number; weeks: number } | null {
  const { weeksDealt } = game.read(slice);
  const next = FRANKS_LIMITS.find(({ weeks }) => weeks > weeksDealt);
  return next ? { jars: next.jars, weeks: next.weeks - weeksDealt } : null;
}

/** What Frank has to say in the week that he raises his limit. */
export function franksNews(game: Reader): Message | null {
  const raised = FRANKS_LIMITS.find(({ weeks }) => weeks === game.read(slice).weeksDealt);
  return raised && dealtThisWeek(game) ? message('stall.raised', { jars: raised.jars }) : null;
}

export function noteSale(game: Writer, jars: number): void {
  if (!dealtThisWeek(game)) {
    const weeksDealt = game.read(slice).weeksDealt + 1;
    Object.assign(game.edit(slice), { week: weekOf(today(game)), jarsSold: 0, weeksDealt });
    if (franksNews(game)) game.emit(noticed, { tone: 'good', text: message('stall.limit', { jars: jarsAWeek(game) }) });
  }
  game.edit(slice).jarsSold += jars;
}
