import { DEPTHS } from '#shared/domain/comb.ts';
import { REMAINS_MATERIALS, SET_OUT } from '#shared/domain/remainsArt.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import type { Sheet } from '../paint/sheet.ts';

import {
  benchTop,
  flask,
  hiveTool,
  honeySeam,
  openBox,
  shadeOf,
  smallBee,
  smallBoard,
  topBar,
  trestle,
  trestleShade,
  mist,
  wisp,
} from './bench.ts';

export const sheet: Sheet = {
  output: 'atlas',
  materials: REMAINS_MATERIALS,
  paint: () => ({
    trestle: trestle(),
    'trestle/shade': trestleShade(),
    'bench-top': benchTop(),
    board: smallBoard(),
    flask: flask(),
    tool: hiveTool(),
    wisp: wisp(),
    shade: shadeOf(SET_OUT.width),
    honey: honeySeam(),
    ...Object.fromEntries(
      [0, 1, 2, 3].flatMap((i) => [
        [`bar/${i}`, topBar(i)],
        [`dead/${i}`, smallBee(i)],
        [`mist/${i}`, mist(i)],
      ]),
    ),
    ...Object.fromEntries(
      DEPTHS.flatMap((depth) => PAINTS.map((paint) => [`${depth}/${paint}`, openBox(depth, paint)])),
    ),
  }),
};
