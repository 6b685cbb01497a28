import './chest.css';
import { useState } from 'react';
import { leave } from '#shared/contracts/activity.ts';
import { chestView, sendAcross, type ChestView } from '#shared/contracts/chest.ts';
import { CHEST_SLOTS, INVENTORY_SLOTS, moveStack } from '#shared/contracts/inventory.ts';
import { CHEST_GRID, LEAN_TO_GRID, SATCHEL_GRID } from '#shared/domain/storage-art.ts';
import type { Screen } from '../../app/screen.ts';
import { send, useView } from '../../client/index.ts';
import { keyLabel, SLOT_INTENTS, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { at, Backdrop, Button, ItemIcon, KeyCap, Layer, OfferButton, Panel } from '../../ui/index.ts';
import { slotLabel, StackCard } from '../inventory/StackCard.tsx';
import { useDragging } from './dragging.ts';

const CHEST = { label: 'thing.chest', picture: 'books/chest', grid: CHEST_GRID, first: INVENTORY_SLOTS };
const LEAN_TO = {
  label: 'blueprint.lean-to',
  picture: 'books/lean-to',
  grid: LEAN_TO_GRID,
  first: INVENTORY_SLOTS + CHEST_SLOTS,
};
const BAG = { label: 'bag.title', grid: SATCHEL_GRID, first: 0 };

function Label({ slot, lifted }: { slot: ChestView['slots'][number]; lifted: boolean }) {
  return (
    <Panel kind="paper" className="chest-label ui-lettered" style={at(72, 38, 316)} aria-live="polite">
      {slot ? <StackCard stack={slot.stack} /> : <p className="ui-soft">{t('chest.about')}</p>}
      {slot && (
        <p className="ui-row ui-small">
          <KeyCap intent="use" /> {t(lifted ? 'bag.putDown' : slot.send.label)}
          {!lifted && (
            <>
              <KeyCap intent="useSecond" /> {t('chest.justOne')} <KeyCap intent="useThird" /> {t('chest.move')}
            </>
          )}
        </p>
      )}
    </Panel>
  );
}

function Overlay() {
  const chest = useView(chestView);
  const [looking, setLooking] = useState(0);
  const [store, setStore] = useState(CHEST);
  const other = store === CHEST ? LEAN_TO : CHEST;
  const { dragged, handlers } = useDragging((from, to) => send(moveStack({ from, to })));
  const sendOne = (slot: number) => chest?.slots[slot] && send(sendAcross({ slot, all: false }));
  useIntent('useSecond', () => sendOne(looking), { repeat: true, label: t('chest.justOne') });
  const [lifted, setLifted] = useState<number>();
  useIntent('useThird', () => setLifted(lifted === undefined && chest?.slots[looking] ? looking : undefined), {
    label: t('chest.move'),
  });
  useIntent('back', () => setLifted(undefined), { enabled: lifted !== undefined });
  const putDown = (from: number, to: number): void => {
    setLifted(undefined);
    if (from !== to) void send(moveStack({ from, to }));
  };
  if (!chest) return null;
  const inHand = lifted === undefined ? undefined : chest.slots[lifted]?.stack;
  const carried = dragged && chest.slots[dragged.from]?.stack;
  return (
    <Backdrop label={t('thing.chest')}>
      <Layer picture={store.picture} />
      <Label slot={chest.slots[dragged?.from ?? lifted ?? looking] ?? null} lifted={!!inHand} />
      <div {...handlers}>
        {[store, BAG].map(({ label, grid: { x, y, columns, rows, pitch }, first }) => (
          <div key={label} role="group" aria-label={t(label)}>
            {chest.slots.slice(first, first + columns * rows).map((held, i) => (
              <Button
                key={i}
                tone="bare"
                className={`chest-slot ${(carried ? dragged.from : lifted) === first + i ? 'chest-lifted' : ''}`}
                style={at(x + (i % columns) * pitch, y + Math.floor(i / columns) * pitch, pitch, pitch)}
                data-slot={first + i}
                data-filled={held ? '' : undefined}
                autoFocus={first + i === 0}
                aria-label={slotLabel(i, held?.stack ?? null)}
                onFocus={() => setLooking(first + i)}
                onContextMenu={() => void sendOne(first + i)}
                onPress={() => (lifted === undefined ? held && send(held.send.command) : putDown(lifted, first + i))}
              >
                {held && <ItemIcon key={held.stack.count} look={held.stack.look} count={held.stack.count} />}
                {inHand && looking === first + i && (
                  <span className="chest-in-hand">
                    <ItemIcon look={inHand.look} count={inHand.count} />
                  </span>
                )}
                {first === 0 && SLOT_INTENTS[i] && (
                  <span className="chest-key ui-small ui-outlined">{keyLabel(SLOT_INTENTS[i])}</span>
                )}
              </Button>
            ))}
          </div>
        ))}
      </div>
      {chest.slots.length > LEAN_TO.first && (
        <Button intent="next" style={at(50, 318)} onPress={() => setStore(other)}>
          {t(other.label)}
        </Button>
      )}
      <div className="ui-row" style={at(50, 353, 620)}>
        <OfferButton offer={chest.takeAll} intent="take" />
        <OfferButton offer={chest.putAll} intent="batch" tip={t('chest.putAll.tip')} />
        <OfferButton offer={chest.freeze} intent="fill" tip={t('pests.freeze.about')}>
          {t(chest.freeze.label)}
        </OfferButton>
        <Button intent="back" onPress={() => send(leave({}))}>
          {t('chest.close')}
        </Button>
      </div>
      {carried && (
        <span className="chest-carried" style={dragged.pointer}>
          <ItemIcon look={carried.look} count={carried.count} />
        </span>
      )}
    </Backdrop>
  );
}

export const screen: Screen = { Overlay };
