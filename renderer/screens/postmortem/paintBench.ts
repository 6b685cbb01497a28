import { hash } from '#assets/art/paint/noise.ts';
import type { BoardView, DeadFrameSlot, PostmortemView } from '#shared/contracts/postmortem.ts';
import { CLOSEUP } from '#shared/domain/closeup.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { BOARD_SET_OUT } from '#shared/domain/remainsArt.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { arc } from '../../closeup/timing.ts';
import { BOARD_AT, setOut, slotX, TRESTLE } from './layout.ts';

const MULTIPLY = { blend: 'multiply' } as const;
const MIST = 0xa9c0e2;
const bell = (i: number, salt: number): number => hash(i, salt) + hash(i, salt + 1) - 1;

function paintFrames(draw: Draw, frames: readonly DeadFrameSlot[]): void {
  frames.forEach(({ present, honey }, frame) => {
    if (!present) return;
    draw(`bar/${frame % 4}`, slotX(frame) + 1, 3);
    for (let i = 0; i < Math.round(Math.sqrt(honey) * 4); i++) draw('honey', slotX(frame) + 10, 8 + i * 9);
  });
  frames.forEach(({ bees }, frame) => {
    const count = Math.min(18, Math.ceil(Math.sqrt(bees) * 0.7));
    for (let i = 0; i < count; i++)
      draw(
        `dead/${(i + frame) % 4}`,
        slotX(frame) + (i & 1) * 11 - 1 + bell(i, frame) * 2,
        25 + bell(i, frame + 20) * (6 + count),
      );
  });
}

function paintBoard(draw: Draw, { deadBees, heap }: BoardView): void {
  const { width, height } = BOARD_SET_OUT;
  draw('shade', 0, height - 20, MULTIPLY);
  draw('board', 0, 0);
  const within = (share: number): number => clamp(share, 0.08, 0.9);
  for (let i = 0; i < Math.min(deadBees / 4, Math.sqrt(deadBees) * 2); i++)
    draw(`dead/${i % 4}`, within(heap.x + bell(i, 1) * 0.42) * width, within(heap.y + bell(i, 3) * 0.42) * height);
}

/** It takes the colour out of the meadow, and drifts along the foot of the fields. */
function paintMist(draw: Draw, seconds: number): void {
  draw('star', -CLOSEUP.width, -CLOSEUP.height, {
    scaleX: CLOSEUP.width * 3,
    scaleY: CLOSEUP.height * 3,
    tint: MIST,
    alpha: 0.3,
  });
  for (let i = 0; i < 8; i++)
    draw(`mist/${i % 4}`, ((i * 290 + seconds * (2 + (i % 3))) % 1100) - 360, 112 + i * 5, { alpha: 0.3 });
}

/** The hive in pieces, on a trestle and on the grass before it. */
export function paintBench(draw: Draw, { boxes, board }: PostmortemView, firstBox: number, seconds: number): void {
  const places = setOut(boxes, firstBox);
  paintMist(draw, seconds);
  draw('trestle/shade', TRESTLE.x + 8, TRESTLE.y + 78, MULTIPLY);
  draw('trestle', TRESTLE.x, TRESTLE.y);
  if (places.length < 4) {
    draw('near/shade', 310, 300, { ...MULTIPLY, scaleX: 0.9 });
    draw('near/lid', 286, 314);
    draw('near/brick', 306, 292);
  }
  if (places.length < 3) draw('tool', 372, 184);
  for (const { box, x, y, foot } of places) {
    draw('shade', x, foot - 26, MULTIPLY);
    draw(`${box.depth}/${box.paint}`, x, y);
    paintFrames(shifted(draw, x, y), box.frames);
  }
  paintBoard(shifted(draw, BOARD_AT.x, BOARD_AT.y), board);
  draw('flask', 431, 184);
  for (let i = 0; i < 4; i++) {
    const risen = (seconds * 0.25 + i / 4) % 1;
    draw('wisp', 451 + Math.sin(risen * 5 + i) * 2, 165 - risen * 22, { alpha: arc(risen) * 0.8 });
  }
}
