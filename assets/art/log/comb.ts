// Comb and bees for the plates, from the same painters as a frame in the hand.
import { CELL, type BeeKind } from '#shared/domain/combArt.ts';
import { bee, beeReach } from '../comb/bee.ts';
import { broodCap, droneCap, honeyCap } from '../comb/caps.ts';
import { beeBread, curing, egg, emptyCell, larva, nectar, vacated } from '../comb/openCells.ts';
import { QUEEN_CELL_EXTENT, queenCellAt } from '../comb/queenCell.ts';
import { sunkenCap } from '../comb/sickCells.ts';
import { spotAt, type CellPainter } from '../comb/spot.ts';
import { stitched } from '../comb/stitched.ts';
import { length, trace } from '../comb/trace.ts';
import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, type Shape } from '../paint/shapes.ts';
import { isSoft } from '../paint/soft.ts';
import { plank, put, times } from './marks.ts';

/** A cell's painter, what fills it and how much lighter than usual that is. */
export type Cell = readonly [painter: CellPainter, fill?: string, tone?: number];

export const EMPTY: Cell = [emptyCell];
export const EGG: Cell = [egg(1)];
export const LARVA: Cell = [larva(5)];
export const BROOD: Cell = [broodCap, 'cap', 0.2];
export const DRONE: Cell = [droneCap, 'cap', 0.2];
export const SUNKEN: Cell = [sunkenCap(1)];
export const HONEY: Cell = [honeyCap(false), 'wax', 0.4];
export const NECTAR: Cell = [nectar, 'amber', 1];
export const CURING: Cell = [curing, 'amber', 1];
export const VACATED: Cell = [vacated];

const POLLENS = ['yellow', 'orange', 'red', 'olive', 'yellow', 'cream'];
export const pollen = (luck: number): Cell => [beeBread, `pollen-${POLLENS[Math.floor(luck * 97) % POLLENS.length]!}`];

/** Chooses a cell by where its middle lies in the patch, each way from -1 to 1, and by a number of its own from 0 to 1. */
export type Pattern = (u: number, v: number, luck: number) => Cell;

function paintCell(
  s: Img,
  x: number,
  y: number,
  [dx, dy]: [number, number],
  zoom: number,
  variant: number,
  cell: Cell,
): void {
  if (isSoft()) return void s.px(x, y, ...stitched(cell[0], cell[1])(spotAt(dx / zoom, dy / zoom, zoom, variant)));
  const [painter, fill = 'wax', tone = 0] = cell;
  const [material, step] = painter(spotAt(dx / zoom, dy / zoom, zoom, variant)) ?? ['cap', 1];
  s.px(
    x,
    y,
    material === 'fill' ? fill : material,
    step + (material === 'fill' ? tone : material === 'wall' ? -2.1 : 0),
  );
}

export function comb(s: Img, patch: Shape, zoom: number, pattern: Pattern): void {
  const [left, top, right, bottom] = patch.box;
  const [w, h] = [Math.round(CELL.width * zoom), Math.round(CELL.height * zoom)];
  const [midX, midY] = [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
  // Soft comb is patchwork in straight rows, so that an odd cell is never a round spot.
  const apart = isSoft() ? (_: number, down: number) => Math.abs(down) : length;
  s.form(patch, 'wood', 1, { edge: 1 }).each(patch, (x, y) => {
    const [px, py] = [x + 0.5 - midX, y + 0.5 - midY];
    const [cx, cy] = [Math.floor(py / h), Math.floor(py / h) + 1]
      .map((row): [number, number] => {
        const offset = row & 1 ? w >> 1 : 0;
        return [Math.round((px - offset) / w) * w + offset, row * h];
      })
      .reduce((a, b) => (apart(a[0] - px, a[1] - py) <= apart(b[0] - px, b[1] - py) ? a : b));
    const luck = hash(cx + 500, cy + 500, left);
    const cell = pattern(cx / (midX - left), cy / (midY - top), luck);
    paintCell(s, x, y, [px - cx, py - cy], zoom, Math.floor(luck * 500) % 5, cell);
  });
}

export function oneCell(s: Img, x: number, y: number, zoom: number, cell: Cell): void {
  if (isSoft()) {
    const [w, h] = [Math.round(CELL.width * zoom), Math.round(CELL.height * zoom)];
    s.each(box(x - (w >> 1), y - (h >> 1), w, h), (i, j) =>
      paintCell(s, i, j, [i + 0.5 - x, j + 0.5 - y], zoom, 1, cell),
    );
    return;
  }
  s.each(oval(x, y, 14 * zoom), (i, j) => {
    const { out } = spotAt((i + 0.5 - x) / zoom, (j + 0.5 - y) / zoom, zoom, 1);
    if (out < 1) paintCell(s, i, j, [i + 0.5 - x, j + 0.5 - y], zoom, 1, cell);
    else if (out < 1 + 0.11 / zoom) s.px(i, j, 'wood', 1);
  });
}

export function frame(s: Img, x: number, y: number, w: number, h: number, pattern: Pattern, zoom = 1 / 3): void {
  comb(s, box(x, y, w, h), zoom, pattern);
  plank(s, x - 3, y, 3, h);
  plank(s, x + w, y, 3, h);
  plank(s, x - 3, y + h, w + 6, 3);
  plank(s, x - 8, y - 5, w + 16, 5);
}

/** A brood nest in its rings, where 1 is a nest that fills the frame. */
export const nest =
  (size: number): Pattern =>
  (u, v, luck) => {
    const out = length(u, (v - 0.45) * 0.72) / size + luck * 0.05;
    if (out < 0.52) return luck < 0.04 ? EMPTY : BROOD;
    return out < 0.64 ? LARVA : out < 0.74 ? EGG : out < 0.87 ? pollen(luck) : out < 0.97 ? CURING : HONEY;
  };

/** `turn` is in degrees, clockwise from the right. */
export function drawBee(s: Img, kind: BeeKind, x: number, y: number, turn: number, zoom: number): void {
  const reach = beeReach(kind);
  put(s, trace([-reach, -reach, reach, reach], zoom, bee(kind, 'stand', (turn * Math.PI) / 180, zoom)), x, y);
}

/** Workers packed over a shape, heads mostly up. */
export function throng(s: Img, over: Shape, count: number, zoom = 0.3): void {
  const [left, top, right, bottom] = over.box;
  times(count, (i) => {
    const [x, y] = [left + hash(i, 1, left) * (right - left), top + hash(i, 2, left) * (bottom - top)];
    if (over(x, y)) drawBee(s, i % 3 ? 'golden' : 'dusky', x, y, -150 + hash(i, 3) * 120, zoom);
  });
}

export function queenCell(s: Img, stage: number, x: number, y: number, zoom: number): void {
  const hanging = trace(QUEEN_CELL_EXTENT, zoom, (u, v) => {
    const pixel = queenCellAt(stage, u, v);
    return pixel?.[0] === 'shade' ? null : pixel;
  });
  put(s, hanging, x, y);
}
