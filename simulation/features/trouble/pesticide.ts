import { noticed } from '#shared/contracts/notices.ts';
import { coverHives } from '#shared/contracts/trouble.ts';
import { beeDayOf, dateOf, DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { forageOn, poison, weatherOn } from '../../biology/index.ts';
import { YARDS } from '../../content/yards.ts';
import { handle, stream, type Reader, type Writer } from '../../kernel/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { friendshipOf } from '../friendship/index.ts';
import {
  allHives,
  atHive,
  changeHive,
  hiveOf,
  hivesAt,
  livingColony,
  livingHives,
  siteOf,
  type Hive,
} from '../hives/index.ts';
import { weatherNow } from '../weather/index.ts';
import { caseOf, closeCase, isMarked, isQuiet, markAnswered, openCase, slice, type News } from './state.ts';

/** The share of summers in which the aphids are worth spraying, and the days of High-Sun on which they may become so. */
const APHIDS = { years: 0.65, from: 8, to: 20 };
const NOTICE_DAYS = { seen: 1, phoned: 3, scouted: 4 };
const PHONES_FROM_FRIENDSHIP = 20;
/** By this time on the day, the sprayer and the foragers are both out. */
const SPRAYING_MINUTE = 9 * 60;
const DEAD_LIE_DAYS = 4;
/** Less than this costs a few foragers, and nobody would know it from the door. */
const HEAVY_DOSE = 0.5;

/** This summer's day, if there is one: the first still, dry one once the aphids are bad, while the beans are in flower. */
function sprayDayOf(game: Reader): number | undefined {
  const { year, month, dayOfMonth } = dateOf(today(game));
  const random = stream(game.seed, 'trouble', 'aphids', year);
  if (month !== 'highSun' || !random.chance(APHIDS.years)) return undefined;
  const from = random.int(APHIDS.from, APHIDS.to);
  return Array.from({ length: DAYS_A_MONTH - from }, (_, i) => today(game) - dayOfMonth + from + i).find(
    (day) =>
      weatherOn(game.seed, beeDayOf(day)).sky === 'sunny' &&
      forageOn(game.seed, 'home', beeDayOf(day)).some(({ source }) => source === 'soybean'),
  );
}

/** From now on Walt phones three days before he sprays, however little he knows the keeper. */
export function waltWillPhone(game: Writer): void {
  game.edit(slice).waltPhones = true;
}

const isSprayDay = (game: Reader): boolean => caseOf(game, 'pesticide')?.dueDay === today(game);
const tooLate = (game: Reader, minute: number): boolean => isSprayDay(game) && minute >= SPRAYING_MINUTE;
const hasBurlap = (game: Reader, hive: Hive): boolean => game.read(slice).covered.includes(siteOf(hive));
const isPoisoned = (game: Reader, { id }: Hive): boolean =>
  game.read(slice).signs.some(({ hive, sign }) => hive === id && sign === 'poisoned');

const doseOf = (game: Reader, hive: Hive): number =>
  isMarked(game, 'pesticide', 'dusk') || hasBurlap(game, hive) ? 0 : YARDS[siteOf(hive)].spray;
const hivesInDanger = (game: Reader): Hive[] => livingHives(game).filter((hive) => doseOf(game, hive) >= HEAVY_DOSE);

/** Whether there is spraying ahead from which some hive is not safe, and something can still be done. */
export const sprayThreatens = (game: Reader): boolean =>
  !!caseOf(game, 'pesticide') && hivesInDanger(game).length > 0 && !tooLate(game, minuteNow(game));

/** The quest gives only the day, and on that day the hour matters. */
export function sprayHint(game: Reader): Message | null {
  if (!isSprayDay(game) || hivesInDanger(game).length === 0) return null;
  return sprayThreatens(game) ? message('hint.spray', { byMinute: SPRAYING_MINUTE }) : message('hint.spray.late');
}

export const coveredHives = (game: Reader): Hive[] =>
  isSprayDay(game) ? allHives(game).filter((hive) => hive.colony && hasBurlap(game, hive)) : [];

function spray(game: Writer, hives: readonly Hive[]): void {
  for (const hive of hives) {
    const dose = doseOf(game, hive);
    if (dose === 0 || isPoisoned(game, hive) || !livingColony(game, hive)) continue;
    const random = stream(game.seed, 'trouble', 'spray', hive.id, today(game));
    changeHive(game, hive.id, { colony: poison(hive.colony!, dose * FLIGHT_SHARE[weatherNow(game).sky], random) });
    if (dose >= HEAVY_DOSE)
      game.edit(slice).signs.push({ hive: hive.id, sign: 'poisoned', lastDay: today(game) + DEAD_LIE_DAYS });
  }
}

export function sprayToday(game: Writer): void {
  if (isSprayDay(game)) spray(game, allHives(game));
}

/** Hives that are screened once the sprayer is out have met the spray already. */
export function beforeMoving(game: Writer, hives: readonly Hive[], minute: number): void {
  if (tooLate(game, minute)) spray(game, hives);
}

/** Taking the last hive out of harm's way answers the warning as well as covering it does. */
export function afterMoving(game: Writer, minute: number): void {
  if (caseOf(game, 'pesticide') && !tooLate(game, minute) && hivesInDanger(game).length === 0)
    markAnswered(game, 'pesticide', 'covered');
}

function endSpraying(game: Writer): News {
  const safe = !allHives(game).some((hive) => isPoisoned(game, hive));
  const spared = game.read(slice).covered.length > 0 ? 'covered' : 'away';
  const how = isMarked(game, 'pesticide', 'dusk') ? 'dusk' : safe ? spared : 'killed';
  closeCase(game, 'pesticide', safe);
  game.edit(slice).covered = [];
  return { tone: safe ? 'good' : 'bad', urgent: !safe, text: message(`news.trouble.spray.${how}`) };
}

function warningOf(game: Reader): keyof typeof NOTICE_DAYS {
  if (friendshipOf(game, 'kacey') >= PHONES_FROM_FRIENDSHIP || hivesAt(game, 'harmonFarm').length > 0) return 'scouted';
  return game.read(slice).waltPhones || friendshipOf(game, 'walt') >= PHONES_FROM_FRIENDSHIP ? 'phoned' : 'seen';
}

export function watchSpraying(game: Writer): News[] {
  const open = caseOf(game, 'pesticide');
  if (open && today(game) > open.dueDay) return [endSpraying(game)];
  if (open) {
    const text = message('news.trouble.spray.today', { byMinute: SPRAYING_MINUTE });
    return isSprayDay(game) && sprayThreatens(game) ? [{ tone: 'warning', urgent: true, text }] : [];
  }
  const sprayDay = sprayDayOf(game);
  if (sprayDay === undefined || sprayDay <= today(game) || !isQuiet(game, 'pesticide', DAYS_A_MONTH)) return [];
  const how = warningOf(game);
  const [hive] = hivesInDanger(game);
  if (!hive || sprayDay - today(game) > NOTICE_DAYS[how]) return [];
  openCase(game, 'pesticide', hive.id, sprayDay - today(game));
  return [{ tone: 'warning', urgent: true, text: message(`news.trouble.spray.${how}`, { sprayDay }) }];
}

const wantsCovering = (game: Reader, hive: Hive): boolean =>
  sprayThreatens(game) && hivesInDanger(game).some((other) => siteOf(other) === siteOf(hive));

export const coverOffer = (game: Reader, hive: string): Offer | null =>
  wantsCovering(game, hiveOf(game, hive)!) ? game.offer(coverHives({ hive }), message('offer.coverHives')) : null;

export const covering = handle(coverHives, {
  check: (game, input) =>
    atHive(game, input.hive, (hive) => {
      const count = hivesAt(game, siteOf(hive)).filter(({ colony }) => colony).length;
      return {
        cost: { energy: 2 * count, minutes: 5 * count },
        refusals: [!wantsCovering(game, hive) && message('refusal.notNow')],
      };
    }),
  apply(game, { hive }) {
    game.edit(slice).covered.push(siteOf(hiveOf(game, hive)!));
    const [left] = hivesInDanger(game);
    if (!left) markAnswered(game, 'pesticide', 'covered');
    game.emit(noticed, { tone: 'good', text: message(isSprayDay(game) ? 'trouble.covered' : 'trouble.coversReady') });
    if (left)
      game.emit(noticed, {
        tone: 'warning',
        text: message('trouble.stillUncovered', { yard: message(`yard.${siteOf(left)}.at`) }),
      });
  },
});
