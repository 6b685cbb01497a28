import { REMAINS_MATERIALS } from '#shared/domain/remainsArt.ts';
import { type Paint, PAINTS } from '#shared/domain/woodenware.ts';
import { type Painter, put, times } from '../log/marks.ts';
import { SMALL } from '../log/props.ts';
import { Img, key } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box, limb, oval } from '../paint/shapes.ts';
import type { Sheet } from '../paint/sheet.ts';
import { hiveBox } from '../stack/box.ts';
import { lid, stand } from '../stack/fittings.ts';
import { smallBee } from './bench.ts';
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
  return img.ball(5.5, 5, 4.2, 4.2, 'water', 2, 5).px(4, 3, 'wax', 7).outline(0);
}

/** It marks a place that is worth a closer look, on pale comb or on dark. */
const glint = (): Img =>
  new Img(13, 13)
    .grid(
      1,
      1,
      '.....a..... .....b..... .....b..... ....aba.... ...abbba... abbbbbbbbba ...abbba... ....aba.... .....b..... .....b..... .....a.....',
      key({ snow: '..a.b' }),
    )
    .outline(0);

function quietHive(paint: Paint): Img {
  const img = put(new Img(86, 92), stand(SMALL), 34, 68);
  for (const level of [0, 1]) put(img, hiveBox(SMALL, 'deep', paint, 1 - level), 34, 68 - level * SMALL.deep);
  put(img, lid(SMALL), 34, 68 - SMALL.deep * 2);
  times(16, (i) => put(img, smallBee(i % 4), 12 + hash(i) * 36, i % 3 ? 84 + hash(i, 1) * 4 : 73));
  return img;
}

export const sheet: Sheet = {
  output: 'files',
  materials: REMAINS_MATERIALS,
  paint: () => ({
    notebook: notebook(),
    tack: tack(),
    glint: glint(),
    ...Object.fromEntries(PAINTS.map((paint) => [`hives/${paint}`, quietHive(paint)])),
    ...pictures('clues', CLUE_PICTURES, 128, 64),
    ...pictures('causes', CAUSE_PICTURES, 84, 60),
  }),
};
