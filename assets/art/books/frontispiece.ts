import { flowerBed, flyingBee } from '../closeup/flower-bed.ts';
import { Img } from '../paint/img.ts';
import { limb, oval, where } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';
import { board } from '../rooms/joinery.ts';

const [WIDTH, MIDDLE] = [256, 128];

function flight(s: Img, x: number, y: number, way: number): void {
  for (let t = 0; t < 44; t += 2)
    s.px(x - way * (t + Math.sin(t / 5) * 6), y + 5 + t * 0.3 + (1 - Math.cos(t / 5)) * 4, 'wax', 3);
  flyingBee(s, x + (way > 0 ? 1 : -9), y, way < 0);
}

/** A straw skep on its stool, in a cottage garden. */
export function frontispiece(): Img {
  const s = new Img(WIDTH, 104).fill(oval(MIDDLE, 98, 122, 5), 'grass', 4);
  flowerBed(s, 18, 92, 100, (x) => 34 + x / 2);
  flowerBed(s, 168, 240, 100, (x) => 34 + (WIDTH - x) / 2);
  sticker(s, (layer) => {
    for (const way of [-1, 1]) layer.form(limb(2.5, MIDDLE + way * 20, 78, MIDDLE + way * 26, 98), 'wood', 3);
    board(layer, [MIDDLE - 35, 74, 70, 6], 'wood', 4, 2);
    [25, 26, 25, 23, 20, 15, 8].forEach((half, i) => {
      const coil = limb(4.2, MIDDLE - half, 69 - i * 7, MIDDLE, 71 - i * 7, MIDDLE + half, 69 - i * 7);
      layer.form(coil, 'wax', 4, {
        edge: 1,
        texture: (x, y) =>
          (x + i * 5 + (y >> 2)) % 9 === 0 ? -2 : Number(x < MIDDLE - half / 3) - Number(x > MIDDLE + half / 1.6),
      });
    });
    layer.fill(
      where(oval(MIDDLE, 75, 6, 9), (_, y) => y < 75),
      'wax',
      0,
    );
  });
  flight(s, 200, 4, 1);
  flight(s, 52, 8, -1);
  return flyingBee(s, MIDDLE + 5, 66);
}

/** A strip of border for the field guide's first page. */
export function guideBorder(): Img {
  const s = new Img(WIDTH, 60).fill(oval(MIDDLE, 56, 126, 4), 'grass', 4);
  flowerBed(s, 12, 244, 58, (x) => 42 + Math.cos(x / 20) * 8);
  return flyingBee(flyingBee(s, 58, 4, true), 186, 2);
}
