import { REMAINS_MATERIALS } from '#shared/domain/remainsArt.ts';
import type { Sheet } from '../paint/sheet.ts';
import { bottomBoard } from './bottomBoard.ts';

export const sheet: Sheet = { output: 'atlas', materials: REMAINS_MATERIALS, paint: () => ({ board: bottomBoard() }) };
