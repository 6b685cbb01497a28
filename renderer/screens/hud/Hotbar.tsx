import { holdSlot, HOTBAR_SLOTS, inventoryView } from '#shared/contracts/inventory.ts';
import { send, useView } from '../../client/index.ts';
import { keyLabel, SLOT_INTENTS, useIntent } from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, ItemIcon, Panel } from '../../ui/index.ts';
import { slotLabel, StackCard } from '../inventory/StackCard.tsx';

export function Hotbar() {
  const { slots = [], held = 0 } = useView(inventoryView) ?? {};
  const hold = (slot: number) => send(holdSlot({ slot: (slot + HOTBAR_SLOTS) % HOTBAR_SLOTS }));
  useIntent('previous', () => hold(held - 1));
  useIntent('next', () => hold(held + 1));
  const name = slots[held] && t(slots[held].name);
  return (
    <Panel kind="box" className="hud-hotbar" data-about="explain.hotbar" role="group" aria-label={t('hud.hotbar')}>
      {name && (
        <span key={`${held} ${name}`} className="hud-held ui-outlined ui-timed">
          {name}
        </span>
      )}
      {SLOT_INTENTS.map((intent, slot) => {
        const stack = slots[slot] ?? null;
        return (
          <Button
            key={intent}
            tone="bare"
            className={`ui-cell ${slot === held ? 'ui-cell-held' : ''}`}
            intent={intent}
            preventFocusOnPress
            aria-label={slotLabel(slot, stack)}
            aria-pressed={slot === held}
            tip={stack && <StackCard stack={stack} />}
            onPress={() => hold(slot)}
          >
            {stack && <ItemIcon look={stack.look} count={stack.count} />}
            <span className="ui-cell-key ui-small ui-outlined">{keyLabel(intent)}</span>
          </Button>
        );
      })}
    </Panel>
  );
}
