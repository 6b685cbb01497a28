import { type ReactNode, useEffect, useRef } from 'react';
import { at } from '../../ui/index.ts';

/** How a shape is inked: all over, or in strokes that slant one way or the other. */
const NIBS = {
  solid: () => true,
  hatch: (x: number, y: number) => (x + y) % 3 === 0,
  backHatch: (x: number, y: number) => (x + 3 * y) % 4 === 0,
};

export interface Stroke {
  /** An SVG path, in the painting's pixels. */
  path: string | null;
  colour: string;
  offset?: readonly [x: number, y: number];
  filled?: boolean;
  /** Of a line, in pixels. */
  weight?: number;
  nib?: keyof typeof NIBS;
}

/** Draws each stroke smoothly on a scrap, and keeps the pixels that it mostly covers, so that it is as crisp as the page. */
function draw(page: CanvasRenderingContext2D, strokes: readonly Stroke[]): void {
  const { width, height } = page.canvas;
  const scrap = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  page.clearRect(0, 0, width, height);
  for (const { path, colour, offset: [left, top] = [0, 0], filled, weight = 1, nib = 'solid' } of strokes) {
    scrap.reset();
    scrap.translate(left + 0.5, top + 0.5);
    scrap.lineWidth = weight;
    scrap.lineJoin = 'round';
    scrap[filled ? 'fill' : 'stroke'](new Path2D(path ?? ''));
    const { data } = scrap.getImageData(0, 0, width, height);
    page.fillStyle = colour;
    for (let i = 0; i < width * height; i++) {
      const [x, y] = [i % width, Math.floor(i / width)];
      if (data[i * 4 + 3]! > 126 && NIBS[nib](x, y)) page.fillRect(x, y, 1, 1);
    }
  }
}

interface Props {
  box: readonly [x: number, y: number, width: number, height: number];
  strokes: readonly Stroke[];
  label: string;
  /** Lettering, placed from the drawing's corner. */
  children?: ReactNode;
}

export function Ink({ box, strokes, label, children }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => draw(canvas.current!.getContext('2d')!, strokes), [strokes]);
  return (
    <div className="book-ink ui-small" style={at(...box)} role="img" data-about="explain.chart" aria-label={label}>
      <canvas ref={canvas} width={box[2]} height={box[3]} />
      {children}
    </div>
  );
}
