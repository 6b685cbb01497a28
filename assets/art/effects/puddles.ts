import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { box, where } from '../paint/shapes.ts';

/** The far lip is in shade, the water mirrors the sky, and the soil round it is dark with wet. */
function puddle(half: number): Img {
  const depth = (x: number, y: number): number =>
    1 - Math.hypot((x - 20) / half, (y - 10) / half / 0.42) + (noise(x / 5, y / 3, half) - 0.5) * 0.6;
  const deeperThan = (least: number) => where(box(0, 0, 40, 20), (x, y) => depth(x, y) > least);
  return new Img(40, 20)
    .anchor(20, 10)
    .fill(deeperThan(-0.22), 'soil', 2)
    .fill(deeperThan(0), 'snow', (x, y) => (depth(x, y - 1) <= 0 ? 1 : 2 + Number(noise(x / 5, y, half) > 0.7)));
}

export const paintPuddles = (): Record<string, Img> =>
  Object.fromEntries([7, 9, 11, 13].map((half, i) => [`puddle/${i}`, puddle(half)]));
