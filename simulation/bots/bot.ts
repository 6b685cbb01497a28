import type { Seat } from './seat.ts';

/** Sits a bot down, and gives the function that plays one waking day and then rests, but not past `lastDay`. */
export type Bot = (seat: Seat, dice: () => number) => (lastDay: number) => void;
