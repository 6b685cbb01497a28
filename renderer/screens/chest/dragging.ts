import { type MouseEvent, type PointerEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { unmagnified } from '../../fitting/index.ts';

function slotUnder({ clientX, clientY }: { clientX: number; clientY: number }, among = '[data-slot]') {
  const slot = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(among)?.dataset.slot;
  return slot === undefined ? undefined : Number(slot);
}

/** Dragging from one slot to another. It begins only once the pointer has left its slot, so a click stays a click. */
export function useDragging(onDrop: (from: number, to: number) => unknown) {
  const pressed = useRef<number>(undefined);
  const [dragged, setDragged] = useState<{ from: number; pointer: { left: number; top: number } }>();

  const follow = useEffectEvent((event: globalThis.PointerEvent): void => {
    const from = pressed.current;
    if (from !== undefined && (dragged || slotUnder(event) !== from)) {
      const { x, y } = unmagnified(event.clientX, event.clientY);
      setDragged({ from, pointer: { left: x, top: y } });
    }
  });
  const drop = useEffectEvent((event: globalThis.PointerEvent): void => {
    const [from, to] = [pressed.current, slotUnder(event)];
    pressed.current = undefined;
    setDragged(undefined);
    if (from !== undefined && to !== undefined && to !== from) onDrop(from, to);
  });
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('pointermove', follow, { capture: true, signal: stop.signal });
    addEventListener('pointerup', drop, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);

  const handlers = {
    onPointerDownCapture(event: PointerEvent): void {
      pressed.current = event.button === 0 ? slotUnder(event, '[data-filled]') : undefined;
    },
    onContextMenu: (event: MouseEvent): void => event.preventDefault(),
  };
  return { dragged, handlers };
}
