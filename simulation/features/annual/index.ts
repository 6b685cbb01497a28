import { annualView, intentsView, openAnnual } from '#shared/contracts/annual.ts';
import { dayOfYear, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { message } from '#shared/protocol/message.ts';
import { provide, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { isBetween, today } from '../clock/index.ts';
import { betweenBeeDays, type HiveNews } from '../hives/index.ts';
import { ledgerPage } from '../ledger/index.ts';
import { deskPapers } from '../records/index.ts';
import { seasonalWindows, wholeMonths } from '../windows/index.ts';
import { bobsReading, intentsOf, meetingGoals, pagesInForce, ticking } from './spring.ts';
import { lastYears, pagesOf, slice, tallies, thisYear } from './state.ts';
import { countingDeeds, countingForage } from './tallying.ts';
import { viewOf } from './view.ts';
import { isWritingTime, openPages, writing, yearsIn } from './writing.ts';

export { bestHive } from './spring.ts';

const told = (key: string, values?: Record<string, number>): HiveNews[] => [
  { tone: 'info', urgent: false, text: message(key, values) },
];

function yearInSum(game: Reader): HiveNews {
  const year = thisYear(game) - 1;
  const { honeyGrams, year: takings } = ledgerPage(game, year);
  const { incomeCents, costCents } = takings;
  const text = message('annual.news.yearInSum', { year, honeyGrams, incomeCents, costCents });
  return { tone: 'good', urgent: false, text };
}

/** Lays out the journal in Kindlemonth, closes the old year's tallies, and reckons up the goals when spring is over. */
export function turnAnnual(game: Writer): HiveNews[] {
  const day = today(game) % DAYS_A_YEAR;
  if (day === dayOfYear('kindlemonth', 1)) return told('annual.news.laidOut');
  if (day === 0) {
    Object.assign(game.edit(tallies), tallies.start);
    return [yearInSum(game), ...(lastYears(game) ? told('annual.news.bobHasIt') : [])];
  }
  const pages = day === dayOfYear('highSun', 1) && lastYears(game);
  if (!pages) return [];
  const intents = intentsOf(pages);
  const met = intents.filter(({ done }) => done).length;
  return told('annual.news.reckoning', { met, missed: intents.length - met });
}

export const annual: Feature = {
  slices: [slice, tallies],
  handlers: [...writing, ticking],
  listeners: [countingDeeds, meetingGoals],
  views: [
    show(annualView, viewOf),
    show(intentsView, (game) => {
      const pages = isBetween(game, 'quickening', 'greening') && lastYears(game);
      return pages ? intentsOf(pages) : [];
    }),
  ],
  provisions: [
    bobsReading,
    provide(betweenBeeDays, () => [countingForage]),
    provide(deskPapers, (game) => {
      if (yearsIn(game).length === 0) return [];
      const waiting = isWritingTime(game) && !pagesOf(game, thisYear(game)).signed;
      return [
        { waiting, offer: game.offer(openAnnual({}), message(waiting ? 'offer.writeAnnual' : 'offer.readAnnual')) },
      ];
    }),
    provide(seasonalWindows, () => [
      {
        text: message('window.annual'),
        ...wholeMonths('kindlemonth'),
        matters: (game) => !pagesOf(game, thisYear(game)).signed,
      },
      {
        text: message('window.goals'),
        ...wholeMonths('quickening', 'wideClover'),
        matters(game) {
          const pages = pagesInForce(game);
          return !!pages && intentsOf(pages).some(({ done }) => !done);
        },
      },
    ]),
  ],
  faults: (game) => [
    activityOf(game) === 'annual' &&
      !yearsIn(game).includes(openPages(game).year) &&
      'the journal lies open at a year that it does not have',
    game.read(slice).years.some((pages) => pages.signed && (!pages.lesson || intentsOf(pages).length === 0)) &&
      'a year in the journal was signed unfinished',
  ],
};
