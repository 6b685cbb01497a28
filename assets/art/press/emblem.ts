import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { poly, type Shape } from '../paint/shapes.ts';
import { lettering } from '../title/lettering.ts';
import { overflow, stampWithShadow } from '../title/logo.ts';
import { smoker } from '../title/smoker.ts';
import { nail } from '../ui/woodwork.ts';
import { flyBees, growComb, plume } from './props.ts';

const SIZE = 400;
const MIDDLE = SIZE / 2;

/** A cell's six corners, drawn in by `inset`. The slopes are two pixels to one, so that they step evenly. */
function corners(inset: number): [number, number][] {
  const [across, up] = [178 - inset, 195 - Math.round(inset * 1.12)];
  const shoulder = up - across / 2;
  const half: [number, number][] = [
    [0, -up],
    [across, -shoulder],
    [across, shoulder],
  ];
  return [1, -1].flatMap((side) => half.map(([x, y]): [number, number] => [MIDDLE + side * x, MIDDLE + side * y]));
}

const cell = (inset: number): Shape => poly(...corners(inset).flat());

/** The title's sign, made over as one cell of comb to fill a square. */
export function emblem(): Img {
  const img = new Img(SIZE, SIZE);
  img.form(cell(0), 'wood', 4, { edge: 0, band: 2, texture: (x, y) => -Number(noise(x / 14, y, 2) > 0.75) });
  img.fill(cell(9), 'honey', 0).fill(cell(10), 'honey', 1);
  growComb(img, cell(16), (x, y) =>
    Math.max(
      92 - Math.hypot(x - 40, y - 104),
      92 - Math.hypot(360 - x, y - 104),
      62 - Math.hypot((x - MIDDLE) / 2, 392 - y),
    ),
  );
  const inner = cell(15);
  img.each(cell(14), (x, y) => !inner(x, y) && img.px(x, y, 'honey', 3));
  for (const [x, y] of corners(5)) nail(img, x - 1, y - 1);
  overflow(img, 183, 371);
  stampWithShadow(img, smoker(), 134, 42);
  img.stamp(plume(), 196, 1);
  stampWithShadow(img, lettering(), 54, 172);
  flyBees(img, 108, 132, 120, 84, -262, 112, -280, 146);
  return img;
}
