import { useEffect, useState } from 'react';
import { activityView } from '#shared/contracts/activity.ts';
import { remarked } from '#shared/contracts/notices.ts';
import type { Thing } from '#shared/contracts/world.ts';
import type { Message } from '#shared/protocol/message.ts';
import { useGameEvent, watchView } from '../../client/index.ts';
import { t } from '../../text/index.ts';
import { outlineOf } from '../things.ts';
import { keeper } from '../walking/keeper.ts';
import { bodyAt } from './arranging.ts';
import { Bubble } from './Bubble.tsx';

interface Remark {
  id: number;
  speaker: string | null;
  text: Message;
}

/** Time to notice the bubble, and then to read it slowly. */
const readingMs = (words: string): number => 2200 + words.length * 55;

let remarksMade = 0;

/** Each speaker's latest remark. A screen that opens cuts it short, and one made behind a screen waits. */
export function Bubbles({ things }: { things: readonly Thing[] }) {
  const [remarks, setRemarks] = useState<Remark[]>([]);
  useGameEvent(remarked, ({ thing: speaker, text }) => {
    const remark = { id: remarksMade++, speaker, text };
    setRemarks((before) => [...before.filter((other) => other.speaker !== speaker), remark]);
  });
  useEffect(() => watchView(activityView, (activity) => activity && setRemarks([])), []);
  const isHere = ({ speaker }: Remark): boolean => speaker === null || things.some(({ id }) => id === speaker);
  if (!remarks.every(isHere)) setRemarks(remarks.filter(isHere));
  return (
    <div role="log" aria-label={t('world.remarks')}>
      {remarks.map(({ id, speaker, text }) => {
        const over = things.find((thing) => thing.id === speaker);
        return (
          <Bubble
            key={id}
            words={t(text)}
            speaker={() => (over ? outlineOf(over) : bodyAt(keeper))}
            own={!over}
            ms={readingMs(t(text))}
            onDone={() => setRemarks((before) => before.filter((other) => other.id !== id))}
          />
        );
      })}
    </div>
  );
}
