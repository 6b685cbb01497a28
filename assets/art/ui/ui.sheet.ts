import type { Sheet } from '../paint/sheet.ts';
import { arrowCursor, buttons, cell, focusRing, gloveCursor, keyCap, liquid, scrollThumb, trough } from './controls.ts';
import { binding, chalkJars, creeper, dial, halo, seasonOrnaments, slate, speechTail, tag } from './ornaments.ts';
import { symbols } from './symbols.ts';
import { foundation, frame, paper, pineBox, plaque } from './woodwork.ts';

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    frame: frame(),
    box: pineBox('wood'),
    'box-lit': pineBox('honey'),
    plaque: plaque(),
    paper: paper(),
    foundation: foundation(),
    ...buttons(),
    ...symbols(),
    ...seasonOrnaments(),
    creeper: creeper(),
    dial: dial(),
    binding: binding(),
    'chalk-jars': chalkJars(),
    halo: halo(),
    tag: tag('wax', 7),
    'tag-chosen': tag('honey', 5),
    tail: speechTail(),
    slate: slate(),
    key: keyCap(),
    cell: cell('wax', 4, 6),
    'cell-lit': cell('wax', 6, 7),
    'cell-held': cell('honey', 4, 5),
    'big-cell': cell('wax', 4, 6, [32, 36]),
    'big-cell-full': cell('honey', 4, 5, [32, 36]),
    trough: trough(),
    'fill-honey': liquid('honey', 4),
    'fill-green': liquid('grass', 4),
    'fill-red': liquid('barn', 4),
    focus: focusRing(),
    thumb: scrollThumb(),
    'cursor-arrow': arrowCursor(),
    'cursor-glove': gloveCursor(),
  }),
};
