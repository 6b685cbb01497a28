// Drawings for the spare room on the workbench's clipboards.
import { flyingBee } from '../closeup/flower-bed.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, oval, poly } from '../paint/shapes.ts';

/** A blueprint of a box, a frame and a finger joint, taped on. */
export function blueprint(): Img {
  const s = new Img(196, 64).form(box(4, 4, 188, 58), 'water', 2, { edge: 1, band: 1 });
  s.each(box(6, 6, 184, 54), (x, y) => x % 6 === 0 && y % 6 === 0 && s.px(x, y, 'water', 3));
  const rule = (...points: number[]): Img => s.line('water', 5, ...points);
  const measure = (from: number, to: number): Img =>
    s.line('honey', 5, from, 53, from, 57, from, 55, to, 55, to, 53, to, 57);
  s.fill(poly(60, 22, 74, 11, 74, 39, 60, 50), 'water', (x, y) => 2 + Number((x + y) % 3 === 0));
  rule(60, 22, 16, 22, 16, 50, 60, 50, 60, 22, 74, 11, 30, 11, 16, 22).line('water', 5, 74, 11, 74, 39, 60, 50);
  for (let x = 22; x < 58; x += 6) s.line('water', 4, x, 20, x + 10, 12);
  for (let y = 24; y < 48; y += 8) s.rect(17, y, 3, 4, 'water', 4).rect(57, y + 2, 3, 4, 'water', 4);
  rule(31, 30, 45, 30, 43, 33, 33, 33, 31, 30);
  rule(84, 14, 142, 14, 142, 18, 84, 18, 84, 14).line('water', 5, 89, 18, 89, 50, 137, 50, 137, 18);
  s.line('water', 4, 92, 18, 92, 47, 134, 47, 134, 18);
  for (const y of [26, 33, 40]) for (let x = 94; x < 133; x += 3) s.rect(x, y, 2, 1, 'water', 4);
  s.fill(oval(168, 31, 18), 'water', 5).fill(oval(168, 31, 17), 'water', 1);
  s.each(oval(168, 31, 16), (x, y) => x < 164 + (Math.floor(y / 6) & 1) * 9 && s.px(x, y, 'water', 4));
  measure(16, 60);
  measure(89, 137);
  return s
    .form(poly(0, 9, 11, 0, 16, 5, 5, 14), 'wax', 5, { band: 1 })
    .form(poly(196, 9, 185, 0, 180, 5, 191, 14), 'wax', 5, { band: 1 });
}

/** The row of hives that the keeper means to have, in ink and crayon. */
export function daydream(): Img {
  const s = new Img(170, 56).fill(oval(82, 51, 80, 4), 'grass', 5);
  const coats = [
    ['teal', 4],
    ['honey', 5],
    ['white', 5],
    ['bloom', 4],
    ['water', 4],
  ] as const;
  [2, 3, 1, 2].forEach((boxes, i) => {
    const x = 14 + i * 38;
    for (const leg of [2, 20]) s.rect(x + leg, 46, 3, 6, 'wood', 2);
    for (let level = 0; level < boxes; level++) {
      const [ramp, step] = coats[(i * 2 + level) % coats.length]!;
      s.form(box(x, 34 - level * 12, 25, 11), ramp, step, { edge: 1 }).rect(x + 9, 38 - level * 12, 7, 1, ramp, 1);
    }
    s.form(box(x - 2, 41 - boxes * 12, 29, 4), 'stone', 4, { edge: 2, band: 1 });
    s.form(box(x - 2, 45, 29, 2), 'wood', 4, { edge: 1, band: 0 }).rect(x + 7, 43, 11, 1, 'wood', 0);
  });
  for (let x = 5; x < 160; x += 6 + hash(x) * 6) s.line('grass', 2, x - 2, 50 - hash(x, 1) * 3, x, 54, x + 2, 49);
  for (let t = 0; t < 40; t += 3) s.px(102 + t, 14 - t / 5 + Math.sin(t / 5) * 4, 'wax', 3);
  return flyingBee(flyingBee(s, 144, 3), 22, 4, true);
}
