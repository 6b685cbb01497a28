import { type ComponentProps, type PointerEvent, useEffect, useRef } from 'react';
import { controlsIn, focused, moveFocus, pressControl, useControls, useIntent, useIsTopLayer } from '../input/index.ts';
import type { Direction } from './neighbour.ts';

const isByPad = (): boolean => useControls.getState().lastUsed === 'pad';

/** The walking keys move among the buttons inside it by where they lie, and the use key presses one. */
export function Menu({ className = '', ...rest }: ComponentProps<'div'>) {
  const root = useRef<HTMLDivElement>(null);
  const controls = (): HTMLElement[] => (root.current ? controlsIn(root.current, isByPad()) : []);
  // A pad has no Tab key, so it goes on from the menu's edge to whatever else is on the screen.
  const chosen = (): HTMLElement | undefined =>
    isByPad() ? focused() : controls().find((control) => control === document.activeElement);
  const move = (direction: Direction): void =>
    moveFocus(direction, controls(), isByPad() ? controlsIn(document, true) : []);
  useIntent('up', () => move('up'), { repeat: true });
  useIntent('down', () => move('down'), { repeat: true });
  useIntent('left', () => move('left'), { repeat: true });
  useIntent('right', () => move('right'), { repeat: true });
  useIntent('use', () => pressControl(chosen()));

  // One button is always the chosen one, even after the last has been taken away.
  const isTop = useIsTopLayer();
  useEffect(() => {
    const frame = requestAnimationFrame(
      () => isTop && !chosen() && root.current && controlsIn(root.current)[0]?.focus(),
    );
    return () => cancelAnimationFrame(frame);
  });

  const follow = ({ target, movementX, movementY }: PointerEvent): void => {
    if (!movementX && !movementY) return;
    controls()
      .find((control) => target instanceof Node && control.contains(target))
      ?.focus({ preventScroll: true });
  };
  return <div {...rest} ref={root} className={`ui-menu ${className}`} onPointerMove={follow} />;
}
