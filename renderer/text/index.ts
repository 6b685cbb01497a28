export { formatDay, formatMinute, formatMoney, formatWeight, t } from './translate.ts';
