import { type ComponentProps, useRef, useState } from 'react';
import { useIntent } from '../../input/index.ts';
import { neighbour } from '../../ui/neighbour.ts';

const STOPS = 'button:not([tabindex="-1"])';

/** The scrolling page. Up and down keep to it, hidden rows included, and then leave it for the shelf or the foot. */
export function Sheet({ onLeave, ...rest }: ComponentProps<'div'> & { onLeave: (direction: 'up' | 'down') => void }) {
  const sheet = useRef<HTMLDivElement>(null);
  const [enabled, setEnabled] = useState(false);

  function move(direction: 'up' | 'down'): void {
    const from = document.activeElement!;
    const stops = [...sheet.current!.querySelectorAll<HTMLElement>(STOPS)];
    // A row has one stop, wherever its control has flowed to. Only the bindings lie in a grid.
    const next = from.closest('.settings-row')
      ? stops[stops.findIndex((stop) => stop === from) + (direction === 'up' ? -1 : 1)]
      : neighbour(from, stops, direction);
    if (!next) return onLeave(direction);
    next.focus({ preventScroll: true });
    (next.closest('.settings-row') ?? next).scrollIntoView({ block: 'nearest' });
  }
  useIntent('up', () => move('up'), { enabled, repeat: true });
  useIntent('down', () => move('down'), { enabled, repeat: true });

  return (
    <div
      {...rest}
      ref={sheet}
      className="settings-sheet"
      onFocus={({ target }) => setEnabled(sheet.current!.contains(target))}
      onBlur={() => setEnabled(false)}
    />
  );
}
