import { useEffect, useRef, useState } from 'react';
import {
  controlLabel,
  type Device,
  type Intent,
  intentLabel,
  keyLabel,
  rebindable,
  useControls,
  useIntent,
} from '../../input/index.ts';
import { t } from '../../text/index.ts';
import { Button, ControlCap } from '../../ui/index.ts';
import { Choice } from './Choice.tsx';
import { clear, Rebind, type Slot } from './Rebind.tsx';
import { Row } from './Row.tsx';

const DEVICES: Device[] = ['keys', 'pad'];
const LEAST_PLACES = 2;

function SlotButton({ slot, onPress }: { slot: Slot; onPress: () => void }) {
  const { intent, control, place } = slot;
  const [focused, setFocused] = useState(false);
  useIntent('remove', () => clear(slot), { enabled: focused && control !== undefined });
  const words = { action: intentLabel(intent), control: control ? controlLabel(control) : t('settings.bind.none') };
  return (
    <Button
      tone="bare"
      className="settings-slot"
      aria-label={t(place === 0 ? 'settings.bind.slot' : 'settings.bind.secondSlot', words)}
      onFocusChange={setFocused}
      onPress={onPress}
    >
      {control && <ControlCap control={control} />}
    </Button>
  );
}

function Action({ device, intent, onPick }: { device: Device; intent: Intent; onPick: (slot: Slot) => void }) {
  const controls = useControls((all) => all[device][intent]) ?? [];
  const slots = Array.from({ length: Math.max(LEAST_PLACES, controls.length) }, (_, place) => ({
    device,
    intent,
    place,
    control: controls[place],
  }));
  return (
    <li className="settings-action">
      <span>{intentLabel(intent)}</span>
      <span className="settings-slots">
        {slots.map((slot) => (
          <SlotButton key={slot.place} slot={slot} onPress={() => onPick(slot)} />
        ))}
      </span>
    </li>
  );
}

export function Bindings() {
  const [device, setDevice] = useState<Device>(() => (useControls.getState().lastUsed === 'pad' ? 'pad' : 'keys'));
  const [slot, setSlot] = useState<Slot>();
  const picked = useRef<Element>(null);
  // Left alone, the menu may give the focus to its first control before the dialog has given it back.
  useEffect(() => {
    if (!slot && picked.current instanceof HTMLElement) picked.current.focus();
  }, [slot]);
  function pick(chosen: Slot): void {
    picked.current = document.activeElement;
    setSlot(chosen);
  }
  const removeKey = useControls(() => keyLabel('remove'));
  return (
    <>
      <Row
        picture="pause/emblem-controls"
        name={t('settings.device')}
        help={t(`settings.device.${device}.help`, { key: removeKey })}
      >
        {(labelled) => (
          <Choice
            {...labelled}
            options={DEVICES}
            chosen={device}
            nameOf={(option) => t(`settings.device.${option}`)}
            onChange={setDevice}
          />
        )}
      </Row>
      {rebindable(device).map(({ title, intents }) => (
        <section key={title} className="settings-group">
          <h3 className="ui-panel ui-plaque">{t(title)}</h3>
          <ul>
            {intents.map((intent) => (
              <Action key={intent} device={device} intent={intent} onPick={pick} />
            ))}
          </ul>
        </section>
      ))}
      {slot && <Rebind slot={slot} onClose={() => setSlot(undefined)} />}
    </>
  );
}
