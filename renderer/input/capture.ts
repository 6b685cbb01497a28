import { type Device, isControl } from './bindings.ts';

let waiting: { device: Device; done: (control: string | undefined) => void } | undefined;

/**
 * Hands the next control pressed on a device to `done`, and keeps it from the game. A press on the other device gives
 * up, with no control. Returns a function that stops the wait.
 */
export function captureControl(device: Device, done: (control: string | undefined) => void): () => void {
  const mine = { device, done };
  waiting = mine;
  return () => {
    if (waiting === mine) waiting = undefined;
  };
}

/** Whether a capture took the press. */
export function isCaptured(control: string): boolean {
  if (!waiting) return false;
  const { device, done } = waiting;
  waiting = undefined;
  done(isControl('pad', control) === (device === 'pad') ? control : undefined);
  return true;
}
