import type { Season } from '#shared/domain/calendar.ts';
import type { Img } from '../paint/img.ts';
import { box, oval } from '../paint/shapes.ts';
import { carton, geranium, jar, pumpkin } from '../rooms/clutter.ts';
import { rosette } from '../rooms/hangings.ts';
import { piece } from '../rooms/joinery.ts';
import { trestle } from './furniture.ts';

/** A plant sale, the honey show, the harvest show and the toy drive. */
const SHOWS: Record<Season, (s: Img, x: number, i: number) => unknown> = {
  spring: (s, x, i) => geranium(s, x, 28 + (i & 1) * 5),
  summer(s, x, i) {
    for (const floor of [26, 33]) jar(s, x + (floor & 1) * 5, floor, 5 - (i >> 1));
  },
  fall: (s, x, i) => pumpkin(s, x + 7, 30 + (i & 1) * 3, i & 1 ? 6 : 8, i === 3 ? 'wax' : 'autumn'),
  winter(s, x, i) {
    carton(s, x, 32, 13, 11 + (i & 1) * 5, ['barn', 'water', 'teal'][i % 3]!, 3);
    const top = 21 - (i & 1) * 5;
    s.fill(box(x + 6, top, 2, 32 - top), 'honey', 5).form(oval(x + 7, top - 1, 3.6, 2), 'honey', 4, { band: 1 });
  },
};

export const exhibits = (season: Season): Img =>
  piece(96, 60, (s) => {
    trestle(s, 17, 'leaf', 4);
    for (let i = 0; i < 5; i++) SHOWS[season](s, 7 + i * 17, i);
    rosette(s, 48, 40, 'water', 3);
  });
