import type { Goods, HoneyWanted } from '#shared/contracts/quests.ts';
import { HONEY_GRADES } from '#shared/domain/items.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { colourOf, isSyrupy, JAR_GRAMS, kindOf, measure, varietalOf, type Blend } from '../../content/honey.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { bagOf, countOf, replaceStack, takeFrom, type Stack } from '../inventory/index.ts';
import { balanceCents, moveMoney } from '../wallet/index.ts';

type Things = Exclude<Goods, { cents: number }>;

const rankOf = (blend: Blend): number => HONEY_GRADES.indexOf(measure(blend).grade);

function suits(blend: Blend, { grade = 'economy', varietal, colour }: HoneyWanted, tested: boolean): boolean {
  const shade = Math.round(colourOf(blend));
  return (
    !isSyrupy(blend) &&
    (!varietal || (varietal === 'any' ? !!varietalOf(blend) : kindOf(blend) === varietal)) &&
    (!colour || (shade >= colour[0] && shade <= colour[1])) &&
    (!tested || rankOf(blend) <= HONEY_GRADES.indexOf(grade))
  );
}

/** How much a stack would put towards the goods: in grams if they are weighed, and otherwise in pieces. */
function shareOf({ item, count, grams = 0, honey }: Stack, goods: Things, tested: boolean): number {
  if ('waxGrams' in goods) return item === 'beeswax' ? grams : 0;
  if ('item' in goods) return item === goods.item ? count : 0;
  if ('anyOf' in goods) return goods.anyOf.includes(item) ? count : 0;
  if (!honey || !suits(honey.blend, goods, tested)) return 0;
  if ('jars' in goods) return item === 'honey-jar' ? count : 0;
  return item === 'honey-jar' ? count * JAR_GRAMS : grams;
}

function amountOf(goods: Things): number {
  if ('waxGrams' in goods) return goods.waxGrams;
  if ('pounds' in goods) return goods.pounds * JAR_GRAMS;
  return 'jars' in goods ? goods.jars : goods.count;
}

const inBag = (game: Reader, goods: Things, tested: boolean): number =>
  sumOf(bagOf(game), (stack) => (stack ? shareOf(stack, goods, tested) : 0));

/** As far as the player can tell. Without a refractometer, any honey might be dry enough. */
export function goodsInHand(game: Reader, goods: Goods): { have: number; need: number } {
  if ('cents' in goods) return { have: Number(balanceCents(game) >= goods.cents), need: 1 };
  const unit = 'pounds' in goods ? JAR_GRAMS : 'waxGrams' in goods ? goods.waxGrams : 1;
  const have = Math.min(amountOf(goods), inBag(game, goods, countOf(game, 'refractometer') > 0));
  return { have: Math.floor(have / unit), need: amountOf(goods) / unit };
}

export function seemsToHave(game: Reader, goods: Goods): boolean {
  const { have, need } = goodsInHand(game, goods);
  return have >= need;
}

export function nameOfGoods(goods: Goods): Message {
  if ('cents' in goods) return message('goods.money', goods);
  if ('waxGrams' in goods) return message('goods.wax', goods);
  if ('item' in goods) return message('goods.item', { item: message(`item.${goods.item}`), count: goods.count });
  if ('anyOf' in goods) return message('goods.any', { count: goods.count });
  return 'jars' in goods
    ? message('goods.jars', { jars: goods.jars })
    : message('goods.honey', { grams: amountOf(goods) });
}

/** The plainest honey that will do goes first. */
const worthOf = ({ item, honey }: Stack): number =>
  honey ? (item === 'honey-jar' ? 8 : 0) + (varietalOf(honey.blend) ? 4 : 0) - rankOf(honey.blend) : 0;

/** Takes nothing, and says so, if the honey proves too wet once it is tested. */
export function handOver(game: Writer, goods: Goods, memo: Message): boolean {
  if ('cents' in goods) {
    moveMoney(game, -goods.cents, 'otherCosts', memo);
    return true;
  }
  let left = amountOf(goods);
  if (inBag(game, goods, true) < left) return false;
  const lots = bagOf(game).flatMap((stack, slot) => (stack ? { stack, slot } : []));
  for (const { stack, slot } of lots.toSorted((a, b) => worthOf(a.stack) - worthOf(b.stack))) {
    const share = shareOf(stack, goods, true);
    const taken = Math.min(left, share);
    if (taken === 0) continue;
    if (stack.grams === undefined) takeFrom(game, slot, Math.ceil((taken * stack.count) / share));
    else replaceStack(game, slot, taken < stack.grams ? { ...stack, grams: stack.grams - taken } : null);
    left -= taken;
  }
  return true;
}
