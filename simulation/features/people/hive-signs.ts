import { DAYS_A_MONTH } from '#shared/domain/calendar.ts';
import type { HiveSign } from '../../content/talk/when.ts';
import type { Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import {
  flyingAt,
  hasCappedSuper,
  hasSupers,
  livingColony,
  needsTreating,
  reserveOf,
  type Hive,
} from '../hives/index.ts';
import { didWithin } from '../deeds/index.ts';

const STRONG_WORKERS = 18_000;
const WEAK_WORKERS = 8_000;
const TALL_BOXES = 4;
const LATELY_DAYS = 10;

/** Whether the morning's news has carried this of a hive within so many days. */
export const wasTold = (game: Reader, hive: Hive, news: string, withinDays = DAYS_A_MONTH): boolean =>
  Object.entries(hive.toldOn).some(([id, day]) => id.split('.')[0] === news && today(game) - day < withinDays);

const OF_THE_LIVING: Readonly<Record<Exclude<HiveSign, 'silent' | 'empty'>, (game: Reader, hive: Hive) => boolean>> = {
  alive: () => true,
  strong: (game, hive) => livingColony(game, hive)!.workers > STRONG_WORKERS,
  weak: (game, hive) => livingColony(game, hive)!.workers < WEAK_WORKERS,
  flying: (game, hive) => flyingAt(game, hive) > 0,
  light: (game, hive) => reserveOf(game, hive) !== 'enough',
  capped: hasCappedSuper,
  supered: (_, hive) => hasSupers(hive),
  noSuper: (_, hive) => !hasSupers(hive),
  tall: (_, hive) => hive.boxes.length >= TALL_BOXES,
  fed: (_, hive) => hive.fitted.includes('feeder'),
  wrapped: (_, hive) => hive.fitted.includes('winter-wrap'),
  reduced: (_, hive) => hive.fitted.includes('entrance-reducer'),
  named: (_, hive) => hive.name !== null,
  settling: (game, hive) => today(game) < hive.settledDay,
  swarmed: (game, hive) => wasTold(game, hive, 'swarmed', LATELY_DAYS) && !didWithin('lostSwarm', LATELY_DAYS)(game),
  streaked: (game, hive) => wasTold(game, hive, 'streaked', LATELY_DAYS),
  untreated: needsTreating,
  treated: (game, hive) => hive.treatedOn !== null && today(game) - hive.treatedOn < LATELY_DAYS,
};

export function shows(game: Reader, hive: Hive, sign: HiveSign): boolean {
  if (sign === 'empty') return !hive.colony;
  const alive = livingColony(game, hive) !== null;
  // A colony that dies in the cold is not known to be dead until a day when it ought to fly.
  if (sign === 'silent') return !alive && !!hive.colony && wasTold(game, hive, 'silent', Infinity);
  return alive && OF_THE_LIVING[sign](game, hive);
}
