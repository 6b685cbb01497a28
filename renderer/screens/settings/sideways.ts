import { useState } from 'react';
import { useIntent } from '../../input/index.ts';

/** Gives left and right to a control while it has the focus. Spread the result on it. */
export function useSideways(step: (by: -1 | 1) => void): { onFocus: () => void; onBlur: () => void } {
  const [enabled, setEnabled] = useState(false);
  useIntent('left', () => step(-1), { enabled, repeat: true });
  useIntent('right', () => step(1), { enabled, repeat: true });
  return { onFocus: () => setEnabled(true), onBlur: () => setEnabled(false) };
}
