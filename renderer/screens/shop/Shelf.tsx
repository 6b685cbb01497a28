import { useState } from 'react';
import type { WareView } from '#shared/contracts/trade.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { t } from '../../text/index.ts';
import { at, Button, Sign, spriteUrl } from '../../ui/index.ts';
import { Ware } from './Ware.tsx';

const PLACES = 7;
const ODDMENTS = 4;

interface ShelfProps {
  shelf: WareView['shelf'];
  /** From the top. */
  row: number;
  wares: WareView[];
  chosen: ItemId | undefined;
  onChoose: (item: ItemId) => void;
}

/** A shelf with more wares than places gives up its last place to a tag that brings the rest forward. */
export function Shelf({ shelf, row, wares, chosen, onChoose }: ShelfProps) {
  const [turns, setTurns] = useState(0);
  const room = wares.length > PLACES ? PLACES - 1 : PLACES;
  const pages = Math.ceil(wares.length / room);
  const page = (turns % pages) + 1;
  const shown = wares.slice((page - 1) * room, page * room);
  const name = t(`screen.shop.shelf.${shelf}`);
  return (
    <div className="shop-shelf" role="group" aria-label={name} style={at(53, 84 + row * 64)}>
      <span className="shop-shelf-name" aria-hidden>
        {name}
      </span>
      {shown.map((ware) => (
        <Ware
          key={ware.look.item}
          ware={ware}
          isChosen={ware.look.item === chosen}
          onChoose={() => onChoose(ware.look.item)}
        />
      ))}
      {Array.from({ length: room - shown.length }, (_, i) => (
        <img key={i} className="shop-oddment" src={spriteUrl(`backdrops/oddment-${(row + i) % ODDMENTS}`)} alt="" />
      ))}
      {pages > 1 && (
        <Button
          tone="bare"
          className="ui-standing shop-more"
          aria-label={t('screen.shop.more', { page, pages })}
          onPress={() => setTurns(turns + 1)}
        >
          <Sign name="right" />
          <span className="ui-tag">{t('screen.shop.page', { page, pages })}</span>
        </Button>
      )}
    </div>
  );
}
