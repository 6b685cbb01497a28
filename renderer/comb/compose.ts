import type { AtlasIndex } from '#shared/domain/atlas.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { CELL_VARIANTS, COMB_ZOOMS, STEP_PARTS, type CombSize } from '#shared/domain/combArt.ts';
import { combColours } from './colours.ts';
import type { PlacedCell } from './layOut.ts';
import { PATTERNS, queenCellShadow } from './patterns.ts';
import { softGround } from './softGround.ts';
import { softMark, softQueenCell } from './softMarks.ts';
import { stamp } from './strokes.ts';
import { AS_PAINTED, type CombStyle, seenAs, type Vision } from './style.ts';

/** The baked cells, whose red bytes are materials and whose green bytes are parts of a step. */
export interface CellSheet extends Required<AtlasIndex> {
  width: number;
  bytes: Uint8ClampedArray;
  /** How the player has asked for comb to be drawn. */
  style?: CombStyle;
}

/** A part of the comb, in the pixels of one baked size. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Each ramp is spread over this many entries, a part of a step apart, with room to overshoot at both ends. */
const RAMP_SPAN = 256;
const RAMP_ZERO = 96;
const SHADE = -1.5 * STEP_PARTS;
/** How far from its middle any cell's sprite reaches. */
const REACH = 90;

interface Inkwell {
  vision: Vision;
  rampStarts: Map<string, number>;
  inks: Uint32Array;
}

const inkwells: Partial<Record<Vision, Inkwell>> = {};

function rampIn({ vision, rampStarts, inks }: Inkwell, material: string): number {
  const known = rampStarts.get(material);
  if (known !== undefined) return known;
  const start = (rampStarts.size + 1) * RAMP_SPAN;
  const colours = combColours(material).map((colour) => seenAs(vision, material, colour));
  const bytes = new DataView(inks.buffer);
  for (let part = 0; part < RAMP_SPAN; part++) {
    const step = Math.max(0, Math.min(colours.length - 1, Math.round((part - RAMP_ZERO) / STEP_PARTS)));
    bytes.setUint32((start + part) * 4, colours[step]! * 256 + 255);
  }
  rampStarts.set(material, start + RAMP_ZERO);
  return start + RAMP_ZERO;
}

/** Colours the baked cells. Where two overlap, the pixel goes to the nearer. */
function bakedCells(
  sheet: CellSheet,
  cells: readonly PlacedCell[],
  size: CombSize,
  patch: Patch,
): Uint8Array<ArrayBuffer> {
  const zoom = COMB_ZOOMS[size];
  const { width, height } = patch;
  const { bytes, style: { colourVision: vision } = AS_PAINTED } = sheet;
  const inkwell = (inkwells[vision] ??= { vision, rampStarts: new Map(), inks: new Uint32Array(RAMP_SPAN * 256) });
  const { inks } = inkwell;
  const rampStart = (material: string): number => rampIn(inkwell, material);
  const tones = new Uint16Array(width * height);
  const claims = new Int32Array(width * height);
  const shaded = new Uint8Array(width * height);
  const [wall, fill, shade] = ['wall', 'fill', 'shade'].map((name) => sheet.materials.indexOf(name));
  const starts = sheet.materials.map((name, i) => (i === fill || i === shade ? 0 : rampStart(name)));

  for (const cell of cells) {
    const middleX = Math.round(cell.x * zoom) - patch.x;
    const middleY = Math.round(cell.y * zoom) - patch.y;
    const reach = REACH * zoom;
    if (middleX < -reach || middleY < -reach || middleX > width + reach || middleY > height + reach) continue;
    const sprite = sheet.sprites[`${size}/${cell.sprite}`];
    if (!sprite) throw new Error(`The comb has no sprite called "${cell.sprite}"`);
    starts[wall!] = rampStart(cell.wall) + Math.round(cell.wallTone * STEP_PARTS);
    starts[fill!] = rampStart(cell.fill) + Math.round(cell.fillTone * STEP_PARTS);
    const left = middleX - sprite.anchorX;
    const top = middleY - sprite.anchorY;
    const [fromX, toX] = [Math.max(0, left), Math.min(width, left + sprite.w)];
    const strongest = (cell.layer + 1) << 20;
    for (let y = Math.max(0, top); y < Math.min(height, top + sprite.h); y++) {
      const down = 2 * (y - middleY) + 1;
      let from = ((sprite.y + y - top) * sheet.width + sprite.x + fromX - left) * 4;
      for (let x = fromX, to = y * width + x; x < toX; x++, to++, from += 4) {
        if (bytes[from + 3] === 0) continue;
        const across = 2 * (x - middleX) + 1;
        const claim = strongest - across * across - down * down;
        if (bytes[from] === shade) {
          if (claims[to]! <= cell.layer << 20) shaded[to] = 1;
        } else if (claim > claims[to]!) {
          claims[to] = claim;
          shaded[to] = 0;
          tones[to] = starts[bytes[from]!]! + bytes[from + 1]!;
        }
      }
    }
  }

  const pixels = new Uint32Array(width * height);
  const underTopBar = Math.round(8 * zoom) - patch.y;
  const besideEndBar = Math.round(5 * zoom) - patch.x;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const dark = shaded[at] === 1 || y < underTopBar || x < besideEndBar;
      if (tones[at] !== 0) pixels[at] = inks[tones[at]! + (dark ? SHADE : 0)]!;
    }
  }
  return new Uint8Array(pixels.buffer);
}

/** Lays whatever is opaque in one picture over another. */
function layOver(under: Uint8Array<ArrayBuffer>, over: Uint8Array<ArrayBuffer>): void {
  const [to, from] = [new Uint32Array(under.buffer), new Uint32Array(over.buffer)];
  for (let at = 0; at < to.length; at++) if (from[at] !== 0) to[at] = from[at]!;
}

/** Their details are sources of honey and pollen, or ages, which show as colour and not in the mark. */
const ONE_MARK = new Set<CellLook>([
  CellLook.nectar,
  CellLook.curing,
  CellLook.cappedHoney,
  CellLook.ripeHoney,
  CellLook.beeBread,
  CellLook.cappedBrood,
]);

/** Colours a patch of comb as RGBA bytes, in the sheet's style. */
export function compose(
  sheet: CellSheet,
  cells: readonly PlacedCell[],
  size: CombSize,
  patch: Patch,
): Uint8Array<ArrayBuffer> {
  const { colourVision: vision, softComb } = sheet.style ?? AS_PAINTED;
  if (vision === 'full' && !softComb) return bakedCells(sheet, cells, size, patch);
  const zoom = COMB_ZOOMS[size];
  const isNear = (at: number, from: number, length: number): boolean =>
    (at + REACH) * zoom > from && (at - REACH) * zoom < from + length;
  const near = cells.filter(({ x, y }) => isNear(x, patch.x, patch.width) && isNear(y, patch.y, patch.height));
  const pixels = softComb ? softGround(cells, vision, zoom, patch) : bakedCells(sheet, near, size, patch);
  const hanging: PlacedCell[] = [];
  for (const cell of near) {
    const { look, layer, sprite } = cell;
    if (layer > 1 && softComb && look === CellLook.queenCell)
      stamp(pixels, patch, zoom, cell, sprite, () => softQueenCell(cell.detail));
    else if (layer > 1) {
      if (look === CellLook.queenCell)
        stamp(pixels, patch, zoom, cell, `under ${sprite}`, () => queenCellShadow(cell.detail));
      hanging.push(cell);
    } else if (softComb) {
      const variant = Number(sprite.at(-1));
      const detail = look === CellLook.drawn ? Number(sprite.includes('-wide')) : ONE_MARK.has(look) ? 0 : cell.detail;
      const mark = () => softMark(look, detail, variant / CELL_VARIANTS, vision);
      stamp(pixels, patch, zoom, cell, `${vision} ${look} ${detail} ${variant}`, mark);
    } else stamp(pixels, patch, zoom, cell, `pattern ${look}`, () => PATTERNS[look] ?? []);
  }
  if (hanging.length > 0) layOver(pixels, bakedCells(sheet, hanging, size, patch));
  return pixels;
}
