import { noise } from '#assets/art/paint/noise.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { COMB_WIDTH, combHeight } from '#shared/domain/combArt.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { combColours } from './colours.ts';
import type { Patch } from './compose.ts';
import type { PlacedCell } from './layOut.ts';
import { channelsOf, mixed, seenAs, type Vision } from './style.ts';

/** The wash is worked out at points this far apart, from a margin outside the comb. */
const PITCH = 5;
const MARGIN = 60;
const ACROSS = Math.ceil((COMB_WIDTH + 2 * MARGIN) / PITCH);
const DOWN = Math.ceil((combHeight('deep') + 2 * MARGIN) / PITCH);
/** How far a cell's colour runs into its neighbours'. */
const BLEED = 36;
/** With less paint than this, there is no comb. */
const THIN = 0.5;

export const SOFT = {
  empty: 0xecd9ac,
  old: 0xd2b488,
  eggs: 0xa3b08c,
  larvae: 0xd49c8c,
  brood: 0xc89058,
  sick: 0xc0a8b0,
};

function washOf({ look, fill, fillTone, wallTone }: PlacedCell, vision: Vision): number {
  const own = (step: number): number => seenAs(vision, fill, combColours(fill)[step]!);
  switch (look) {
    case CellLook.foundation:
      return 0xf3df9c;
    case CellLook.egg:
      return vision === 'full' ? SOFT.eggs : 0x8fa8c0;
    case CellLook.larva:
    case CellLook.mite:
      return vision === 'full' ? SOFT.larvae : 0xb89ca8;
    case CellLook.cappedBrood:
      return mixed(0xb87c48, 0xd6a468, clamp(0.5 + fillTone * 0.6, 0, 1));
    case CellLook.cappedDrone:
      return 0xb47450;
    case CellLook.nectar:
      return mixed(own(4), 0xf7d470, 0.55);
    case CellLook.curing:
      return mixed(own(3), 0xf0b038, 0.45);
    case CellLook.cappedHoney:
    case CellLook.ripeHoney:
      return mixed(own(6), 0xfff6dc, 0.4);
    case CellLook.beeBread:
      return mixed(own(3), 0xeeb078, 0.3);
    case CellLook.slime:
      return 0xa89858;
    case CellLook.drawn:
    case CellLook.vacated:
    case CellLook.queenCell:
      return mixed(SOFT.empty, SOFT.old, clamp(-(wallTone + 0.7) / 3, 0, 1));
    default:
      return SOFT.sick;
  }
}

/** Red, green, blue and the amount of paint, at each point. */
function washFor(cells: readonly PlacedCell[], vision: Vision): Float32Array {
  const wash = new Float32Array(ACROSS * DOWN * 4);
  const span = (at: number, count: number) =>
    [Math.max(0, Math.ceil((at - BLEED) / PITCH)), Math.min(count - 1, (at + BLEED) / PITCH)] as const;
  for (const cell of cells) {
    if (cell.layer > 1) continue;
    const [red, green, blue] = channelsOf(washOf(cell, vision));
    const [x, y] = [cell.x + MARGIN, cell.y + MARGIN];
    const [[left, right], [top, bottom]] = [span(x, ACROSS), span(y, DOWN)];
    for (let row = top; row <= bottom; row++)
      for (let column = left, at = (row * ACROSS + left) * 4; column <= right; column++, at += 4) {
        const near = 1 - ((column * PITCH - x) ** 2 + (row * PITCH - y) ** 2) / BLEED ** 2;
        if (near <= 0) continue;
        const paint = near * near * near;
        wash[at]! += red * paint;
        wash[at + 1]! += green * paint;
        wash[at + 2]! += blue * paint;
        wash[at + 3]! += paint;
      }
  }
  for (let point = 0; point < ACROSS * DOWN; point++) {
    const cloud = 0.965 + noise((point % ACROSS) / 22, point / ACROSS / 14, 5) * 0.05;
    for (let part = 0; part < 3; part++) wash[point * 4 + part]! *= cloud / (wash[point * 4 + 3]! || 1);
  }
  return wash;
}

const washes = new WeakMap<readonly PlacedCell[], { vision: Vision; wash: Float32Array }>();

/** The cells' colours, run together like watercolour, as RGBA bytes. */
export function softGround(
  cells: readonly PlacedCell[],
  vision: Vision,
  zoom: number,
  patch: Patch,
): Uint8Array<ArrayBuffer> {
  const kept = washes.get(cells);
  const wash = kept?.vision === vision ? kept.wash : washFor(cells, vision);
  washes.set(cells, { vision, wash });
  const pixels = new Uint8ClampedArray(patch.width * patch.height * 4);
  const line = new Float32Array(ACROSS * 4);
  for (let y = 0; y < patch.height; y++) {
    const down = ((patch.y + y) / zoom + MARGIN) / PITCH;
    if (down < 0 || down >= DOWN - 1) continue;
    const [above, lower] = [Math.floor(down) * ACROSS * 4, down % 1];
    for (let i = 0; i < line.length; i++)
      line[i] = wash[above + i]! * (1 - lower) + wash[above + line.length + i]! * lower;
    for (let x = 0, to = y * patch.width * 4; x < patch.width; x++, to += 4) {
      const across = ((patch.x + x) / zoom + MARGIN) / PITCH;
      const from = Math.floor(across) * 4;
      const further = across - from / 4;
      if (from < 0 || across >= ACROSS - 1 || line[from + 3]! * (1 - further) + line[from + 7]! * further < THIN)
        continue;
      for (let part = 0; part < 3; part++)
        pixels[to + part] = line[from + part]! * (1 - further) + line[from + 4 + part]! * further;
      pixels[to + 3] = 255;
    }
  }
  return new Uint8Array(pixels.buffer);
}
