import type { BookEntry } from '#shared/contracts/book.ts';
import { questFinished } from '#shared/contracts/quests.ts';
import { summaryView } from '#shared/contracts/rest.ts';
import { levelReached } from '#shared/contracts/status.ts';
import { countyView } from '#shared/contracts/travel.ts';
import { dateOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { QUESTS } from '#simulation/content/quests/index.ts';
import { holdsLiveBees } from '#simulation/features/hives/index.ts';
import { botYears, createGame, restoreGame, type BotName, type Game } from '#simulation/index.ts';

/** Tanner's and Agnes's single favors belong to no chain. */
export const CHAINS = QUESTS.filter(({ type, giver }) => type === 'person' && giver !== 'tanner' && giver !== 'agnes');

/** The record book's entries for the honey taken from a hive in a year. */
function poundsTaken({ older, recent }: { older: BookEntry[]; recent: BookEntry[] }, year: number): number {
  const takings = [...older, ...recent].filter(({ kind, day }) => kind === 'honey' && dateOf(day).year === year);
  return Math.round(takings.reduce((sum, { grams = 0 }) => sum + grams, 0) / GRAMS_A_POUND);
}

/** Plays a bot, and watches for what its yearly report leaves out. `everyMorning` may throw to fail the run. */
export function trial(bot: BotName, seed: number, years: number, everyMorning = (_game: Game) => {}) {
  const game = createGame(seed);
  const levelDays = [0];
  const firstYearHarvests: { day: number; grams: number }[] = [];
  const commands = new Set<string>();
  const finished = new Set<string>();
  let [lastDayWithBees, mostDaysWithoutBees] = [0, 0];
  const run: Game['run'] = (command, sender) => {
    const outcome = game.run(command, sender);
    if (!outcome.ok) return outcome;
    commands.add(command.id);
    for (const { id, detail } of outcome.events) if (id === questFinished.id) finished.add((detail as any).quest);
    const { day, hives } = game.header();
    for (const { id } of outcome.events) if (id === levelReached.id) levelDays.push(day);
    if (hives > 0) lastDayWithBees = day;
    mostDaysWithoutBees = Math.max(mostDaysWithoutBees, day - lastDayWithBees);
    const summary: any = game.view(summaryView.id);
    if (!summary) return outcome;
    everyMorning(game);
    if (summary.fromDay < DAYS_A_YEAR) firstYearHarvests.push({ day: summary.fromDay, grams: summary.honeyGrams });
    return outcome;
  };
  const reports = botYears({ ...game, run }, bot, seed);
  let wintered: string[] = [];
  const taken = Array.from({ length: years }, () => {
    const report = reports.next().value;
    const yards = (game.view(countyView.id) as any).places.map((place: any) => place.hives.length);
    const { hives, records } = game.snapshot().slices as any;
    const winteredLb = wintered.map((id) => poundsTaken(records.pages[id], report.year));
    wintered = hives.all.filter(holdsLiveBees).map(({ id }: any) => id);
    // Dead hives stand in the yards too, so only more colonies than any one yard has hives proves a second site.
    return { ...report, winteredLb, onTwoSites: report.hives > Math.max(...yards) };
  });

  // The main harvest is the one that takes the year's crop past its half-way mark.
  let toHalfWay = firstYearHarvests.reduce((sum, { grams }) => sum + grams, 0) / 2;
  const mainHarvestDay = firstYearHarvests.find(({ grams }) => (toHalfWay -= grams) <= 0)!.day;
  const favorsLeft = CHAINS.map(({ id }) => id).filter((id) => !finished.has(id));
  const stateHash = game.stateHash();
  return { years: taken, favorsLeft, levelDays, mainHarvestDay, mostDaysWithoutBees, commands, stateHash };
}

export type Trial = ReturnType<typeof trial>;

/** Loading checks every slice's schema, every frame's tallies against its cells, and that every id leads somewhere. */
export const mustLoad = (game: Game) => void restoreGame(game.snapshot());
