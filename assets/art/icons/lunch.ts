import { key, type Img } from '../paint/img.ts';
import { box, poly } from '../paint/shapes.ts';

/** A paper sack with its top rolled down, and the apple that would not fit. */
export function sackLunch(s: Img): void {
  s.form(poly(20, 7, 23, 6, 27, 27, 21, 30), 'soil', 2, { band: 1 })
    .form(poly(5, 7, 21, 7, 22, 30, 3, 30), 'soil', 4, { band: 2 })
    .line('soil', 3, 4, 24, 12, 25, 20, 24)
    .form(box(4, 3, 19, 5), 'soil', 4, { band: 1, edge: 1, drop: 2 })
    .grid(8, 13, '.rr.rr. rRRrRrr rRrrrrr .rrrrr. ..rrr.. ...r...', key({ barn: '...r.R' }))
    .ball(24.5, 25, 6, 5.6, 'barn', 2, 5)
    .grid(24, 17, '..gg .kg. k... k...', key({ leaf: '....g', wood: '.k' }));
}
