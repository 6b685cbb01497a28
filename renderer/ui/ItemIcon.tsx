import type { ItemLook } from '#shared/domain/items.ts';
import { spriteUrl } from './sprites.ts';

const SHADED = new Set(['honey-jar', 'honey-bucket']);
const LIGHT_AMBER = 2;

export function ItemIcon({ look: { item, shade = LIGHT_AMBER, grade }, count }: { look: ItemLook; count?: number }) {
  return (
    <span className="ui-item" aria-hidden>
      <img src={spriteUrl(SHADED.has(item) ? `icons/${item}-${shade}` : `icons/${item}`)} alt="" />
      {grade && <img className="ui-item-grade" src={spriteUrl(`icons/grade-${grade}`)} alt="" />}
      {count !== undefined && count > 1 && <span className="ui-item-count ui-outlined">{count}</span>}
    </span>
  );
}
