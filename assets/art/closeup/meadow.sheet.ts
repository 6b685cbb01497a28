import { SCENERY_SEASONS } from '#shared/domain/scenery-season.ts';
import { paintedFor } from '../land/snow.ts';
import { Img, key } from '../paint/img.ts';
import type { Sheet } from '../paint/sheet.ts';
import { meadow, vine } from './meadow.ts';
import { cloud, sky } from './sky.ts';

const BEE = key({ wax: '...f.vw', honey: 'k..oyY', shadow: 'e' });

/** Bees face east. */
function bee(rows: string): Img {
  const lines = rows.split(' ');
  const img = new Img(lines[0]!.length, lines.length).grid(0, 0, rows, BEE);
  return img.anchor(img.w >> 1, img.h - 2);
}

const BODY = '.kYkYkffkk. kyykykffkee kookokkkkk. .kkkkk.k...';

export const sheet: Sheet = {
  output: 'indexed',
  paint: () => ({
    sky: sky(),
    vine: vine(),
    ...Object.fromEntries([62, 44, 30].map((half, i) => [`cloud/${i}`, cloud(half, i + 2)])),
    ...Object.fromEntries(SCENERY_SEASONS.map((season) => [`land/${season}`, paintedFor(season, meadow)])),
    star: new Img(1, 1).px(0, 0, 'wax', 7),
    rain: new Img(4, 12).line('snow', 3, 3, 0, 0, 11),
    sparkle: new Img(7, 7)
      .grid(0, 0, '...a... ...b... ..aba.. abbbbba ..aba.. ...b... ...a...', key({ wax: '.....a.b' }))
      .anchor(3, 3),
    'bee/0': bee(`...ww...... ...wwwv.... ....wwv.... ..kkkvkk... ${BODY}`),
    'bee/1': bee(`........... ........... .wwwwv..... ..kwwvkk... ${BODY}`),
    'far-bee/0': bee('..ww... ..ww... .yykyk. kookokk'),
    'far-bee/1': bee('....... .wwv... .yykyk. kookokk'),
    'walking-bee/0': bee('.kwwvkk.. kykykffkk kokokkkke .k..k.k..'),
    'walking-bee/1': bee('.kwwvkk.. kykykffkk kokokkkke ..k..k.k.'),
  }),
};
