import type { Bindings, Intent } from './bindings.ts';

/**
 * The buttons that an intent may borrow when the screen has no other use for them, best first. An intent has few, so
 * that it is found in the same place from screen to screen. Those that destroy something borrow none.
 */
const SPARES: [Intent, ...string[]][] = [
  ['confirm', 'PadY', 'PadX', 'PadSelect'],
  ['lookAround', 'PadRS'],
  ['flip', 'PadY', 'PadRT', 'PadSelect'],
  ['fewer', 'PadLB', 'PadX'],
  ['more', 'PadRB', 'PadY'],
  ['tray', 'PadSelect'],
  ['fill', 'PadY', 'PadRT'],
  ['batch', 'PadX', 'PadRT', 'PadSelect'],
  ['take', 'PadRT'],
  ['harvest', 'PadLB'],
  ['notes', 'PadRB', 'PadSelect'],
  ['cutaway', 'PadY'],
  ['rotate', 'PadX'],
  ['feed', 'PadY', 'PadSelect'],
  ['split', 'PadRB'],
  ['eat', 'PadX'],
  ['people', 'PadSelect'],
  ['rename', 'PadSelect'],
];

/** Deals the buttons that none of the live intents has to those that have none. */
export function deal(live: ReadonlySet<Intent>, pad: Bindings): Bindings {
  const taken = new Set(
    [...live, 'actions' as const, 'tour' as const, 'use' as const, 'back' as const].flatMap(
      (intent) => pad[intent] ?? [],
    ),
  );
  const dealt: Bindings = {};
  for (const [intent, ...spares] of SPARES) {
    const free = spares.find((control) => !taken.has(control));
    if (!free || !live.has(intent) || pad[intent]?.length) continue;
    taken.add(free);
    dealt[intent] = [free];
  }
  return dealt;
}
