import { Img } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { application } from './application.ts';

/** The icons of the page and the Linux window. Baking this sheet also writes the installers' icons, from the same painters. */
export const sheet: Sheet = {
  output: 'files',
  paint: () => ({
    'icon-16': application(16),
    'icon-32': application(32),
    'icon-128': new Img(128, 128).stamp(application(64), 0, 0, 0, 2),
  }),
};
