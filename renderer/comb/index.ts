export { loadCellSheet } from './cellSheet.ts';
export { Comb } from './Comb.tsx';
export type { CellSheet } from './compose.ts';
export { FaceLoupe, FacePicture } from './FacePicture.tsx';
export { centreOf } from './picture.ts';
export { buildFrame, woodSprites } from './frame.ts';
export { cellAt, cellCentre, type Point, sameFace } from './lattice.ts';
export { layOut, seedOfSide, type PlacedCell } from './layOut.ts';
export { combTexture, sizeFor, type WindowSize } from './texture.ts';
