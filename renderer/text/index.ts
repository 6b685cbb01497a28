export { nameControls } from './controls.ts';
export { speakOf } from './keeper.ts';
export {
  currentLocale,
  formatDay,
  formatList,
  formatMinute,
  formatMoney,
  formatWeight,
  gramsAUnit,
  t,
} from './translate.ts';
export { useWording, wordAs } from './wording.ts';
