import { useEffect, useEffectEvent, useState } from 'react';

const filesIn = ({ dataTransfer }: DragEvent): number =>
  Array.from(dataTransfer?.items ?? []).filter(({ kind }) => kind === 'file').length;

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

/** How many files are being held over the window. Their names are hidden until they are dropped. */
export function useDropping(onDrop: (files: File[]) => void): number {
  const [held, setHeld] = useState(0);
  const dropped = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    /** The next element is entered before the last is left, so only leaving this one leaves the window. */
    let entered: EventTarget | null = null;

    function over(event: DragEvent): void {
      if (!hasFiles(event)) return;
      // Otherwise a browser would leave the game to show the file.
      event.preventDefault();
      event.dataTransfer!.dropEffect = 'copy';
      entered = event.target;
      setHeld(Math.max(1, filesIn(event)));
    }

    function drop(event: DragEvent): void {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setHeld(0);
      dropped(Array.from(event.dataTransfer!.files));
    }

    addEventListener('dragenter', over, options);
    addEventListener('dragover', over, options);
    addEventListener('dragleave', (event) => event.target === entered && setHeld(0), options);
    // An element that is removed under the pointer is never left. No pointer moves during a drag.
    addEventListener('pointermove', () => setHeld(0), options);
    addEventListener('drop', drop, options);
    return () => listening.abort();
  }, []);
  return held;
}
