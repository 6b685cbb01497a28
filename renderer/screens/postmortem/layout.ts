import type { ClueSpot, DeadBoxView, PostmortemView } from '#shared/contracts/postmortem.ts';
import { COMB_WIDTH, combHeight } from '#shared/domain/combArt.ts';
import { BOTTOM_BOARD, SET_OUT } from '#shared/domain/remainsArt.ts';
import type { Point } from '../../comb/index.ts';

/** A close-up's pixels to each of the comb's units, for the naked eye. */
export const EYE = 0.28;
/** The glass shows this many units on every side of its middle, at one pixel each. */
export const GLASS = 66;

export const TRESTLE = { x: 6, y: 150 } as const;
export const BOARD_AT = { x: 34, y: 250 } as const;

/** The near left corner of each box that can be set out at once: three on the bench, and two on the grass. */
const PLACES: readonly Point[] = [
  { x: 11, y: 192 },
  { x: 148, y: 192 },
  { x: 285, y: 192 },
  { x: 186, y: 318 },
  { x: 328, y: 318 },
];
export const BOXES_AT_ONCE = PLACES.length;

export interface SetOut extends Point {
  box: DeadBoxView;
  index: number;
  foot: number;
}

/** Each box, with the far left corner of its rim. */
export function setOut(boxes: readonly DeadBoxView[], first: number): SetOut[] {
  const shown = boxes.slice(first, first + BOXES_AT_ONCE);
  const spare = Math.max(0, 3 - shown.length);
  return shown.map((box, i) => {
    const { x, y: foot } = PLACES[i]!;
    return {
      box,
      index: first + i,
      foot,
      x: x + spare * (36 + i * 14),
      y: foot - SET_OUT.top - SET_OUT.front[box.depth],
    };
  });
}

export const slotX = (frame: number): number => SET_OUT.rim + frame * SET_OUT.pitch;

/** A side of a frame or the bottom board, as it lies on the bench. */
export interface Surface {
  /** Its top left corner, in the close-up's pixels. */
  origin: Point;
  /** In the comb's units. */
  height: number;
  clues: readonly ClueSpot[];
}

export function surfaceOf({ lifted, board }: PostmortemView): Surface {
  const height = lifted ? combHeight(lifted.face.depth) : BOTTOM_BOARD.height;
  return { origin: { x: 30, y: Math.round(188 - (height * EYE) / 2) }, height, clues: (lifted ?? board).clues };
}

export const placeOf = ({ x, y }: Point, height: number): Point => ({ x: x * COMB_WIDTH, y: y * height });

export const onBench = ({ x, y }: Point, { origin }: Surface): Point => ({
  x: origin.x + x * EYE,
  y: origin.y + y * EYE,
});

/** What the glass is over: something new before something noted, and a small thing before what it lies in. */
export function clueUnder(aim: Point, { clues, height }: Surface, sought: ClueSpot['id'] | null): ClueSpot | undefined {
  const covered = clues.filter((clue) => {
    const { x, y } = placeOf(clue, height);
    return Math.hypot(x - aim.x, y - aim.y) <= Math.max(GLASS, clue.radius * COMB_WIDTH);
  });
  return (
    covered.find(({ id, noted }) => id === sought && !noted) ??
    covered.toSorted((a, b) => Number(a.noted) - Number(b.noted) || a.radius - b.radius)[0]
  );
}
