import { create } from 'zustand';
import { isHeld, useControls } from '../input/index.ts';
import { type Answer, answer } from './answer.ts';

/** While `picking`, the next click asks about what it lands on, and does nothing else. */
export const useAsking = create<{ answer: Answer | null; picking: boolean }>(() => ({ answer: null, picking: false }));

const MIDDLE_BUTTON = 1;

/** Forgotten once a key moves the focus or the keeper, so that the answer is about what the player did last. */
let pointer: { x: number; y: number } | undefined;
let swallowing = false;

export const dismiss = (): void => useAsking.setState({ answer: null, picking: false });
export const pickSomething = (): void => useAsking.setState({ picking: true });

export function ask(): void {
  if (useAsking.getState().answer) return dismiss();
  useAsking.setState({
    picking: false,
    answer: answer(useControls.getState().lastUsed === 'pad' ? undefined : pointer),
  });
}

function swallow(event: Event): void {
  if (!swallowing) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Listens for the mouse's ways of asking, until the signal is aborted. */
export function followPointer(signal: AbortSignal): void {
  const options = { capture: true, signal };
  addEventListener('pointermove', ({ clientX: x, clientY: y }) => (pointer = { x, y }), options);
  addEventListener(
    'keydown',
    ({ code }) => {
      swallowing = false;
      const steers =
        code === 'Tab' || code.startsWith('Arrow') || (['up', 'down', 'left', 'right'] as const).some(isHeld);
      if (steers) pointer = undefined;
    },
    options,
  );
  addEventListener(
    'pointerdown',
    (event) => {
      swallowing = event.button === MIDDLE_BUTTON || useAsking.getState().picking;
      swallow(event);
      pointer = { x: event.clientX, y: event.clientY };
    },
    options,
  );
  addEventListener(
    'pointerup',
    (event) => {
      if (!swallowing) return;
      swallow(event);
      // After the click that follows.
      setTimeout(() => {
        swallowing = false;
        ask();
      });
    },
    options,
  );
  for (const type of ['click', 'auxclick']) addEventListener(type, swallow, options);
}
