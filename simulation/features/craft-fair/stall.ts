import { mindStall, nextCustomer, showWare, type StallView } from '#shared/contracts/craft-fair.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { dateOf } from '#shared/domain/calendar.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message } from '#shared/protocol/message.ts';
import { CUSTOMERS, DELIGHT, WISHES, type Customer } from '../../content/craft-fair.ts';
import { productCents, productOf } from '../../content/products.ts';
import { handle, refuse, stream, type Reader } from '../../kernel/index.ts';
import { activityOf, during, turnTo } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { befriend } from '../friendship/index.ts';
import { bagOf, describeStack, stackAt, takeFrom, type Stack } from '../inventory/index.ts';
import { listCentsOf } from '../market/index.ts';
import { moveMoney } from '../wallet/index.ts';
import { cannotUse, slice } from './state.ts';

const MINUTES_A_SALE = 15;

const isWare = (stack: Stack | null): stack is Stack =>
  !!stack && (stack.item === 'honey-jar' || !!productOf(stack.item)) && productCents(stack) > 0;

const isBare = (game: Reader): boolean => !bagOf(game).some(isWare);

/** Whoever is at the table, and then those behind them. */
function queueOf(game: Reader): Customer[] {
  const dice = stream(game.read(slice).draw, 'queue');
  return CUSTOMERS.map((person) => ({ person, place: dice.next() }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ person }) => person)
    .slice(game.read(slice).gone);
}

/** People come to a table for what they can see on it, and for something else each year if they can. */
function wishOf(game: Reader, person: Customer): readonly [id: string, items: readonly ItemId[]] {
  const all = Object.entries<readonly ItemId[]>(WISHES[person]);
  const first = (dateOf(today(game)).year - 1) % all.length;
  const wishes = [...all.slice(first), ...all.slice(0, first)];
  const wares = bagOf(game).filter(isWare);
  return wishes.find(([, items]) => wares.some(({ item }) => items.includes(item))) ?? wishes[0]!;
}

const saleTo = (game: Reader, person: Customer | undefined) =>
  game.read(slice).sales.find((sale) => sale.person === person);

function customerView(game: Reader, person: Customer): StallView['customer'] {
  const sale = saleTo(game, person);
  if (!sale) {
    const says = message(`craftFair.wish.${person}.${wishOf(game, person)[0]}`);
    return { person, says, expression: 'plain', served: false };
  }
  return sale.wish
    ? { person, says: message(`craftFair.found.${person}.${sale.wish}`), expression: 'glad', served: true }
    : { person, says: message(`craftFair.polite.${person}`), expression: 'worried', served: true };
}

const takenCents = (game: Reader): number => sumOf(game.read(slice).sales, ({ cents }) => cents);

export function stallOf(game: Reader): StallView | null {
  if (activityOf(game) !== 'stall') return null;
  const [person, ...waiting] = queueOf(game);
  const next = waiting.length === 0 ? 'last' : saleTo(game, person) ? 'next' : 'pass';
  return {
    customer: person ? customerView(game, person) : null,
    waiting,
    wares: bagOf(game).flatMap((stack, slot) =>
      isWare(stack)
        ? {
            stack: describeStack(game, stack),
            cents: listCentsOf(game, stack),
            show: game.offer(showWare({ slot }), message('craftFair.offer.show')),
          }
        : [],
    ),
    next: game.offer(nextCustomer({}), message(`craftFair.offer.${next}`)),
    sales: game.read(slice).sales.map(({ item, tint, wish, ...sale }) => ({
      ...sale,
      look: { item, ...(tint !== undefined && { tint }) },
      delighted: !!wish,
    })),
    takenCents: takenCents(game),
  };
}

const nobodyLeft = (game: Reader) => queueOf(game).length === 0 && message('craftFair.refusal.everyoneCame');

export const minding = [
  handle(mindStall, {
    check: (game) => ({
      refusals: [
        cannotUse(game, 'keeper') ?? (nobodyLeft(game) || (isBare(game) && message('craftFair.refusal.bare'))),
      ],
    }),
    apply: (game) => turnTo(game, 'stall'),
  }),
  handle(showWare, {
    check(game, { slot }) {
      const away = during('stall')(game);
      if (away || !isWare(stackAt(game, slot))) return refuse(away ?? message('refusal.nothingThere'));
      return {
        cost: { minutes: MINUTES_A_SALE },
        refusals: [nobodyLeft(game) || (saleTo(game, queueOf(game)[0]) && message('craftFair.refusal.served'))],
      };
    },
    apply(game, { slot }) {
      const stack = stackAt(game, slot)!;
      const { item } = stack;
      const person = queueOf(game)[0]!;
      const [wish, items] = wishOf(game, person);
      const found = items.includes(item);
      const each = listCentsOf(game, stack);
      const count = found ? Math.max(1, Math.min(stack.count, Math.floor(DELIGHT.purseCents / each))) : 1;
      const cents = Math.round((count * each * (100 + (found ? DELIGHT.percent : 0))) / 100);
      const { name, look } = describeStack(game, takeFrom(game, slot, count));
      const tint = look.tint !== undefined && { tint: look.tint };
      game.edit(slice).sales.push({ person, item, ...tint, count, cents, wish: found ? wish : null });
      moveMoney(game, cents, stack.honey ? 'honey' : 'crafts', message('ledger.counted', { what: name, count }));
      if (!stack.honey) recordDeed(game, 'soldCraft', { tags: [item], count });
      if (found) befriend(game, person, DELIGHT.friendship);
    },
  }),
  handle(nextCustomer, {
    check: (game) => ({ refusals: [during('stall')(game) ?? nobodyLeft(game)] }),
    apply(game) {
      game.edit(slice).gone += 1;
      if (!nobodyLeft(game) && !isBare(game)) return;
      const text = message('craftFair.takings', { cents: takenCents(game), waiting: queueOf(game).length });
      game.emit(noticed, { tone: 'good', text });
      turnTo(game, null);
    },
  }),
];
