import type { SkyLook } from '#shared/domain/weather.ts';
import { key, type Img } from '../paint/img.ts';
import { box, limb, oval, poly, smooth, union } from '../paint/shapes.ts';

function cloud(s: Img, x: number, y: number, step: number): void {
  s.form(
    union(oval(x + 5, y + 10, 5, 4), oval(x + 11, y + 6, 6), oval(x + 18, y + 9, 5.5, 5), box(x + 5, y + 9, 13, 5)),
    'white',
    step,
    { band: 3, edge: 1 },
  );
  s.grid(x + 14, y + 5, '..s .s. s.. s..', { s: -1 });
}

/** A point at a distance from the icon's middle, some way round a full turn. */
const round = (turn: number, far: number): [number, number] => [
  16 + Math.cos(turn * 2 * Math.PI) * far,
  16 + Math.sin(turn * 2 * Math.PI) * far,
];

export const SKY_ICONS: Record<SkyLook, (s: Img) => void> = {
  sunny(s) {
    for (let i = 0; i < 8; i++)
      s.fill(poly(...round(i / 8 - 0.07, 8), ...round(i / 8, 16), ...round(i / 8 + 0.07, 8)), 'honey', i > 3 ? 4 : 3);
    s.form(oval(16, 16, 8.5), 'honey', 5, { band: 3, edge: 3 });
  },
  overcast(s) {
    cloud(s, 7, 5, 3);
    cloud(s, 1, 12, 4);
  },
  rainy(s) {
    cloud(s, 4, 3, 3);
    for (const [x, y] of [
      [6, 20],
      [12, 25],
      [17, 20],
      [23, 24],
    ] as const)
      s.grid(x, y, '..a .aa Aaa Aab .b.', key({ water: '...baA' }));
  },
  snowy(s) {
    cloud(s, 4, 2, 4);
    for (const [x, y] of [
      [4, 19],
      [13, 24],
      [22, 19],
    ] as const)
      s.grid(x, y, 'a.a.a .aaa. aabaa .aaa. a.a.a', key({ white: '.....a', water: '.....b' }));
  },
  cold(s) {
    for (let i = 0; i < 6; i++) {
      const turn = i / 6 + 0.25;
      const arm = union(
        limb(1, 16, 16, ...round(turn, 14)),
        limb(0.7, ...round(turn - 0.05, 12), ...round(turn, 8), ...round(turn + 0.05, 12)),
      );
      s.fill(arm, 'water', (x, y) => (x + y < 33 ? 5 : 4));
    }
    s.fill(oval(16, 16, 2.6), 'white', 5);
  },
  windy(s) {
    const gusts = [
      [3, 12, 15, 12, 21, 10, 20, 3, 14, 3, 13, 7],
      [2, 17, 24, 17, 30, 15, 29, 9, 25, 10],
      [8, 22, 19, 22, 24, 24, 22, 30, 17, 28],
    ];
    for (const gust of gusts) s.form(limb(1.1, ...smooth(gust, false)), 'water', 5, { band: 1 });
    s.grid(3, 25, '..GGGg .GGggg GGggg. g.gg..', key({ leaf: '...g.G' }));
  },
};
