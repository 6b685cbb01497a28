import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Box } from '../geometry.ts';
import { bubbles } from './arranging.ts';

interface BubbleProps {
  words: string;
  /** Where the speaker is, in world pixels. */
  speaker: () => Box;
  own?: boolean;
  /** How long it stays, not counting any wait for room. */
  ms: number;
  onDone: () => void;
}

export function Bubble({ words, speaker, own = false, ms, onDone }: BubbleProps) {
  const element = useRef<HTMLDivElement>(null);
  const speakerNow = useEffectEvent(speaker);
  useLayoutEffect(() => {
    const speech = element.current!;
    bubbles.set(speech, { speaker: () => speakerNow(), own });
    return () => void bubbles.delete(speech);
  }, [own]);
  return (
    <div ref={element} className="world-speech ui-timed" style={{ animationDelay: `${ms}ms` }} onAnimationEnd={onDone}>
      <p className="world-bubble">{words}</p>
      <div className="world-tail" />
    </div>
  );
}
