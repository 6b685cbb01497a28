import type { Sheet } from '../paint/sheet.ts';
import { application } from './application.ts';

/** The page's icon. Baking this sheet also writes the installers' icons, from the same painters. */
export const sheet: Sheet = {
  output: 'files',
  paint: () => ({ 'icon-16': application(16), 'icon-32': application(32) }),
};
