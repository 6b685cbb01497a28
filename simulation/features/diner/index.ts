import { z } from 'zod';
import {
  buyLunch,
  dinerView,
  eatLunch,
  lunchView,
  openDiner,
  orderMeal,
  served,
  type DishView,
} from '#shared/contracts/diner.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { LAST_MINUTE } from '#shared/domain/calendar.ts';
import { MEAL_IDS } from '#shared/domain/meals.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { MEALS, SACK_LUNCH } from '../../content/meals.ts';
import { defineSlice, handle, provide, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityOf, during, free, turnTo } from '../activity/index.ts';
import { describeBuff, grantBuff } from '../buffs/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { changeEnergy, energyLeft, MAX_ENERGY } from '../energy/index.ts';
import { carrying, countOf, give, noRoomFor, take } from '../inventory/index.ts';
import { cannotMeet, dealings, offersWith } from '../people/index.ts';
import { scenery, things } from '../world/index.ts';

const FULL_MINUTES = 4 * 60;
const LUNCH = { item: 'sack-lunch', count: 1 } as const;

const slice = defineSlice('diner', z.object({ ateOn: z.int(), fullUntilMinute: z.int() }), {
  ateOn: -1,
  fullUntilMinute: 0,
});

function stillFull(game: Reader): Message | false {
  const { ateOn, fullUntilMinute: minute } = game.read(slice);
  if (ateOn !== today(game) || minuteNow(game) >= minute) return false;
  return minute >= LAST_MINUTE ? message('refusal.fullTonight') : message('refusal.full', { minute });
}

/** Gives the energy that was really gained. */
function eat(game: Writer, energy: number): number {
  const before = energyLeft(game);
  Object.assign(game.edit(slice), { ateOn: today(game), fullUntilMinute: minuteNow(game) + FULL_MINUTES });
  changeEnergy(game, energy);
  return energyLeft(game) - before;
}

function greeting(game: Reader): Message {
  if (stillFull(game)) return message('diner.greeting.full');
  if (energyLeft(game) < MAX_ENERGY / 3) return message('diner.greeting.tired');
  const hour = minuteNow(game) / 60;
  return message(`diner.greeting.${hour < 11 ? 'morning' : hour < 16 ? 'noon' : 'evening'}`);
}

const dishes = (game: Reader): DishView[] => [
  ...MEAL_IDS.map((meal) => ({
    id: meal,
    name: message(`meal.${meal}`),
    about: message(`meal.${meal}.about`),
    energy: MEALS[meal].energy,
    buff: describeBuff(MEALS[meal].buff),
    order: game.offer(orderMeal({ meal }), message('offer.orderMeal')),
  })),
  {
    id: 'lunch',
    name: message('item.sack-lunch'),
    about: message('item.sack-lunch.about'),
    energy: SACK_LUNCH.energy,
    buff: null,
    order: game.offer(buyLunch({}), message('offer.buyLunch')),
  },
];

export const diner: Feature = {
  slices: [slice],
  provisions: [
    provide(dealings, (game) => [
      { person: 'agnes' as const, offer: () => game.offer(openDiner({}), message('offer.openDiner')) },
    ]),
    provide(things, (game) => [scenery('diner', 'diner-counter', () => offersWith(game, 'agnes'))]),
  ],
  views: [
    show(dinerView, (game) =>
      activityOf(game) === 'diner' ? { greeting: greeting(game), dishes: dishes(game) } : null,
    ),
    show(lunchView, (game) =>
      countOf(game, LUNCH.item) > 0 ? game.offer(eatLunch({}), message('offer.eatLunch')) : null,
    ),
  ],
  handlers: [
    handle(openDiner, {
      check: (game) => ({ refusals: [cannotMeet(game, 'agnes')] }),
      apply: (game) => turnTo(game, 'diner'),
    }),
    handle(orderMeal, {
      check: (game, { meal }) => ({
        cost: { cents: MEALS[meal].cents, minutes: 30, ledger: 'meals', memo: message(`meal.${meal}`) },
        refusals: [during('diner')(game), stillFull(game)],
      }),
      apply(game, { meal }) {
        grantBuff(game, MEALS[meal].buff);
        game.emit(served, { dish: meal, energy: eat(game, MEALS[meal].energy) });
      },
    }),
    handle(buyLunch, {
      check: (game) => ({
        cost: { cents: SACK_LUNCH.cents, ledger: 'meals', memo: message('item.sack-lunch') },
        refusals: [during('diner')(game), noRoomFor(game, LUNCH)],
      }),
      apply(game) {
        give(game, LUNCH);
        game.emit(served, { dish: 'lunch', energy: 0 });
      },
    }),
    handle(eatLunch, {
      check: (game) => ({
        cost: { minutes: 10 },
        refusals: [
          free(game),
          carrying(LUNCH.item)(game),
          stillFull(game) || (energyLeft(game) === MAX_ENERGY && message('refusal.notHungry')),
        ],
      }),
      apply(game) {
        take(game, LUNCH.item, 1);
        const energy = eat(game, SACK_LUNCH.energy);
        game.emit(noticed, { tone: 'good', text: message('diner.ateLunch', { energy }), icon: { item: LUNCH.item } });
      },
    }),
  ],
};
