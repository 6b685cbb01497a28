import { craftJudgingView, mindStall, openCraftJudging, stallView } from '#shared/contracts/craft-fair.ts';
import type { Notice } from '#shared/contracts/notices.ts';
import type { Onlooker, Piece } from '#shared/contracts/world.ts';
import { dateOf, dayOfYear } from '#shared/domain/calendar.ts';
import { STALLHOLDERS } from '#shared/domain/craft-fair.ts';
import { PERSON_IDS, type PersonId } from '#shared/domain/people.ts';
import { message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import {
  CRAFT_FAIR_CROWD,
  CRAFT_FAIR_DAY,
  CRAFT_FAIR_HOURS,
  CRAFT_FAIRGOERS,
  isCraftFairDay,
  TABLES,
} from '../../content/craft-fair.ts';
import { PRODUCTS } from '../../content/products.ts';
import { on, provide, show, stream, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityEnded, activityOf } from '../activity/index.ts';
import { calendarMarks, today } from '../clock/index.ts';
import { ownedCount } from '../inventory/index.ts';
import { playScene, scenesDue, summons } from '../people/index.ts';
import { seasonalWindows } from '../windows/index.ts';
import { things, type Placed } from '../world/index.ts';
import { awaited, awardPrize, judging, judgingOf } from './judging.ts';
import { buying, offerOf } from './neighbours.ts';
import { minding, stallOf } from './stall.ts';
import { isOn, siteOf, slice } from './state.ts';

const MARK = message('mark.craftFair', CRAFT_FAIR_HOURS);
const DRAWS = 1_000_000;
const SIGN: Piece = { sprite: 'craft-sign', x: 11, y: 5.05 };

function table(
  at: keyof typeof TABLES,
  id: string,
  offer: () => Offer,
  more: Piece[] = [],
  crowd: Onlooker[] = [],
): Placed {
  const { x, y, w } = TABLES[at];
  const piece = { sprite: at === 'judges' ? id : `stall-${at}`, x: x + w / 2, y: y + 1.02, takes: TABLES[at] };
  return {
    id,
    name: message(`craftFair.thing.${at}`),
    ...siteOf(at),
    look: { kind: 'dressing', pieces: [piece, ...more], crowd },
    offers: () => [offer()],
  };
}

function hall(game: Reader): Placed[] {
  if (!isCraftFairDay(today(game))) return [];
  const judge = (): Offer => game.offer(openCraftJudging({}), message('offer.showCraft'));
  return [
    table('keeper', 'craft-stall', () => game.offer(mindStall({}), message('offer.mindStall'))),
    table('judges', 'craft-judges', judge, [SIGN], isOn(game) ? CRAFT_FAIR_CROWD : []),
    ...STALLHOLDERS.map((who) => table(who, `${who}-stall`, () => offerOf(game, who))),
  ];
}

function greet(game: Writer, person: PersonId): void {
  game.edit(slice).greeted.push(person);
  playScene(game, {
    key: `craftFair.talk.${person}.${dateOf(today(game)).year % 2 ? 'odd' : 'even'}`,
    person,
    pages: 'g',
  });
}

/** Sets up the hall on the morning of the fair, for which any rest stops. */
export function openCraftFair(game: Writer): (Notice & { urgent: boolean })[] {
  if (!isCraftFairDay(today(game))) return [];
  Object.assign(game.edit(slice), slice.start, { draw: stream(game.seed, 'craftFair', today(game)).int(0, DRAWS) });
  return [{ tone: 'good', text: MARK, urgent: true }];
}

export const craftFair: Feature = {
  slices: [slice],
  handlers: [...minding, ...judging, buying],
  views: [show(stallView, stallOf), show(craftJudgingView, judgingOf)],
  listeners: [on(activityEnded, (game, activity) => activity === 'craft-judging' && awardPrize(game))],
  provisions: [
    provide(calendarMarks, () => [(day) => (isCraftFairDay(day) ? { text: MARK, routine: false } : null)]),
    provide(seasonalWindows, () => [
      {
        text: message('window.craftFair'),
        opens: dayOfYear('reaping', 1),
        closes: CRAFT_FAIR_DAY - 1,
        matters: (game: Reader) => PRODUCTS.every(({ item }) => ownedCount(game, item) === 0),
      },
    ]),
    provide(things, hall),
    provide(summons, (game) =>
      (isOn(game) ? PERSON_IDS : []).map((person) => {
        const { facing, ...tile } = CRAFT_FAIRGOERS[person];
        return { person, place: 'grange-hall' as const, tile, facing };
      }),
    ),
    provide(scenesDue, (game) =>
      (isOn(game) ? PERSON_IDS : [])
        .filter((person) => !game.read(slice).greeted.includes(person))
        .map((person) => ({ person, play: (writer: Writer) => greet(writer, person) })),
    ),
  ],
  faults: (game) => [
    activityOf(game) !== 'craft-judging' && !!awaited(game) && 'a piece is being judged with nobody at the table',
  ],
};
