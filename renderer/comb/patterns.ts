import { CellLook, QueenCellStage } from '#shared/domain/comb.ts';
import { arc, brush, type Mark, wave } from './strokes.ts';

const dark = brush(0x2a1614, 0.62, 0.085);
const faint = brush(0x7a4630, 0.42, 0.07);
const pale = brush(0xfffdf2, 0.85, 0.085);
const crumb = brush(0x1d1424, 0.7, 0.12);
const grain = brush(0xfffdf2, 0.8, 0.11);

/**
 * Textures worked into the cells that only colour tells apart. Each goes by the cell's look, so it shows nothing that
 * full color vision would not. Eggs, sound larvae and empty cells have shapes of their own.
 */
export const PATTERNS: Partial<Record<CellLook, Mark>> = {
  [CellLook.cappedBrood]: [dark(-0.52, 0.18, 0.18, -0.52), dark(-0.18, 0.52, 0.52, -0.18)],
  [CellLook.cappedDrone]: [dark(-0.55, 0.2, 0, -0.4, 0.55, 0.2), pale(-0.3, 0.4, 0, 0.08, 0.3, 0.4)],
  [CellLook.cappedHoney]: [faint(-0.55, 0, 0.55, 0)],
  [CellLook.ripeHoney]: [faint(-0.55, -0.24, 0.55, -0.24), faint(-0.55, 0.24, 0.55, 0.24)],
  [CellLook.nectar]: [dark(...wave(0.5, 0.32, 0.12)), pale(...wave(0.5, 0.15, 0.12))],
  [CellLook.curing]: [-0.22, 0.3].flatMap((y) => [dark(...wave(0.58, y + 0.17, 0.1)), pale(...wave(0.58, y, 0.1))]),
  [CellLook.beeBread]: [
    crumb(-0.3, -0.22),
    crumb(0.38, -0.16),
    crumb(0.02, 0.42),
    grain(0.04, -0.42),
    grain(-0.32, 0.26),
    grain(0.4, 0.3),
  ],
  [CellLook.sunkenCap]: [
    pale(-0.55, -0.55, -0.28, -0.28),
    pale(0.55, -0.55, 0.28, -0.28),
    pale(-0.55, 0.55, -0.28, 0.28),
    pale(0.55, 0.55, 0.28, 0.28),
  ],
  [CellLook.meltedLarva]: [-0.36, 0, 0.36].map((x) => pale(x, 0.2, x, x ? 0.5 : 0.72)),
  [CellLook.scale]: [pale(...arc(0.9, 0.14, 0.36, 0, -0.62))],
  [CellLook.twistedLarva]: [brush(0x2a1614, 0.8, 0.09)(-0.5, 0.3, -0.2, -0.35, 0.15, 0.35, 0.5, -0.3)],
  [CellLook.sacLarva]: [dark(-0.35, 0.14, 0.35, 0.14), dark(-0.42, 0.46, 0.42, 0.46)],
  [CellLook.mummy]: [
    dark(-0.5, 0, 0.5, 0),
    dark(0, -0.5, 0, 0.5),
    pale(-0.5, 0.17, -0.2, 0.17),
    pale(0.2, 0.17, 0.5, 0.17),
  ],
  [CellLook.mite]: [pale(-0.3, -0.42, -0.3, 0.1), pale(-0.48, -0.16, -0.12, -0.16)],
};

/** A queen cell is the color of the caps that it hangs over, so it is given a deeper shadow all round. */
export const queenCellShadow = (stage: number): Mark => [
  brush(0x1d1424, 0.6, 2.2)(
    0,
    0.7,
    0.3,
    stage === QueenCellStage.cup ? 1.3 : stage === QueenCellStage.charged ? 3 : 5.3,
  ),
];
