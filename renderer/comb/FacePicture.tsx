import './picture.css';
import { useEffect, useMemo, useRef, type ComponentProps } from 'react';
import type { CombFace } from '#shared/domain/comb.ts';
import { COMB_WIDTH, COMB_ZOOMS, combHeight } from '#shared/domain/combArt.ts';
import { useCellSheet } from './cellSheet.ts';
import type { Point } from './lattice.ts';
import { layOut } from './layOut.ts';
import { paintComb, spotlight, wholeComb } from './picture.ts';
import { useDescription } from './useDescription.ts';

interface PictureProps extends ComponentProps<'div'> {
  face: CombFace;
  /** Cells to point out, by their places in the face's arrays. */
  telling?: readonly number[] | undefined;
  /** Hears where the pointer is, in the comb's units. */
  onAim?: (point: Point) => void;
}

/** One side of a frame as a picture on a page, as wide as it is given room for. */
export function FacePicture({ face, telling, onAim, className = '', children, ...rest }: PictureProps) {
  const sheet = useCellSheet();
  const description = useDescription(face);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = paintComb(canvas.current!, sheet, layOut(face, 0), 'small', wholeComb(face, 'small'));
    if (telling?.length) spotlight(context, telling, COMB_ZOOMS.small);
  }, [sheet, face, telling]);
  return (
    <div role="img" aria-description={description} className={`comb-picture ${className}`} {...rest}>
      <canvas
        ref={canvas}
        style={{ aspectRatio: COMB_WIDTH / combHeight(face.depth) }}
        onPointerMove={({ nativeEvent: { offsetX, offsetY }, currentTarget: { clientWidth } }) =>
          onAim?.({ x: (offsetX * COMB_WIDTH) / clientWidth, y: (offsetY * COMB_WIDTH) / clientWidth })
        }
      />
      {children}
    </div>
  );
}

/** The glass, in pixels of the loupe's own sprites. */
const GLASS = 400;

/** A few cells of a face round a point, as the loupe shows them. */
export function FaceLoupe({ face, at, ...rest }: { face: CombFace; at: Point } & ComponentProps<'canvas'>) {
  const sheet = useCellSheet();
  const canvas = useRef<HTMLCanvasElement>(null);
  const cells = useMemo(() => layOut(face, 0), [face]);
  useEffect(() => {
    const [x = 0, y = 0] = [at.x, at.y].map((middle) => Math.round(middle * COMB_ZOOMS.loupe - GLASS / 2));
    paintComb(canvas.current!, sheet, cells, 'loupe', { x, y, width: GLASS, height: GLASS });
  }, [sheet, cells, at.x, at.y]);
  return <canvas ref={canvas} className="comb-picture-loupe" aria-hidden {...rest} />;
}
