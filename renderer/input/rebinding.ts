import { type Bindings, DEFAULTS, type Device, type Intent, INTENTS, isControl, isIntent } from './bindings.ts';
import { areLiveTogether } from './together.ts';

/** The player's choices for one device, as the settings hold them. */
export type Overrides = Record<string, string[]>;

export interface Proposal {
  /** The choices with the control bound, and taken from every intent in `conflicts`. */
  overrides: Overrides;
  /** The intents that had the control and can be heard at the same time. Each gets the replaced control if it may. */
  conflicts: Intent[];
  /** The key of the message that says why it cannot be done. `overrides` is then unchanged. */
  refusal?: 'controls.refusal.reserved' | 'controls.refusal.essential' | 'controls.refusal.held';
  /** The intent that would have been left with nothing. */
  stranded?: Intent;
}

const CORE: Intent[] = ['up', 'down', 'left', 'right', 'use', 'advance', 'back'];
const AIMS: Intent[] = ['aimUp', 'aimDown', 'aimLeft', 'aimRight'];
const ESSENTIAL: Record<Device, Intent[]> = {
  keys: [...CORE, ...AIMS, 'confirm'],
  pad: [...CORE, ...AIMS, 'actions'],
};
/** These are held down, which a wheel cannot be. */
const HELD = new Set<Intent>([...AIMS, 'up', 'down', 'left', 'right', 'run', 'use', 'work']);

const TWINS: Partial<Record<Intent, Intent[]>> = { use: ['advance', 'lift'], work: ['smoke'], smoke: ['work'] };

const has = (bindings: Bindings, intent: Intent, control: string): boolean => !!bindings[intent]?.includes(control);

/** The screens are built for the pairs that share a control to begin with, such as `use` and `advance`. */
const sharesByDesign = (device: Device, one: Intent, other: Intent): boolean =>
  !!DEFAULTS[device][one]?.some((control) => has(DEFAULTS[device], other, control));

const rivals = (device: Device, bindings: Bindings, intent: Intent, control: string): Intent[] =>
  INTENTS.filter(
    (other) =>
      other !== intent &&
      has(bindings, other, control) &&
      areLiveTogether(intent, other) &&
      !sharesByDesign(device, intent, other),
  );

const suits = (intent: Intent, control: string): boolean => !(HELD.has(intent) && control.startsWith('Wheel'));

/** The controls in force. Choices that are unknown, that clash, or that would strand the player are ignored. */
export function resolve(device: Device, overrides: Overrides): Bindings {
  const chosen = new Map<Intent, string[]>();
  for (const [intent, controls] of Object.entries(overrides)) {
    if (!isIntent(intent)) continue;
    const known = [...new Set(controls)].filter((control) => isControl(device, control) && suits(intent, control));
    if (known.length > 0 || (controls.length === 0 && !ESSENTIAL[device].includes(intent))) chosen.set(intent, known);
  }
  for (;;) {
    const bindings: Bindings = { ...DEFAULTS[device], ...Object.fromEntries(chosen) };
    const clash = [...chosen].findLast(([intent, controls]) =>
      controls.some((control) => rivals(device, bindings, intent, control).length > 0),
    );
    if (!clash) return bindings;
    chosen.delete(clash[0]);
  }
}

function overridesOf(device: Device, bindings: Bindings): Overrides {
  const changed = INTENTS.filter((intent) => String(bindings[intent] ?? '') !== String(DEFAULTS[device][intent] ?? ''));
  return Object.fromEntries(changed.map((intent) => [intent, [...(bindings[intent] ?? [])]]));
}

/** What would come of putting a control in one of an intent's places, or of emptying the place. It changes nothing. */
export function proposeBinding(
  device: Device,
  overrides: Overrides,
  intent: Intent,
  control: string | undefined,
  place = 0,
): Proposal {
  if (control && !isControl(device, control)) return { overrides, conflicts: [], refusal: 'controls.refusal.reserved' };
  if (control && !suits(intent, control)) return { overrides, conflicts: [], refusal: 'controls.refusal.held' };
  const bindings = resolve(device, overrides);
  const before = bindings[intent] ?? [];
  const replaced = before[place];
  const conflicts = control ? rivals(device, bindings, intent, control) : [];
  bindings[intent] = [...new Set(before.toSpliced(place, 1, ...(control ? [control] : [])))];
  // Those that went with it by design, as `advance` does with `use`, follow it, so that the old control comes free.
  for (const twin of TWINS[intent] ?? []) {
    if (!control || !replaced || !has(bindings, twin, replaced)) continue;
    const others = rivals(device, bindings, twin, control);
    conflicts.push(...others.filter((other) => !conflicts.includes(other)));
    bindings[twin] = [...new Set(bindings[twin]!.map((old) => (old === replaced ? control : old)))];
  }
  for (const other of conflicts) {
    const isFree = replaced && suits(other, replaced) && rivals(device, bindings, other, replaced).length === 0;
    bindings[other] = [
      ...new Set(bindings[other]!.flatMap((old) => (old === control ? (isFree ? replaced : []) : old))),
    ];
  }
  const stranded = ESSENTIAL[device].find((one) => !bindings[one]?.length);
  if (stranded) return { overrides, conflicts, refusal: 'controls.refusal.essential', stranded };
  return { overrides: overridesOf(device, bindings), conflicts };
}
