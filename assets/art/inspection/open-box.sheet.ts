import { DEPTHS, FRAMES_A_BOX } from '#shared/domain/comb.ts';
import { COMB_MATERIALS, STAIN_VARIANTS } from '#shared/domain/combArt.ts';
import { WEAR_STAGES } from '#shared/domain/upkeep.ts';
import { PAINTS } from '#shared/domain/woodenware.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bottomBoard, chosenMark, endBar, excluderEdge, front, hiveTool, rim, topBar, well } from './openBox.ts';
import { cobweb, puddle, streak } from './stains.ts';
import { wornFront, wornRim } from './worn.ts';
import { cageFromAbove } from '../queens/scenes.ts';

export const sheet: Sheet = {
  output: 'atlas',
  materials: COMB_MATERIALS,
  paint: () => ({
    well: well(),
    bottomBoard: bottomBoard(),
    chosen: chosenMark(),
    endBar: endBar(),
    excluder: excluderEdge(),
    hiveTool: hiveTool(),
    queenCage: cageFromAbove(),
    ...Object.fromEntries([
      ...Object.entries({ streaks: streak, webbing: cobweb, slime: puddle }).flatMap(([name, painter]) =>
        Array.from({ length: STAIN_VARIANTS }, (_, seed) => [`${name}/${seed}`, painter(seed)] as const),
      ),
      ...PAINTS.map((paint) => [`rim/${paint}`, rim(paint)] as const),
      ...PAINTS.flatMap((paint) => DEPTHS.map((depth) => [`front/${paint}/${depth}`, front(paint, depth)] as const)),
      ...WEAR_STAGES.slice(1).flatMap((stage) => [
        [`worn/rim/${stage}`, wornRim(stage)] as const,
        ...DEPTHS.map((depth) => [`worn/${depth}/${stage}`, wornFront(depth, stage)] as const),
      ]),
      ...Array.from({ length: FRAMES_A_BOX }, (_, slot) => [`bar/${slot}`, topBar(slot)] as const),
    ]),
  }),
};
