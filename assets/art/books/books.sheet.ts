import type { Sheet } from '../paint/sheet.ts';
import { cell } from '../ui/controls.ts';
import { chestScene } from './chest.ts';
import { deskScene, hiveSketch, tab } from './desk.ts';
import { frontispiece, guideBorder } from './frontispiece.ts';
import { marks, queenSketch } from './marks.ts';
import { blueprint, daydream } from './plans.ts';
import { workbenchScene } from './workbench.ts';
import { hammer, sawn, workpiece } from './workpieces.ts';

const BOX_HEIGHTS = { deep: 54, super: 36, hive: 54 };

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    chest: chestScene(),
    'lean-to': chestScene(true),
    workbench: workbenchScene(),
    blueprint: blueprint(),
    daydream: daydream(),
    'record-book': deskScene('leaf'),
    ledger: deskScene('barn'),
    ...marks(),
    queen: queenSketch(),
    frontispiece: frontispiece(),
    border: guideBorder(),
    'tally-cell': cell('wax', 4, 6, [10, 11]),
    sketch: hiveSketch(),
    'tab-open': tab('wax', 6),
    'tab-hive': tab('wax', 4),
    'tab-quiet': tab('white', 3),
    'tab-ledger': tab('barn', 5),
    ...Object.fromEntries([0, 0.4, 0.9].map((radians, i) => [`hammer-${i}`, hammer(radians)])),
    ...Object.fromEntries(
      Object.entries(BOX_HEIGHTS).flatMap(([id, height]) =>
        [0, 1, 2].map((stage) => [`${id}-${stage}`, workpiece(height, id === 'hive', stage)]),
      ),
    ),
    ...Object.fromEntries(
      ['frames', 'deep-kit', 'super-kit', 'hive-kit'].flatMap((id) =>
        [0, 1, 2].map((stage) => [`${id}-${stage}`, sawn(id, stage)]),
      ),
    ),
  }),
};
