import { useEffect, useState } from 'react';

const DAYS_A_SECOND = 18;
const MS_A_STEP = 50;

export interface Playhead {
  day: number;
  playing: boolean;
  /** Stops it there. */
  moveTo: (day: number) => void;
  playFrom: (day: number) => void;
  toggle: () => void;
}

export function usePlayhead(first: number, last: number, start: number): Playhead {
  const [{ at, running }, set] = useState({ at: start, running: false });
  const day = Math.min(last, Math.max(first, at));
  const playing = running && day < last;
  useEffect(() => {
    if (!playing) return undefined;
    const step = (DAYS_A_SECOND * MS_A_STEP) / 1000;
    const timer = setInterval(() => set((now) => ({ ...now, at: Math.max(first, now.at) + step })), MS_A_STEP);
    return () => clearInterval(timer);
  }, [playing, first]);
  return {
    day,
    playing,
    moveTo: (to) => set({ at: to, running: false }),
    playFrom: (from) => set({ at: from, running: true }),
    toggle: () => set({ at: day < last ? day : first, running: !playing }),
  };
}
