import { key, type Img } from '../paint/img.ts';
import { box, oval, poly, union } from '../paint/shapes.ts';

/** A three-hole mailing cage: the queen behind the screen, and candy in the last hole. */
export function queenCage(s: Img): void {
  const holes = union(oval(8, 18, 5.4, 6), oval(16, 18, 5.4, 6));
  s.fill(poly(1, 10, 4, 6, 31, 6, 30, 10), 'wood', 6)
    .form(box(1, 10, 29, 16), 'wood', 5, { band: 1 })
    .rect(30, 7, 1, 17, 'wood', 3)
    .fill(holes, 'wood', (x, y) => 1 + ((x + y) & 1))
    .form(oval(24.5, 18, 4, 5.6), 'white', 5, { band: 1 })
    .grid(
      4,
      14,
      'k....www........ .k..wwwww....... .kkbbbyYYoYYoy.. .kbbRRbYYoYYoYyo .kkbRRbyyoyyoyo. .k..bb.oooooo... k..k.k.k........',
      key({ shadow: 'k', honey: '.boy.Y', snow: '...w', barn: '....R' }),
    );
  for (const x of [2, 28]) s.px(x, 11, 'steel', 3).px(x, 24, 'steel', 2);
}
