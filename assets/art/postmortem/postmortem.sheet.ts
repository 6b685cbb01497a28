import { REMAINS_MATERIALS } from '#shared/domain/remainsArt.ts';
import type { Painter } from '../log/marks.ts';
import { hive, SMALL } from '../log/props.ts';
import { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { CAUSE_PICTURES } from './causes.ts';
import { CLUE_PICTURES } from './clues.ts';

function pictures(folder: string, painters: Record<string, Painter>, w: number, h: number): Record<string, Img> {
  return Object.fromEntries(
    Object.entries(painters).map(([id, paint]) => {
      const img = new Img(w, h);
      paint(img);
      return [`${folder}/${id}`, img];
    }),
  );
}

/** A pocket notebook, wire-bound at the top, on its cloth back. */
function notebook(): Img {
  const img = new Img(160, 354).form(box(1, 7, 158, 346), 'teal', 1, { edge: 0 });
  for (const [inset, step] of [
    [0, 3],
    [1, 5],
    [2, 4],
    [3, 6],
  ] as const)
    img.rect(4, 9, 152 - (inset >> 1), 341 - inset, 'wax', step);
  img.each(box(4, 9, 150, 337), (x, y) => hash(x, y, 3) > 0.992 && img.px(x, y, 'wax', 5));
  for (let x = 14; x < 150; x += 11)
    img
      .fill(oval(x + 0.5, 14, 2.5, 2), 'soil', 1)
      .form(limb(1.1, x, 13, x - 1, 6, x + 1, 3), 'stone', 4, { band: 1, edge: 1 });
  return img;
}

function tack(): Img {
  const img = new Img(11, 14).line('stone', 4, 5, 8, 5, 12);
  return img.ball(5.5, 5, 4.2, 4.2, 'barn', 2, 5).px(4, 3, 'wax', 7).outline(0);
}

function quietHive(): Img {
  const img = new Img(86, 92);
  hive(img, SMALL, 34, 68, ['deep', 'deep']);
  return img;
}

export const sheet: Sheet = {
  output: 'files',
  materials: REMAINS_MATERIALS,
  paint: () => ({
    notebook: notebook(),
    tack: tack(),
    hive: quietHive(),
    ...pictures('clues', CLUE_PICTURES, 128, 64),
    ...pictures('causes', CAUSE_PICTURES, 84, 60),
  }),
};
