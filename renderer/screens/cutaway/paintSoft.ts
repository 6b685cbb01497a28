import type { CutFrame } from '#shared/contracts/cutaway.ts';
import { type CutawaySize, Fill, hexCentre, Seen } from '#shared/domain/cutaway.ts';
import type { Draw } from '../../closeup/easel.ts';
import { SOFT } from '../../comb/softGround.ts';
import { mixed } from '../../comb/style.ts';

/** Each stitch is a list of x, y pairs of single pixels, from a hexagon's middle. */
const STITCHES = {
  larva: [-2, -1, -1, 0, 0, 0, 1, -1],
  brood: [-2, 1, -1, 0, 0, -1, 1, -2],
  bread: [-2, -1, 1, -1, -1, 1],
  capped: [-2, 0, -1, 0, 0, 0, 1, 0],
  wet: [-1, -1, -1, 0],
};
type Kind = keyof typeof STITCHES;

const KINDS: Record<number, Kind> = {
  [Seen.openBrood]: 'larva',
  [Seen.cappedBrood]: 'brood',
  [Seen.beeBread]: 'bread',
};
const WASHES = { larva: SOFT.larvae, brood: SOFT.brood, bread: 0xe89c50 };

function kindOf({ fills, seen }: CutFrame, hex: number): Kind | undefined {
  const fill = fills[hex]!;
  const remembered = fill !== Fill.foundation && fill <= Fill.low && KINDS[seen?.marks[hex] ?? Seen.nothing];
  return remembered || (fill === Fill.capped ? 'capped' : fill >= Fill.low ? 'wet' : undefined);
}

/** Marks a hexagon with the stitch for what it holds. */
export function stitchHex(
  draw: Draw,
  size: CutawaySize,
  frame: CutFrame,
  hex: number,
  memory: number,
  soft: boolean,
): void {
  const kind = kindOf(frame, hex);
  // In ordinary comb, these two already have a curl and a glint.
  if (!kind || (!soft && (kind === 'larva' || kind === 'wet'))) return;
  const [x, y] = hexCentre(size, hex);
  const tint = kind === 'capped' ? 0xcf9552 : soft ? 0xfffdf2 : 0x3b2627;
  const alpha = (kind in WASHES ? memory : 1) * (soft && kind !== 'larva' ? 0.5 : 0.85);
  const stitch = STITCHES[kind];
  for (let i = 0; i < stitch.length; i += 2) draw('dot', x + stitch[i]!, y + stitch[i + 1]!, { tint, alpha });
}

/** A hexagon of soft comb: a flat block of color that meets its neighbors. */
export function washHex(
  draw: Draw,
  size: CutawaySize,
  frame: CutFrame,
  hex: number,
  memory: number,
  bare: number,
): void {
  const [kind, fill, honey] = [kindOf(frame, hex), frame.fills[hex]!, frame.tints[hex]!];
  const [x, y] = hexCentre(size, hex);
  let tint = fill === Fill.foundation ? 0xf3df9c : bare;
  if (kind === 'capped') tint = mixed(0xfff6dc, honey, 0.22);
  else if (kind === 'wet') tint = mixed(bare, mixed(honey, 0xf0b038, 0.5), 0.25 * (fill - Fill.drawn) + 0.2);
  else if (kind) tint = mixed(bare, WASHES[kind], memory);
  draw('dot', x - size.across / 2, y - Math.ceil(size.down / 2), { scaleX: size.across, scaleY: size.down, tint });
}
