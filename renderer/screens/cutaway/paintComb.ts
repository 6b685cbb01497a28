import { hash } from '#assets/art/paint/noise.ts';
import type { CutawayView, CutFrame } from '#shared/contracts/cutaway.ts';
import { FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { CUT, type CutawaySize, Fill, HEX_COLUMNS, hexCentre, Seen } from '#shared/domain/cutaway.ts';
import { stained } from '#shared/domain/honey.ts';
import { ramp } from '#shared/domain/numbers.ts';
import { type Draw, shifted } from '../../closeup/easel.ts';
import { arc } from '../../closeup/timing.ts';
import { SOFT } from '../../comb/softGround.ts';
import { useSettings } from '../../settings/index.ts';
import type { Layout } from './layout.ts';
import { stitchHex, washHex } from './paintSoft.ts';

const MARKS = { [Seen.openBrood]: 'larva', [Seen.cappedBrood]: 'brood', [Seen.beeBread]: 'bread' } as Record<
  number,
  string
>;
/** By then every cell that was seen has hatched, and the memory is as faint as it gets. */
const STALE_DAYS = 21;
const FRAME_PITCH = CUT.side / FRAMES_A_BOX;

/** Wax pales a light honey, and a dark one shows through it red. */
export function capTint(tint: number): number {
  const darkness = 1 - (tint >> 16) / 255;
  return (stained(0xffffff, tint, 0.5) & 0xff0000) | (stained(0xffffff, tint, 0.5 + 0.4 * darkness) & 0x00ffff);
}

export interface Moment {
  view: CutawayView;
  /** As it was before the hour that is going by. */
  before: CutawayView;
  /** How much of that hour has gone, from 0 to 1. */
  passed: number;
  frame: number;
  today: number;
  snowy: boolean;
}

function paintHex(draw: Draw, size: CutawaySize, { fills, tints, seen }: CutFrame, hex: number, memory: number): void {
  const [x, y] = hexCentre(size, hex);
  const [fill, tint] = [fills[hex]!, tints[hex]!];
  const mark = MARKS[seen?.marks[hex] ?? Seen.nothing];
  if (fill === Fill.foundation) draw(`${size.name}/foundation`, x, y);
  else if (fill === Fill.capped) draw(`${size.name}/cap`, x, y, { tint: capTint(tint) });
  else if (mark && fill <= Fill.low) draw(`${size.name}/${mark}`, x, y, { alpha: memory });
  else if (fill >= Fill.low) {
    draw(`${size.name}/wet/${fill - Fill.low}`, x, y, { tint });
    // Dark honey is told from an empty cell by its shine, which sinks with its level.
    const sunk = Math.round(((Fill.full - fill) * size.down) / 6);
    draw(`${size.name}/glint`, x + (sunk >> 1), y + sunk, { alpha: 0.85 });
  }
  if (fill === Fill.capped) draw(`${size.name}/cap-wax`, x, y);
}

/** The edge of a frame further back: each row of it in the colour of its honey, if it is mostly honey. */
function paintEdge(draw: Draw, size: CutawaySize, { fills, tints }: CutFrame): void {
  for (let row = 0; row < fills.length / HEX_COLUMNS; row++) {
    const stored = fills
      .map((_, hex) => hex)
      .slice(row * HEX_COLUMNS, (row + 1) * HEX_COLUMNS)
      .filter((hex) => fills[hex]! > Fill.low);
    const middle = stored[stored.length >> 1]!;
    const tint =
      stored.length < HEX_COLUMNS / 2
        ? 0x7a4630
        : fills[middle] === Fill.capped
          ? capTint(tints[middle]!)
          : tints[middle];
    draw('dot', 0, CUT.topBar + row * size.down, { scaleX: FRAME_PITCH - 1, scaleY: size.down, tint });
  }
}

export function paintHive(draw: Draw, { size, left, width, top, placed }: Layout, moment: Moment): void {
  const { view, before, passed, frame: cut, today, snowy } = moment;
  const { softComb, colourVision } = useSettings.getState();
  draw(`${size.name}/shade`, 14, 26, { blend: 'multiply', scaleY: 0.6 });
  draw(`${size.name}/floor`, left, 0);
  placed.forEach(({ box, top: boxTop, height }, index) => {
    const inBox = shifted(draw, left, boxTop);
    inBox(`${size.name}/${box.kind}/${box.paint}`, 0, 0);
    box.frames.forEach((frame, i) => {
      const edge = shifted(inBox, width + i * FRAME_PITCH, (-i * FRAME_PITCH) / 2 - 1);
      if (i === cut) edge('dot', -1, 1, { scaleX: FRAME_PITCH + 1, scaleY: height - 3 });
      if (frame) paintEdge(edge, size, frame);
    });
    const frame = box.frames[cut];
    if (frame) {
      const unseen = view.crowd > 0 && box.kind === 'deep' && !frame.seen;
      const memory = 1 - 0.55 * ramp(today - (frame.seen?.day ?? today), 0, STALE_DAYS);
      const earlier = before.boxes[index]?.frames[cut] ?? frame;
      const bare = unseen ? 0xc4a67c : SOFT.empty;
      if (softComb) inBox('dot', CUT.wall, 4, { scaleX: width - 2 * CUT.wall, scaleY: height - 8, tint: bare });
      else inBox(`${size.name}/${box.kind}/${unseen ? 'dim' : 'comb'}`, 0, 0);
      frame.fills.forEach((_, hex) => {
        const shown = passed < hash(hex) * 0.7 ? earlier : frame;
        if (softComb) washHex(inBox, size, shown, hex, memory, bare);
        else paintHex(inBox, size, shown, hex, memory);
        if (softComb || colourVision !== 'full') stitchHex(inBox, size, shown, hex, memory, softComb);
      });
      inBox(`${size.name}/${box.kind}/bars`, 0, 0);
      frame.fills.forEach((fill, hex) => {
        const since = ramp(passed, hash(hex) * 0.7, hash(hex) * 0.7 + 0.3);
        if (fill !== earlier.fills[hex]) inBox('sparkle', ...hexCentre(size, hex), { alpha: arc(since) * 2 });
      });
    }
    if (view.bees === 'dead')
      inBox('cobweb', index % 2 ? width - CUT.wall : CUT.wall, CUT.topBar, { scaleX: index % 2 ? -1 : 1, alpha: 0.85 });
    if (box.kind === 'deep' && view.dress.fitted.includes('winter-wrap')) inBox(`${size.name}/wrap`, 0, 0);
    if (box.underExcluder) inBox(`${size.name}/excluder`, 0, -CUT.excluder);
  });
  draw(`${size.name}/lid`, left, top);
  if (snowy) draw(`${size.name}/snow`, 0, top - 11);
}
