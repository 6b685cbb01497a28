import { fitHive, unfitHive } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import type { HiveDress } from '#shared/domain/woodenware.ts';
import { message } from '#shared/protocol/message.ts';
import { emptyFeeder } from '../../biology/index.ts';
import { handle, type Reader } from '../../kernel/index.ts';
import { isBetween } from '../clock/index.ts';
import { carrying, give, noRoomFor, take } from '../inventory/index.ts';
import { noteDeed } from './deeds.ts';
import { signsAt, tagOn } from './door.ts';
import { FEEDER_GRAMS } from './feeding.ts';
import { atHive } from './working.ts';
import { changeHive, hiveOf, livingColony, type Hive } from './yard.ts';

const COSTS = {
  feeder: { energy: 1, minutes: 2 },
  'entrance-reducer': { energy: 1, minutes: 2 },
  'winter-wrap': { energy: 4, minutes: 15 },
};

/** The level of syrup can be told to about a twelfth. */
const LEVELS = 12;

export const tooWarmForWraps = (game: Reader): boolean => isBetween(game, 'quickening', 'fullEarth');
export const inTheFlow = (game: Reader): boolean => isBetween(game, 'greening', 'highSun');

export function dressOf(game: Reader, hive: Hive): HiveDress {
  const share = (livingColony(game, hive)?.syrupGrams ?? 0) / FEEDER_GRAMS;
  return {
    fitted: hive.fitted,
    syrup: Math.min(1, Math.ceil(share * LEVELS) / LEVELS),
    signs: signsAt(game, hive.id),
    ...(tagOn(game, hive.id) && { tagged: true }),
    ...(hive.colony?.remains && { dead: true }),
  };
}

export const fittingHandlers = [
  handle(fitHive, {
    check: (game, { hive: id, with: item }) =>
      atHive(game, id, (hive) => ({
        cost: COSTS[item],
        refusals: [hive.fitted.includes(item) ? message('refusal.alreadyFitted') : carrying(item)(game)],
        warnings: [
          item === 'winter-wrap' && tooWarmForWraps(game) && message('warning.wrapTooSoon'),
          item === 'entrance-reducer' &&
            inTheFlow(game) &&
            !signsAt(game, id).includes('robbed') &&
            message('warning.reducerInFlow'),
        ],
      })),
    apply(game, { hive, with: item }) {
      take(game, item, 1);
      changeHive(game, hive, { fitted: [...hiveOf(game, hive)!.fitted, item] });
      noteDeed(game, hive, 'fitted', { item: message(`item.${item}`) });
      game.emit(noticed, { tone: 'good', text: message(`hive.fitted.${item}`), icon: { item } });
    },
  }),
  handle(unfitHive, {
    check: (game, { hive: id, with: item }) =>
      atHive(game, id, (hive) => ({
        cost: COSTS[item],
        refusals: [!hive.fitted.includes(item) && message('refusal.nothingThere'), noRoomFor(game, { item, count: 1 })],
        warnings: [
          item === 'feeder' && dressOf(game, hive).syrup > 0 && message('warning.syrupSpilled'),
          item === 'winter-wrap' && isBetween(game, 'deepcold', 'deepcold') && message('warning.unwrapTooSoon'),
        ],
      })),
    apply(game, { hive: id, with: item }) {
      const { fitted, colony } = hiveOf(game, id)!;
      changeHive(game, id, {
        fitted: fitted.filter((other) => other !== item),
        colony: colony && item === 'feeder' ? emptyFeeder(colony) : colony,
      });
      give(game, { item, count: 1 });
      const name = message(`item.${item}`);
      noteDeed(game, id, 'unfitted', { item: name });
      game.emit(noticed, { tone: 'good', text: message('deed.unfitted', { item: name }), icon: { item } });
    },
  }),
];
