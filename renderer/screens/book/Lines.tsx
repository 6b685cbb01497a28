import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { t, useWording } from '../../text/index.ts';
import { at, Button, KeyCap } from '../../ui/index.ts';

/** The right-hand page from `top` down: ruled lines, which are leafed through if they do not all fit. */
export function Lines({ top, label, children }: { top: number; label: string; children: ReactNode }) {
  const list = useRef<HTMLOListElement>(null);
  const [{ leaf, leaves }, setPlace] = useState({ leaf: 0, leaves: 1 });
  const wording = useWording();
  // The lines flow into columns as wide as the page, so that none is cut in half.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([seen]) => {
      const { scrollWidth, clientWidth } = seen!.target;
      setPlace({ leaf: 0, leaves: Math.round(scrollWidth / clientWidth) });
    });
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, [wording]);
  const turn = (by: number) => setPlace({ leaves, leaf: Math.max(0, Math.min(leaves - 1, leaf + by)) });
  return (
    <>
      <div className="book-lines" data-paged style={at(378, top, 256, 331 - top)}>
        <ol ref={list} aria-label={label} style={{ translate: `${-100 * leaf}%` }}>
          {children}
        </ol>
      </div>
      {leaves > 1 && (
        <p className="book-leaves ui-small ui-soft" style={at(378, 332, 256, 14)}>
          <Button tone="bare" intent="previous" onPress={() => turn(-1)}>
            <KeyCap intent="previous" /> {t('book.newer')}
          </Button>
          {t('book.leaf', { leaf: leaf + 1, leaves })}
          <Button tone="bare" intent="next" onPress={() => turn(1)}>
            {t('book.older')} <KeyCap intent="next" />
          </Button>
        </p>
      )}
    </>
  );
}
