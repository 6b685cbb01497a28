import './condition.css';
import type { CSSProperties } from 'react';
import type { ItemLook } from '#shared/domain/items.ts';
import { Honeyed } from './Honeyed.tsx';
import { spriteUrl } from './sprites.ts';

/** Honey shows through these. Comb wears a drop of what it holds. */
const VESSELS = new Set(['honey-jar', 'honey-bucket']);

export function ItemIcon({
  look: { item, tint, grade, quality, spoiled, wear },
  count,
}: {
  look: ItemLook;
  count?: number;
}) {
  return (
    <span className="ui-item" data-item={item} aria-hidden>
      <img src={spriteUrl(`icons/${item}`)} alt="" />
      {spoiled && <img className="ui-item-grade" src={spriteUrl(`field-notes/${spoiled}`)} alt="" />}
      {tint !== undefined &&
        (VESSELS.has(item) ? (
          <Honeyed picture={`honey/${item}`} tint={tint} className="ui-item-grade" />
        ) : (
          <Honeyed picture="honey/drop" tint={tint} className="ui-item-drop" />
        ))}
      {grade && <img className="ui-item-grade" src={spriteUrl(`icons/grade-${grade}`)} alt="" />}
      {wear && (
        <span
          className="ui-item-wear"
          data-costly={wear.stage > 1 || undefined}
          style={{ '--left': `${wear.condition}%` } as CSSProperties}
        />
      )}
      {quality && quality !== 'rustic' && (
        <img className="ui-item-grade" src={spriteUrl(`icons/quality-${quality}`)} alt="" />
      )}
      {count !== undefined && count > 1 && <span className="ui-item-count ui-outlined">{count}</span>}
    </span>
  );
}
