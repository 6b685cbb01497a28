import { message, type Message } from '#shared/protocol/message.ts';
import { joined } from '../../content/seed-packets.ts';
import { provide, type Feature, type Reader } from '../../kernel/index.ts';
import { calendarMarks, today } from '../clock/index.ts';
import type { HiveNews } from '../hives/index.ts';
import { daysLeftIn, seasonalWindows, type SeasonalWindow } from '../windows/index.ts';
import { YARD_WINDOWS } from './beekeeping.ts';

const DAYS_OF_WARNING = 7;

const grouped = <Key>(windows: readonly SeasonalWindow[], keyOf: (window: SeasonalWindow) => Key) =>
  [...new Set(windows.map(keyOf))].map((key) => [key, windows.filter((window) => keyOf(window) === key)] as const);

/** “sow radish and lettuce, and to wrap the hives”. */
function listed(windows: readonly SeasonalWindow[]): Message {
  const things = grouped(windows, ({ text }) => JSON.stringify(text)).map(([, alike]) => {
    const { key, values } = alike[0]!.text;
    const kinds = alike.flatMap(({ of }) => of ?? []);
    return kinds.length > 0 ? message(key, { ...values, of: joined(kinds) }) : alike[0]!.text;
  });
  return things.reduce((first, second) => message('window.list', { first, second }));
}

const mattering = (game: Reader, windows: readonly SeasonalWindow[], fits: (window: SeasonalWindow) => boolean) =>
  windows.filter((window) => fits(window) && window.matters(game));

/** A week's warning, or as much as the window is long, and another the day before the last, which ends a rest. */
export function closingNews(game: Reader): HiveNews[] {
  const day = today(game);
  const due = mattering(game, game.gather(seasonalWindows), (window) => {
    const left = daysLeftIn(window, day);
    if (left === null || left === 0 || left > DAYS_OF_WARNING) return false;
    return left === DAYS_OF_WARNING || left === 1 || daysLeftIn(window, day - 1) === null;
  });
  return grouped(due, (window) => daysLeftIn(window, day)!).map(([left, windows]) => {
    const urgent = left === 1 && windows.some(({ minor }) => !minor);
    // Both warnings read the same, so that someone who has slept through the first is told once.
    const text = message('window.closing', { lastDay: day + left, things: listed(windows) });
    return { tone: urgent ? 'warning' : 'info', urgent, text };
  });
}

export const closing: Feature = {
  provisions: [
    provide(seasonalWindows, () => [...YARD_WINDOWS]),
    provide(calendarMarks, (game) => [
      (day) => {
        const last = mattering(game, game.gather(seasonalWindows), (window) => daysLeftIn(window, day) === 0);
        return last.length > 0 ? { text: message('mark.lastDay', { things: listed(last) }), routine: true } : null;
      },
    ]),
  ],
};
