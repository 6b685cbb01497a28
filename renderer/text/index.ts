export { speakOf } from './keeper.ts';
export { currentLocale, formatDay, formatMinute, formatMoney, formatWeight, t } from './translate.ts';
export { useWording, wordAs } from './wording.ts';
