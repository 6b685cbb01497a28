import { NUC_PAINTS } from '#shared/domain/rearing.ts';
import { canvas } from '../land/canvas.ts';
import type { Img } from '../paint/img.ts';
import { rng } from '../paint/noise.ts';
import { box, oval } from '../paint/shapes.ts';
import { beam, dug, footing, post, type Building } from './parts.ts';

function benchAndLath(s: Img): void {
  s.each(
    box(10, 18, 76, 26),
    (x, y) => ((x + y) % 7 === 0 || (x - y + 70) % 7 === 0) && s.px(x, y, 'white', 4 - Number(y < 28)),
  );
  for (const x of [20, 72]) post(s, x, 48, 60, 3);
  s.form(box(15, 42, 66, 7), 'wood', 5, { band: 2, edge: 1 });
  s.form(box(24, 35, 20, 10), 'wood', 4, { band: 1, edge: 1 }).rect(
    26,
    37,
    16,
    6,
    'honey',
    (x, y) => 3 + ((x + y) & 1),
  );
  s.line('stone', 3, 66, 44, 66, 36, 60, 33).form(oval(57, 35, 4, 3), 'water', 5, { band: 1, edge: 1 });
}

function vine(s: Img): void {
  const r = rng(3);
  for (let i = 0; i < 60; i++) s.form(oval(r(6, 90), r(5, 17), 4, 3), 'shrub', 2 + Math.floor(i / 22), { band: 1 });
  for (let y = 20; y < 52; y += 5) s.form(oval(8 + r(-3, 3), y, 3.5, 3), 'shrub', 3 + (y & 1), { band: 1 });
}

/** One nuc on its post, where it stands in the row of six. It shares the building's anchor. */
export function matingNuc(i: number): Img {
  const s = canvas(96, 26);
  const [paint, step] = NUC_PAINTS[i]!;
  const [x, y] = [Math.round(3 + i * 15.4), 2 + (i & 1) * 3];
  s.rect(x + 5, y + 10, 3, 8, 'wood', (column) => 4 - (column - x - 5));
  s.form(box(x + 1, y + 3, 11, 9), paint, step, { band: 2, edge: 0 });
  s.form(box(x, y, 13, 3), 'stone', 4, { band: 0, edge: 1 });
  s.rect(x + 5, y + 9, 3, 2, 'shadow', 0).rect(x + 5, y + 5, 3, 2, i % 5 ? 'wax' : 'water', i % 5 ? 7 : 2);
  return s.outline(0);
}

function area(finished: boolean): Img {
  const s = dug(canvas(96, 82), 48, 66, 46, 13);
  for (const x of [7, 85]) footing(s, x + 2, 62);
  if (finished) benchAndLath(s);
  for (const x of [7, 85]) post(s, x, 14, 58);
  for (const y of [8, 17]) beam(s, 4, 3, y, 92, y);
  for (let x = 10; x < 90; x += 11) beam(s, 5, x, 4, x, 20);
  if (!finished) for (let x = 8; x < 90; x += 15) post(s, x, 68, 78);
  else {
    vine(s);
    NUC_PAINTS.forEach((_, i) => s.rect(Math.round(8 + i * 15.4), 68 + (i & 1) * 3, 3, 8, 'wood', 3));
  }
  return s.outline(0);
}

export const rearingArea: Building = {
  frame: () => area(false),
  complete: () => area(true),
  drawing: () => NUC_PAINTS.reduce((s, _, i) => s.stamp(matingNuc(i), 0, 56), area(true)),
};
