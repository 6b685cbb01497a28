import { PAD_AXES, PAD_BUTTONS } from './bindings.ts';

export type PadFamily = 'xbox' | 'playstation';

export interface PadState {
  held: Set<string>;
  /** Those that count as presses. A stick pushed aslant holds two ways, so that it walks, but presses only one. */
  pressed: Set<string>;
}

/** A control comes on at the first and goes off at the second, so that one held near the edge does not chatter. */
const DEAD_ZONE = { on: 0.5, off: 0.35 };
/** The sine of 22.5 degrees, which cuts the circle into eight equal ways. */
const ASLANT = 0.38;

export const familyOf = (id: string): PadFamily =>
  !/xbox/i.test(id) && /054c|playstation|dual(?:shock|sense)|^wireless controller/i.test(id) ? 'playstation' : 'xbox';

type Reading = { axes: readonly number[]; buttons: readonly { value: number; pressed: boolean }[] };

/** What all the pads together are saying. */
export function readPads(pads: readonly Reading[], before: PadState): PadState {
  const now: PadState = { held: new Set(), pressed: new Set() };
  const edge = (controls: readonly string[]): number =>
    controls.some((control) => before.held.has(control)) ? DEAD_ZONE.off : DEAD_ZONE.on;
  for (const { axes, buttons } of pads) {
    PAD_BUTTONS.forEach((control, i) => {
      const button = buttons[i];
      if (!button || (button.value || Number(button.pressed)) < edge([control])) return;
      now.held.add(control);
      now.pressed.add(control);
    });
    for (const stick of [
      [0, 1],
      [2, 3],
    ] as const) {
      const push = Math.hypot(...stick.map((axis) => axes[axis] ?? 0));
      if (push < edge(stick.flatMap((axis) => PAD_AXES[axis]))) continue;
      const ways = stick
        .map((axis) => ({ control: PAD_AXES[axis][axes[axis]! < 0 ? 0 : 1], share: Math.abs(axes[axis]!) / push }))
        .filter(({ share }) => share > ASLANT)
        .toSorted((a, b) => b.share - a.share)
        .map(({ control }) => control);
      for (const way of ways) now.held.add(way);
      const lead = ways.find((way) => before.pressed.has(way)) ?? ways[0];
      if (lead) now.pressed.add(lead);
    }
  }
  return now;
}
