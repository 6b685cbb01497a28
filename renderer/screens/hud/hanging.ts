import { columnOf, DAY_CARD, DAY_SCENE } from '#shared/domain/day-scene.ts';
import { clamp } from '#shared/domain/numbers.ts';

const GAP = 3;

/** Hangs a card for each minute, soonest first, as nearly under its hour as the others allow. All in art pixels. */
export function hang(minutes: readonly number[]): { width: number; lefts: number[] } {
  const width = Math.min(DAY_CARD.w, 2 * Math.floor(((DAY_SCENE.w + GAP) / minutes.length - GAP) / 2));
  const pitch = width + GAP;
  // With the cards before it taken out, no card may start left of an earlier one. A crowd shares the error both ways.
  const wanted = minutes.map((minute, i) => columnOf(minute) - width / 2 - i * pitch);
  const spare = DAY_SCENE.w + GAP - minutes.length * pitch;
  const lefts = wanted.map((_, i) => {
    const middle = (Math.max(...wanted.slice(0, i + 1)) + Math.min(...wanted.slice(i))) / 2;
    return clamp(Math.round(middle), 0, spare) + i * pitch;
  });
  return { width, lefts };
}
