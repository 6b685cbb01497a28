import { useLayoutEffect, useRef, type MouseEvent } from 'react';
import { COMB_WIDTH, COMB_ZOOMS, combHeight, type CombSize } from '#shared/domain/combArt.ts';
import type { Depth } from '#shared/domain/comb.ts';
import { GLASS } from '#shared/domain/rearing.ts';
import { compose } from '../../comb/compose.ts';
import { useCellSheet, type PlacedCell, type Point } from '../../comb/index.ts';
import { t } from '../../text/index.ts';
import { at } from '../../ui/index.ts';

/** Of the painting's pixels to each of the comb's units, under the glass. */
const MAGNIFIED = 4 / 3;
/** How much comb the glass shows. */
export const FIELD = { width: GLASS.width / MAGNIFIED, height: GLASS.height / MAGNIFIED };
const MAP = { x: 486, y: 62, width: 176, height: 107 };
const RING = 32;

interface PatchProps extends Point {
  cells: readonly PlacedCell[];
  size: CombSize;
  width: number;
  height: number;
}

/** A part of the comb, in its own units, drawn to fill whatever holds it. */
function Patch({ cells, size, x, y, width, height }: PatchProps) {
  const sheet = useCellSheet();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = (units: number): number => Math.round(units * COMB_ZOOMS[size]);
  const [left, top, w, h] = [pixels(x), pixels(y), pixels(width), pixels(height)];
  useLayoutEffect(() => {
    const bytes = compose(sheet, cells, size, { x: left, y: top, width: w, height: h });
    canvas.current!.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer), w, h), 0, 0);
  }, [sheet, cells, size, left, top, w, h]);
  return <canvas ref={canvas} className="graft-patch" width={w} height={h} />;
}

/** Where in an element the pointer is, each way from 0 to 1. */
function shareOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

interface MagnifierProps {
  cells: readonly PlacedCell[];
  depth: Depth;
  /** The top left corner of what the glass shows, and the middle of the chosen cell. */
  corner: Point;
  ring: Point;
  working: boolean;
  onPoint: (point: Point) => void;
  onPress: () => void;
  onMove: (point: Point) => void;
}

/** The comb under the glass, and the whole side in small, on which the glass can be moved. */
export function Magnifier({ cells, depth, corner, ring, working, onPoint, onPress, onMove }: MagnifierProps) {
  const small = MAP.width / COMB_WIDTH;
  const height = combHeight(depth);
  const point = (event: MouseEvent): void => {
    const { x, y } = shareOf(event);
    onPoint({ x: corner.x + x * FIELD.width, y: corner.y + y * FIELD.height });
  };
  const move = (event: MouseEvent): void => {
    const { x, y } = shareOf(event);
    if (event.buttons) onMove({ x: x * COMB_WIDTH, y: y * height });
  };
  return (
    <>
      <div
        className="graft-glass"
        role="application"
        aria-label={t('rearing.glass')}
        style={at(GLASS.x, GLASS.y, GLASS.width, GLASS.height)}
        onPointerMove={point}
        onPointerDown={point}
        onClick={onPress}
      >
        <Patch cells={cells} size="loupe" {...corner} {...FIELD} />
        <span
          className="graft-ring"
          data-working={working}
          data-cursor-mark={`${ring.x} ${ring.y}`}
          style={at((ring.x - corner.x) * MAGNIFIED - RING / 2, (ring.y - corner.y) * MAGNIFIED - RING / 2, RING, RING)}
        />
      </div>
      <div
        className="graft-map"
        role="img"
        aria-label={t('rearing.map')}
        style={at(MAP.x, MAP.y, MAP.width, height * small)}
        onPointerMove={move}
        onPointerDown={move}
      >
        <Patch cells={cells} size="small" x={0} y={0} width={COMB_WIDTH} height={height} />
        <span style={at(corner.x * small, corner.y * small, FIELD.width * small, FIELD.height * small)} />
      </div>
    </>
  );
}
