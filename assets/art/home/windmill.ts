import { canvas } from '../land/canvas.ts';
import { rust } from '../land/weathering.ts';
import type { Img } from '../paint/img.ts';
import { box, oval, poly } from '../paint/shapes.ts';

const { cos, sin, PI } = Math;
const BLADES = 12;
const HUB = { x: 44, y: 32 };

function tower(s: Img): void {
  const half = (y: number): number => 2 + (y - 40) * 0.115;
  const levels = [52, 72, 94, 120, 150];
  levels.slice(1).forEach((y, i) => {
    const top = levels[i]!;
    for (const side of [-1, 1]) s.line('stone', 2, HUB.x + side * half(top), top, HUB.x - side * half(y), y);
    s.line('stone', 4, HUB.x - half(y), y, HUB.x + half(y), y).line(
      'stone',
      1,
      HUB.x - half(y),
      y + 1,
      HUB.x + half(y),
      y + 1,
    );
  });
  s.line('wood', 2, HUB.x, 40, HUB.x, 160);
  for (const side of [-1, 1]) {
    const foot = HUB.x + side * half(166);
    [1, side < 0 ? 5 : 4, 3, 1].forEach((step, i) =>
      s.line('stone', step, HUB.x + side * 2 + i - 2, 40, foot + i - 2, 166),
    );
    s.form(box(foot - 4, 164, 8, 4), 'limestone', 3, { band: 1, edge: 0 });
  }
  s.form(box(HUB.x - 11, 62, 22, 3), 'wood', 3, { band: 1, edge: 0 });
  s.form(box(HUB.x - 2, 148, 5, 17), 'barn', 3, { band: 1, edge: 0 }).line(
    'barn',
    2,
    HUB.x + 3,
    152,
    HUB.x + 7,
    152,
    HUB.x + 7,
    155,
  );
}

/** A steel water-pumping mill. A whole cycle of `turn` moves the wheel on by one blade. */
export function windmill(turn: number): Img {
  const s = canvas(100, 170, 3).anchor(HUB.x, 167);
  tower(s);
  s.line('stone', 1, HUB.x, HUB.y, 76, HUB.y).form(poly(72, 28, 95, 21, 91, 32, 95, 43, 72, 36), 'white', 4, {
    band: 1,
    edge: 0,
  });
  rust(s, box(70, 20, 28, 24), 'white', 0.4).rect(77, 31, 11, 2, 'barn', 3);
  const at = (angle: number, radius: number): [number, number] => [
    HUB.x + cos(angle) * radius * 0.84,
    HUB.y + sin(angle) * radius,
  ];
  for (let i = 0; i < BLADES; i++) {
    const angle = (i * 2 * PI + turn) / BLADES;
    s.line('stone', 1, HUB.x, HUB.y, ...at(angle, 12));
    const blade = poly(
      ...at(angle - 0.1, 10),
      ...at(angle - 0.17, 28),
      ...at(angle + 0.17, 28),
      ...at(angle + 0.14, 10),
    );
    s.form(blade, 'white', cos(angle - 4) > -0.2 ? 4 : 3, { edge: 0, band: 0 });
  }
  return s.form(oval(HUB.x, HUB.y, 3.5), 'barn', 3, { edge: 0, band: 1 });
}
