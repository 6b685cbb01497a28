import { useEffect, useState } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { remarked } from '#shared/contracts/notices.ts';
import type { Thing } from '#shared/contracts/world.ts';
import { useGameEvent, watchView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { camera } from '../camera.ts';
import { FEET_PX, overlaps, PERSON_HEIGHT_PX, type Point } from '../geometry.ts';
import { outlineOf } from '../things.ts';
import { keeper } from '../walking/keeper.ts';
import { usePin } from './pins.ts';

interface Remark {
  id: number;
  speaker: string | null;
  words: string;
}

/** Time to notice the bubble, and then to read it slowly. */
const readingMs = (words: string): number => 2200 + words.length * 55;

let remarksMade = 0;

const TAIL_PX = 16;

function hidesKeeper(bubble: HTMLElement, tip: Point): boolean {
  const inWorld = devicePixelRatio / camera.scale;
  const [w, h] = [bubble.offsetWidth * inWorld, bubble.offsetHeight * inWorld];
  const body = { x: keeper.x - 12, y: keeper.y + FEET_PX - PERSON_HEIGHT_PX, w: 24, h: PERSON_HEIGHT_PX };
  return overlaps(body, { x: tip.x - w / 2, y: tip.y - TAIL_PX * inWorld - h, w, h });
}

function Bubble({ words, over, onDone }: { words: string; over?: Thing; onDone: () => void }) {
  const pin = usePin((speech) => {
    if (!over) return { x: keeper.x, y: keeper.y + FEET_PX - PERSON_HEIGHT_PX };
    const { x, y, w, h } = outlineOf(over);
    const inTheWay = hidesKeeper(speech.querySelector('p')!, { x: x + w / 2, y });
    const side = keeper.x < x + w / 2 ? 'right' : 'left';
    speech.dataset.side = inTheWay ? side : 'above';
    return inTheWay ? { x: side === 'left' ? x : x + w, y: y + h / 4 } : { x: x + w / 2, y };
  });
  return (
    <div
      ref={pin}
      className="world-speech ui-timed"
      style={{ animationDelay: `${readingMs(words)}ms` }}
      onAnimationEnd={onDone}
    >
      <p className="world-above world-bubble">{words}</p>
      <div className="world-above world-tail" />
    </div>
  );
}

/** Each speaker's latest remark. A screen that opens cuts it short, and one made behind a screen waits. */
export function Bubbles({ things }: { things: readonly Thing[] }) {
  const [remarks, setRemarks] = useState<Remark[]>([]);
  useGameEvent(remarked, ({ thing: speaker, text }) => {
    const remark = { id: remarksMade++, speaker, words: t(text) };
    setRemarks((before) => [...before.filter((other) => other.speaker !== speaker), remark]);
  });
  useEffect(() => watchView(activityView, (activity) => activity && setRemarks([])), []);
  const isHere = ({ speaker }: Remark): boolean => speaker === null || things.some(({ id }) => id === speaker);
  if (!remarks.every(isHere)) setRemarks(remarks.filter(isHere));
  return (
    <div role="log" aria-label={t('world.remarks')}>
      {remarks.map(({ id, speaker, words }) => (
        <Bubble
          key={id}
          words={words}
          over={things.find((thing) => thing.id === speaker)}
          onDone={() => setRemarks((before) => before.filter((other) => other.id !== id))}
        />
      ))}
    </div>
  );
}
