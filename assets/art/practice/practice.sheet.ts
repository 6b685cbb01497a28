import { hive, type Coat } from '../opening/bee-yard.ts';
import { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { table, teachingYard } from './yard.ts';

const WHITE: Coat = ['white', 5];

/** The hive that could hold anything is marked with a question. */
function mystery(): Img {
  const rows = '.aaaa. aa..aa ....aa ...aa. ..aa.. ...... ..aa..';
  const mark = (ramp: string, step: number): Img => new Img(6, 7).grid(0, 0, rows, { a: [ramp, step] });
  return hive([['honey', 5]], true)
    .stamp(mark('honey', 3), 40, 42, 0, 3)
    .stamp(mark('barn', 3), 39, 41, 0, 3);
}

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    yard: teachingYard(),
    table: table(),
    queens: hive([WHITE, ['bloom', 4]], true),
    swarming: hive([['teal', 3], WHITE], true),
    brood: hive([WHITE, ['water', 4]], true),
    any: mystery(),
    stores: hive([['wood', 5]], true),
    pests: hive([['teal', 4]], true),
  }),
};
