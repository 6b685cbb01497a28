export { changesBetween } from './changes.ts';
export { applyPatch, patchBack, patchOfSide } from './patch.ts';
export { blankLikeness } from './visible.ts';
