import { Img } from '../../paint/img.ts';
import { noise } from '../../paint/noise.ts';
import { box, oval, poly, where } from '../../paint/shapes.ts';
import { byDay } from '../../title/light.ts';
import { spread } from './stall.ts';

function wheel(img: Img, x: number, y: number): void {
  img
    .form(
      where(oval(x, y, 74, 64), (_, j) => j < y + 6),
      'teal',
      3,
      { edge: 0, band: 4, drop: 3 },
    )
    .fill(
      where(oval(x, y, 56, 50), (_, j) => j < y + 6),
      'shadow',
      0,
    )
    .form(oval(x, y + 4, 45), 'stone', 1, { edge: 0, band: 3 })
    .form(oval(x, y + 4, 28), 'white', 4, { edge: 1, band: 2 })
    .ball(x, y + 4, 16, 16, 'stone', 2, 5);
}

/** Frank's pickup from the side, with his cloth spread along its bed. */
export function pickup(): Img {
  const img = new Img(720, 400)
    .rect(0, 240, 720, 160, 'gravel', (x, y) => 3 + Number(noise(x / 4, y / 2) > 0.62) - Number(y < 374) * 2)
    .form(poly(486, 240, 490, 110, 498, 92, 516, 84, 730, 84, 730, 240), 'teal', 3, { edge: 0, band: 4 })
    .form(poly(508, 190, 510, 114, 520, 104, 730, 104, 730, 190), 'water', 3, {
      edge: 0,
      band: 1,
      texture: (x, y) => Number((x + y) % 46 < 9),
    })
    .form(box(-6, 240, 732, 106), 'teal', 3, { edge: 0, band: 4, texture: (_, y) => -Number(y > 326) })
    .form(box(-6, 270, 732, 4), 'white', 4, { band: 1, drop: 2 })
    .form(box(226, 346, 500, 8), 'stone', 3, { edge: 0, band: 2 });
  wheel(img, 140, 342);
  return spread(byDay(img, 'summer'));
}
