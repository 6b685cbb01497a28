import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import {
  captureControl,
  controlLabel,
  type Device,
  type Intent,
  intentLabel,
  type Proposal,
  proposeBinding,
} from '../../input/index.ts';
import { resolve } from '../../input/rebinding.ts';
import { changeSettings, useSettings } from '../../settings/index.ts';
import { formatList, t } from '../../text/index.ts';
import { Button, ControlCap, Modal, Sign, toast } from '../../ui/index.ts';

/** Any pad button may be wanted, so none can cancel. Waiting does. */
const SECONDS_TO_PRESS = 10;

/** One of the places in which an intent keeps a control. */
export interface Slot {
  device: Device;
  intent: Intent;
  place: number;
  control: string | undefined;
}

interface Props {
  slot: Slot;
  onClose: () => void;
}

interface Clash {
  control: string;
  proposal: Proposal;
}

const propose = ({ device, intent, place }: Slot, control: string | undefined): Proposal =>
  proposeBinding(device, useSettings.getState()[device], intent, control, place);

const refusalOf = ({ refusal, stranded }: Proposal): string | undefined =>
  refusal && t(refusal, { intent: stranded ? intentLabel(stranded) : '' });

function accept({ device, intent }: Slot, { overrides }: Proposal, saying: string, control: string): void {
  changeSettings({ [device]: overrides });
  toast({ tone: 'info', text: t(saying, { action: intentLabel(intent), control: controlLabel(control) }) });
}

export function clear(slot: Slot): void {
  const proposal = propose(slot, undefined);
  const refusal = refusalOf(proposal);
  if (refusal) toast({ tone: 'warning', text: refusal });
  else if (slot.control) accept(slot, proposal, 'settings.bind.cleared', slot.control);
}

function Conflict({ slot, control, proposal, onClose }: Props & Clash) {
  const after = resolve(slot.device, proposal.overrides);
  const swaps = proposal.conflicts.some((other) => slot.control && after[other]?.includes(slot.control));
  const others = formatList(proposal.conflicts.map(intentLabel));
  return (
    <>
      <p>{t('settings.conflict.explain', { control: controlLabel(control), others })}</p>
      <ul className="ui-panel ui-paper">
        {[slot.intent, ...proposal.conflicts].map((intent) => (
          <li key={intent} className="settings-action">
            <span>{intentLabel(intent)}</span>
            <span className="settings-slots">
              {after[intent]?.length
                ? after[intent].map((each) => <ControlCap key={each} control={each} />)
                : t('settings.bind.none')}
            </span>
          </li>
        ))}
      </ul>
      <div className="ui-row">
        <Button onPress={onClose}>{t('ui.cancel')}</Button>
        <Button
          autoFocus
          tone="honey"
          onPress={() => {
            accept(slot, proposal, 'settings.bind.done', control);
            onClose();
          }}
        >
          {t(swaps ? 'settings.conflict.swap' : 'settings.conflict.take')}
        </Button>
      </div>
    </>
  );
}

function Capture({ slot, onClash, onClose }: Props & { onClash: (clash: Clash) => void }) {
  const [seconds, setSeconds] = useState(SECONDS_TO_PRESS);
  // A new object each time, so that the same refusal twice still listens again.
  const [refused, setRefused] = useState<{ reason: string }>();

  const hear = useEffectEvent((control: string | undefined) => {
    if (!control || control === slot.control || (control === 'Escape' && slot.intent !== 'back')) return onClose();
    const proposal = propose(slot, control);
    const reason = refusalOf(proposal);
    if (reason) {
      setSeconds(SECONDS_TO_PRESS);
      return setRefused({ reason });
    }
    if (proposal.conflicts.length > 0) return onClash({ control, proposal });
    accept(slot, proposal, 'settings.bind.done', control);
    onClose();
  });
  useLayoutEffect(() => captureControl(slot.device, (control) => hear(control)), [slot.device, refused]);

  const count = useEffectEvent(() => (seconds > 1 ? setSeconds(seconds - 1) : onClose()));
  useEffect(() => {
    const timer = setInterval(() => count(), 1000);
    return () => clearInterval(timer);
  }, []);

  return (
    <>
      <p>{t(`settings.bind.press.${slot.device}`)}</p>
      {refused && (
        <p role="alert">
          <Sign name="warning" />
          {refused.reason}
        </p>
      )}
      <p className="ui-small ui-soft">{t('settings.bind.waiting', { seconds })}</p>
      <div className="ui-row">
        <Button onPress={onClose}>{t('ui.cancel')}</Button>
        {slot.control && (
          <Button
            onPress={() => {
              clear(slot);
              onClose();
            }}
          >
            {t('settings.bind.clear')}
          </Button>
        )}
      </div>
    </>
  );
}

/** Waits for a control for the slot, and asks before taking one that is in use. */
export function Rebind(props: Props) {
  const [clash, setClash] = useState<Clash>();
  // One dialog serves both steps, so that the focus finds its way back to the slot.
  return (
    <Modal
      title={clash ? t('settings.conflict.title') : intentLabel(props.slot.intent)}
      role={clash ? 'alertdialog' : 'dialog'}
      className="settings-asking"
      onClose={props.onClose}
    >
      {clash ? <Conflict {...props} {...clash} /> : <Capture {...props} onClash={setClash} />}
    </Modal>
  );
}
