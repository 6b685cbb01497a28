import type { StackView } from '#shared/contracts/inventory.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { isSyrupy, measure, nameOf, shadeOf } from '../../content/honey.ts';
import type { Reader } from '../../kernel/index.ts';
import { countOf } from './bag.ts';
import type { Stack } from './stack.ts';

/** A stack as the player knows it. Only a refractometer tells them a honey's grade. */
export function describeStack(game: Reader, { item, count, grams, honey, bees }: Stack): StackView {
  const about: Message[] = [message(`item.${item}.about`)];
  if (bees) about.push(message('lot.stock', { stock: message(`stock.${bees.stock}`) }));
  if (grams !== undefined) about.push(message('lot.weight', { grams }));
  if (!honey) return { look: { item }, count, name: message(`item.${item}`), about };

  const measured = countOf(game, 'refractometer') > 0 ? measure(honey.blend) : null;
  about.push(message('lot.extracted', { day: honey.day }));
  if (isSyrupy(honey.blend)) about.push(message('lot.syrup'));
  else if (!measured) about.push(message('lot.ungraded'));
  else
    about.push(
      message('lot.measured', { moisture: measured.moisturePercent, grade: message(`grade.${measured.grade}`) }),
    );
  return {
    look: { item, shade: shadeOf(honey.blend), ...(measured && { grade: measured.grade }) },
    count,
    name: message(`lot.${item}`, { honey: nameOf(honey.blend) }),
    about,
  };
}
