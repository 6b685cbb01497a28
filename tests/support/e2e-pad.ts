import type { Page } from '@playwright/test';
import { PAD_AXES, PAD_BUTTONS } from '#renderer/input/bindings.ts';

const XBOX = 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)';
export const DUALSENSE = 'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)';

interface Rig {
  pads: ({ index: number; axes: number[]; buttons: { value: number; pressed: boolean }[] } | null)[];
  /** Each is called after the game's next reading of the pads. */
  waiting: (() => void)[];
}
declare const rig: Rig;

/** Stands in for the browser's side of the Gamepad API. The game reads it as it would a real pad. */
export async function plugIn(page: Page, id = XBOX, index = 0) {
  await page.evaluate(
    (named) => {
      const made: Rig = (Reflect.get(window, 'rig') as Rig | undefined) ?? { pads: [], waiting: [] };
      const buttons = Array.from({ length: 17 }, () => ({ value: 0, pressed: false }));
      const gamepad = { ...named, mapping: 'standard', connected: true, axes: [0, 0, 0, 0], buttons };
      made.pads[named.index] = gamepad;
      Object.assign(window, { rig: made });
      Object.assign(navigator, {
        getGamepads() {
          for (const wake of made.waiting.splice(0)) queueMicrotask(wake);
          return [...made.pads];
        },
      });
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
    },
    { id, index },
  );

  /** Puts a control in each position in turn, for one reading each, so that a slow machine cannot make a tap repeat. */
  function move(control: string, positions: number[], byFrames = false) {
    const axis = PAD_AXES.findIndex((ends) => (ends as readonly string[]).includes(control));
    const where = { index, button: PAD_BUTTONS.indexOf(control), axis, sign: PAD_AXES[axis]?.[0] === control ? -1 : 1 };
    return page.evaluate(
      async ([at, values, framed]) => {
        const pad = rig.pads[at.index]!;
        for (const value of values) {
          if (at.axis < 0) pad.buttons[at.button] = { value, pressed: value > 0 };
          else pad.axes[at.axis] = value * at.sign;
          await new Promise<void>((resolve) => rig.waiting.push(resolve));
          if (framed) await new Promise(requestAnimationFrame);
        }
      },
      [where, positions, byFrames] as const,
    );
  }

  return {
    tap: (control: string) => move(control, [1, 0]),
    /** Walking is read by the frame, so a tap may fall between two. This lasts for one. */
    nudge: (control: string) => move(control, [1, 0], true),
    hold: (control: string, by = 1) => move(control, [by]),
    release: (control: string) => move(control, [0]),
    unplug: () =>
      page.evaluate((slot) => {
        const gamepad = rig.pads[slot];
        rig.pads[slot] = null;
        dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
      }, index),
  };
}

export type Pad = Awaited<ReturnType<typeof plugIn>>;
