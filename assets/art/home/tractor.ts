import { canvas, whole } from '../land/canvas.ts';
import { wheel } from '../land/goods.ts';
import { rust } from '../land/weathering.ts';
import type { Img } from '../paint/img.ts';
import { blob, box, limb, oval } from '../paint/shapes.ts';

/** An old row-crop tractor, facing east. */
export function tractor(): Img {
  const s = canvas(100, 78, 3).form(oval(30, 44, 19, 20), 'stone', 1, { rim: 0 });
  s.form(box(34, 44, 50, 13), 'stone', 2, {
    texture: (x, y) => (x > 52 && x < 76 && y < 53 ? [1, 0, -1, -1][x % 4]! : 0),
  });
  s.form(limb(2, 82, 52, 84, 64), 'barn', 2)
    .form(box(66, 8, 3, 22), 'stone', 2, { band: 1 })
    .form(box(65, 13, 5, 11), 'rust', 3, { band: 1 });
  s.form(blob(42, 27, 60, 26, 92, 27, 93, 40, 92, 54, 80, 54, 80, 44, 42, 45, 42, 40), 'barn', 3, {
    edge: 0,
    rim: 2,
    texture: (_, y) => +(y < 34),
  });
  s.rect(84, 37, 6, 13, 'stone', (_, y) => (y & 1 ? 1 : 4)).rect(50, 38, 22, 2, 'wax', 6);
  s.line('stone', 1, 44, 30, 35, 22).form(limb(1.2, 31, 26, 38, 17), 'stone', 2, { band: 0 });
  s.form(blob(12, 18, 17, 17, 19, 25, 29, 26, 28, 31, 13, 30), 'wax', 4, { edge: 1 });
  wheel(s, 26, 53, 21, 'barn');
  wheel(s, 84, 65, 10, 'barn');
  return rust(s, whole(s), 'barn', 0.3).outline(0);
}
