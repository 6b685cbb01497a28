import { Img, key } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';

const PAPER = key({ wood: '.e', wax: '.....s.p' });

/** The bubble is cut in nine, five pixels in from each side. The tail overlaps its bottom three rows. */
const BUBBLE = `
  ...eeeeee... .eeppppppee. .eppppppppe. eppppppppppe eppppppppppe eppppppppppe
  eppppppppppe epppppppppse esppppppppse .esppppppse. .eessssssee. ...eeeeee...`;
const TAIL = 'ppppppppp sspppppss eesppppse ..espppe. ...eppe.. ...epe... ..epe.... ..ee.....';

export const sheet: Sheet = {
  output: 'files',
  paint: () => ({ bubble: new Img(12, 12).grid(0, 0, BUBBLE, PAPER), tail: new Img(9, 8).grid(0, 0, TAIL, PAPER) }),
};
