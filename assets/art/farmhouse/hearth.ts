import { key, type Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, smooth, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { logEnd } from '../rooms/clutter.ts';
import { board, piece } from '../rooms/joinery.ts';
import { flames } from '../rooms/lamps.ts';

function fire(s: Img, frame: number | null): void {
  const mouth = union(box(21, 74, 22, 14), oval(32, 74, 11, 4));
  s.form(mouth, 'stone', 3, { edge: 4 });
  if (frame === null) s.rect(23, 84, 18, 4, 'stone', 2).shade(mouth, -2);
  else flames(s, mouth, frame);
  s.form(limb(1.3, 24, 86, 39, 85), 'wood', 1, { band: 0 }).grid(
    26 + ((frame ?? 0) % 3),
    85,
    'a...a....a',
    key({ autumn: '....a' }),
  );
}

/** Without a frame, it has burnt down to embers. */
export const stove = (frame: number | null): Img =>
  piece(64, 104, (s) => {
    turned(s, union(box(27, 5, 10, 52), oval(32, 6, 5, 4)), 'stone', 1);
    for (const y of [14, 32, 48]) turned(s, box(26, y, 12, 2), 'stone', 2);
    for (const [x, out] of [
      [17, -3],
      [47, 3],
    ] as const)
      s.form(limb(2, x, 92, x + out, 96, x + out, 99), 'stone', 2, { band: 1 });
    turned(s, blob(13, 62, 32, 62, 51, 62, 52, 78, 50, 95, 32, 95, 14, 95, 12, 78), 'stone', 1);
    s.form(limb(1.4, 13, 92, 51, 92), 'stone', 3, { band: 1 })
      .form(box(11, 53, 42, 11), 'stone', 2, { band: 1, drop: 2 })
      .rect(11, 63, 42, 1, 'stone', 4)
      .fill(oval(44, 58, 5, 2.4), 'stone', 1)
      .form(union(poly(15, 48, 22, 48, 24, 60, 13, 60), limb(0.8, 14, 54, 10, 49)), 'water', 3, {
        edge: 0,
        texture: (x, y) => ((x * 3 + y * 5) % 11 === 0 ? 2 : 0),
      })
      .rect(17, 46, 3, 1, 'white', 4)
      .rect(45, 77, 2, 7, 'honey', (_, y) => 3 + (y & 1) * 2);
    fire(s, frame);
  });

const LOGS = [
  [16, 11],
  [12, 17],
  [20, 17],
  [8, 23],
  [16, 23],
  [24, 23],
] as const;

export const woodbox = (): Img =>
  piece(32, 42, (s) => {
    for (const [x, y] of LOGS) s.form(limb(3.4, x, y - 6, x, y), 'wood', 2, { edge: 0 });
    for (const [x, y] of LOGS) logEnd(s, x, y);
    for (const y of [26, 32]) board(s, [3, y, 26, 6], 'wood', 3);
    for (const x of [2, 27]) board(s, [x, 18, 3, 21], 'wood', 3);
  });

/** A ginger tom on his cushion. He breathes, and now and then the tip of his tail stirs. */
export const cat = (frame: number): Img =>
  piece(36, 32, (s) => {
    const breath = Number(frame % 6 > 2);
    const stir = frame === 9 ? 2 : Number(frame === 8 || frame === 10);
    const stripes = (x: number, y: number): number => (y < 16 && (x + (y >> 1)) % 5 < 2 ? -1 : 0);
    s.form(oval(18, 20, 16.5, 8.5), 'bloom', 1, { band: 3 })
      .form(oval(21, 15 - breath / 2, 10, 6.5 + breath / 2), 'honey', 3, { edge: 1, texture: stripes, drop: 2 })
      .form(limb(1.6, ...smooth([29, 18, 29, 23, 21, 24, 16, 23 + stir], false)), 'honey', 3, {
        edge: 1,
        band: 0,
        texture: (x) => (x % 4 < 2 ? 0 : -1),
      })
      .fill(oval(16, 23 + stir, 2, 1.6), 'wax', 6)
      .grid(
        4,
        8,
        `.oo.......oo. oAAo.....oaao oApAoooooapao oAAAAbAbaaaao oAAAAbAbaaaao oAAAAAAaaaaao oAoAAoAoaaoao oAAooAAaooaao oAAAwwpwwaabo .oAwwwowwwbo. ..owwwwwwoo.. .owwooowwo... ..oo...oo....`,
        key({ honey: '.obaA', wax: '......w', barn: '.....p' }),
      );
    s.shade(where(oval(18, 20, 16.5, 8.5), (x, y) => y > 25 && x % 4 === 0));
  });
