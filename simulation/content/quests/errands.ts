import { noticed } from '#shared/contracts/notices.ts';
import type { Month } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import type { PersonId } from '#shared/domain/people.ts';
import { message } from '#shared/protocol/message.ts';
import { minuteNow, today } from '../../features/clock/index.ts';
import { carrying, countOf, give, noRoomFor, ownedCount, take } from '../../features/inventory/index.ts';
import { giveOrKeep } from '../../features/quests/index.ts';
import { weatherNow } from '../../features/weather/index.ts';
import type { Requirement, Writer } from '../../kernel/index.ts';
import { isMeetingDay } from '../club.ts';
import { isCraftFairDay } from '../craft-fair.ts';
import type { Quest } from './quest.ts';

export const LIBRARY_ERRAND = 'errand-book';
export const POTLUCK = { quest: 'errand-potluck', fromMinute: 17 * 60 } as const;

export const hallIsBooked = (day: number): boolean => isMeetingDay(day) || isCraftFairDay(day);

const THAW_C = 2;
/** Darlene gives the first of these that the keeper does not own. */
const HAND_ME_DOWNS: readonly ItemId[] = ['smoker', 'refractometer', 'bee-suit'];

/** A card on the bulletin board. Each is done in a different place, so no two of a month share one. */
export interface Errand extends Quest {
  giver: PersonId;
  postedIn: readonly Month[];
}

const errand = { type: 'errand', forfeit: { standing: 2 } } as const;

const thawing: Requirement = (game) =>
  weatherNow(game).highC >= THAW_C ? null : message('errand.refusal.tooCold', { thawCelsius: THAW_C });

const hallIsFree: Requirement = (game) => (hallIsBooked(today(game)) ? message('errand.refusal.booked') : null);

const atSupper: Requirement = (game) =>
  minuteNow(game) >= POTLUCK.fromMinute ? null : message('errand.refusal.early', { fromMinute: POTLUCK.fromMinute });

/** The parts of the step in which something is put into the keeper's hands. */
const fetching = (item: ItemId) => ({
  needs: [((game) => noRoomFor(game, { item, count: 1 })) satisfies Requirement] as Requirement[],
  effect(game: Writer) {
    if (ownedCount(game, item) === 0) give(game, { item, count: 1 });
  },
});

const partWith = (item: ItemId) => (game: Writer) => void take(game, item, Math.min(1, countOf(game, item)));

function handDown(game: Writer): void {
  const item = HAND_ME_DOWNS.find((gear) => ownedCount(game, gear) === 0) ?? 'swarm-trap';
  giveOrKeep(game, { item, count: 1 });
  const text = message('errand.handedDown', { item: message(`item.${item}`) });
  game.emit(noticed, { tone: 'good', text, icon: { item } });
}

export const ERRANDS: readonly Errand[] = [
  {
    ...errand,
    id: LIBRARY_ERRAND,
    giver: 'frank',
    postedIn: ['deepcold', 'kindlemonth'],
    steps: [
      { id: 'fetch', talk: 'w p w', ...fetching('overdue-book') },
      {
        id: 'drop',
        at: { place: 'cedar-bend', thing: 'book-drop' },
        needs: [carrying('overdue-book')],
        scene: 'n n',
        effect: partWith('overdue-book'),
      },
    ],
    reward: { xp: 10, standing: 3, friendship: 8 },
    onFail: partWith('overdue-book'),
  },
  {
    ...errand,
    id: 'errand-firewood',
    giver: 'lloyd',
    postedIn: ['deepcold'],
    yearly: true,
    steps: [
      { id: 'stack', at: { place: 'timber-creek', thing: 'cabin' }, cost: { energy: 10, minutes: 60 }, scene: 'n n' },
    ],
    thanks: 'g p',
    reward: {
      xp: 10,
      standing: 3,
      friendship: 5,
      items: [
        { item: 'phacelia-seeds', count: 10 },
        { item: 'cosmos-seeds', count: 10 },
      ],
    },
  },
  {
    ...errand,
    id: POTLUCK.quest,
    giver: 'agnes',
    postedIn: ['deepcold'],
    yearly: true,
    steps: [
      { id: 'honey', hand: { pounds: 2 }, scene: 'g' },
      {
        id: 'supper',
        at: { place: 'grange-hall', thing: 'coffee-urn' },
        needs: [hallIsFree, atSupper],
        cost: { minutes: 60 },
        scene: 'n june:g walt:p silas:p walt:p n',
      },
    ],
    reward: {
      xp: 10,
      standing: 4,
      friendship: { agnes: 5, walt: 2, june: 2 },
      items: [{ item: 'honey-biscuits', count: 2 }],
    },
  },
  {
    ...errand,
    id: 'errand-scale',
    giver: 'darlene',
    postedIn: ['kindlemonth'],
    yearly: true,
    steps: [
      { id: 'fetch', talk: 'p p', ...fetching('hive-scale') },
      {
        id: 'deliver',
        with: 'kacey',
        needs: [carrying('hive-scale')],
        talk: 'g w',
        effect: partWith('hive-scale'),
      },
    ],
    thanks: 'p g',
    reward: { xp: 10, standing: 3, friendship: 5 },
    onFinish: handDown,
    onFail: partWith('hive-scale'),
  },
  {
    ...errand,
    id: 'errand-weighing',
    giver: 'harwick',
    postedIn: ['deepcold', 'kindlemonth'],
    yearly: true,
    steps: [
      {
        id: 'weigh',
        at: { place: 'county-road', thing: 'darlenes-hives' },
        needs: [thawing],
        cost: { energy: 3, minutes: 20 },
        scene: 'n n',
      },
      {
        id: 'verdict',
        scene: 'p',
        choose: { fine: { reply: 'w' }, sugar: { reply: 'g', reward: { xp: 5 } }, syrup: { reply: 'w' } },
      },
    ],
    thanks: 'g p',
    reward: { xp: 10, standing: 3, friendship: 8, teaches: ['winter-stores'] },
  },
];
