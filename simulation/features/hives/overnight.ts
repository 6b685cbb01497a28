import type { Notice } from '#shared/contracts/notices.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message } from '#shared/protocol/message.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { isBetween, today } from '../clock/index.ts';
import { weatherNow } from '../weather/index.ts';
import { inTheFlow, tooWarmForWraps } from './fittings.ts';
import { hiveReported } from './deeds.ts';
import { framesIn, honeyOf, HUNGRY_GRAMS, isFedUp, reserveOf, RIPE_SHARE, WINTER_GRAMS } from './stores.ts';
import { allHives, changeHive, hiveName, livingColony, type Box, type Hive } from './yard.ts';

/** A super with less in it than this is not worth getting the extractor sticky for. */
const WORTH_TAKING_GRAMS = 15 * GRAMS_A_POUND;

/** A colony this strong can be seen to queue at a reduced entrance. */
const QUEUEING_WORKERS = 20_000;

/** A treatment this long before it falls due still counts. */
const TREATED_EARLY_DAYS = 7;

export function isCappedSuper(game: Reader, box: Box): boolean {
  if (box.depth !== 'super') return false;
  const { grams, cappedShare } = honeyOf(framesIn(game, box.frames));
  return grams >= WORTH_TAKING_GRAMS && cappedShare >= RIPE_SHARE;
}

export const hasCappedSuper = (game: Reader, hive: Hive): boolean => hive.boxes.some((box) => isCappedSuper(game, box));

/** Mites cannot be seen from outside, so the calendar has to say when to treat: after the flow, and again when brood is scarce. */
export function needsTreating(game: Reader, hive: Hive): boolean {
  const { month, dayOfMonth } = dateOf(today(game));
  if (!livingColony(game, hive) || (month !== 'fullEarth' && month !== 'deepcold')) return false;
  return hive.treatedOn === null || hive.treatedOn < today(game) - dayOfMonth - TREATED_EARLY_DAYS;
}

export interface HiveNews extends Notice {
  /** Urgent news ends any rest. */
  urgent: boolean;
}

interface Sign {
  id: string;
  tone: Notice['tone'];
  /** How long it goes unmentioned once it has been told. */
  quietDays: number;
  /** Bad news always is. */
  urgent?: boolean;
}

/** Only what shows from outside, to someone who watches the entrance and tips the hive to feel its weight. */
function signsOf(game: Reader, hive: Hive): (Sign | false)[] {
  if (!hive.colony) return [];
  const colony = livingColony(game, hive);
  if (!colony) return [FLIGHT_SHARE[weatherNow(game).sky] > 0 && { id: 'silent', tone: 'bad', quietDays: Infinity }];
  const reserve = reserveOf(game, hive);
  const frozenGrams = isBetween(game, 'deepcold', 'deepcold') ? colony.syrupGrams : 0;
  // A young colony lives hand to mouth while flowers are out, and is in danger only when it is almost dry.
  const starving =
    colony.honeyGrams + colony.feederGrams - frozenGrams <
    HUNGRY_GRAMS / (isBetween(game, 'quickening', 'highSun') ? 10 : 1);
  return [
    starving && { id: 'hungry', tone: 'bad', quietDays: 14 },
    needsTreating(game, hive) && {
      id: isBetween(game, 'fullEarth', 'fullEarth') ? 'mites' : 'winterMites',
      tone: 'warning',
      quietDays: 28,
      urgent: true,
    },
    hive.fitted.includes('winter-wrap') &&
      tooWarmForWraps(game) && { id: 'wrapped', tone: 'warning', quietDays: 14, urgent: true },
    hive.fitted.includes('entrance-reducer') &&
      inTheFlow(game) &&
      colony.workers > QUEUEING_WORKERS && { id: 'queueing', tone: 'warning', quietDays: 28 },
    (colony.streaked || colony.dysentery) &&
      isBetween(game, 'reaping', 'kindlemonth') && { id: 'streaked', tone: 'warning', quietDays: 84 },
    colony.swarms > 0 && { id: `swarmed.${colony.swarms}`, tone: 'bad', quietDays: Infinity },
    !starving && reserve !== 'enough' && { id: reserve, tone: reserve === 'low' ? 'warning' : 'bad', quietDays: 28 },
    isBetween(game, 'quickening', 'reaping') &&
      hasCappedSuper(game, hive) && { id: 'capped', tone: 'good', quietDays: 28 },
  ];
}

/** What Bob has to report from his morning walk round the yard. Each piece is marked as told. */
export function collectHiveNews(game: Writer): HiveNews[] {
  return allHives(game).flatMap((hive) => {
    const fresh = signsOf(game, hive)
      .filter((sign) => sign !== false)
      .filter(({ id, quietDays }) => !Object.hasOwn(hive.toldOn, id) || today(game) - hive.toldOn[id]! >= quietDays);
    if (fresh.length > 0)
      changeHive(game, hive.id, {
        toldOn: { ...hive.toldOn, ...Object.fromEntries(fresh.map(({ id }) => [id, today(game)])) },
      });
    return fresh.map(({ id, tone, urgent = tone === 'bad' }) => {
      const sign = id.split('.')[0]!;
      const fedUp = sign === reserveOf(game, hive) && isFedUp(game, hive);
      const text = message(`news.hive.${fedUp ? 'fedUp' : sign}`, { hive: hiveName(hive), needGrams: WINTER_GRAMS });
      game.emit(hiveReported, { hive: hive.id, sign, text });
      return { tone: fedUp ? 'info' : tone, urgent, text };
    });
  });
}
