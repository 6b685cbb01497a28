import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { Img } from '../paint/img.ts';
import { noise } from '../paint/noise.ts';
import { oval } from '../paint/shapes.ts';
import { CAST } from '../people/cast.ts';
import { paintFigure } from '../people/figure.ts';
import { posesOf, SMOKE } from '../people/poses.ts';
import { VIEWS } from '../people/view.ts';
import { place } from '../rooms/sitters.ts';
import { barn, farmhouse } from '../title/farmstead.ts';
import { hivePieces } from '../title/hive.ts';
import { byDay } from '../title/light.ts';
import { stacked } from './apiaries.ts';
import { pasture, stand } from './pasture.ts';

const [WIDTH, HEIGHT] = [88, 224];

function walking(): Img {
  const s = pasture(WIDTH, HEIGHT, 62, 2);
  for (let y = 80; y < HEIGHT; y++) {
    const [middle, half] = [48 + Math.sin((y - 80) / 26) * 12, 3 + (y - 80) / 9 + noise(y / 2, 0) * 2];
    s.rect(Math.round(middle - half), y, Math.round(half * 2), 1, 'soil', (x) => 4 - Number(noise(x / 3, y) > 0.76));
  }
  s.stamp(byDay(farmhouse(), 'summer'), 10, 36).shade(oval(48, 165, 12, 3));
  place(s, paintFigure(CAST.kacey, posesOf(CAST.kacey).walk[1]!, VIEWS.se), 46, 166);
  return flowerBed(flyingBee(s, 12, 150, true), 0, WIDTH, HEIGHT + 4, () => 44);
}

function working(): Img {
  const s = pasture(WIDTH, HEIGHT, 62, 5).stamp(byDay(barn(), 'summer'), 8, 28);
  stand(s, stacked(hivePieces(), 'hive-', 0, ['super', 'deep']), 62, 160).shade(oval(22, 171, 12, 3));
  place(s, paintFigure(CAST['keeper-suited'], SMOKE[1]!, VIEWS.se), 20, 172);
  return flowerBed(flyingBee(flyingBee(s, 66, 90), 24, 100, true), 0, WIDTH, HEIGHT + 4, () => 44);
}

/** A tall picture for each list of controls. */
export const outings = (): Record<string, Img> => ({ 'controls-about': walking(), 'controls-hive': working() });
