import { key, type Img } from '../paint/img.ts';
import { lit } from '../paint/noise.ts';
import { blob, limb, oval, poly } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';

const { round } = Math;
const INK = key({ shadow: 'kK', honey: 'o..dyY', white: '.....w', barn: '.....r', water: '....bB' });

/** The least radius for each face. */
const FACES = [
  [
    15,
    `..kk.....kk..
     .kwkk...kwkk.
     .kkkk...kkkk.
     .kkkk...kkkk.
     ..kk.....kk..
     rr.........rr
     rr..o...o..rr
     .....ooo.....`,
  ],
  [11, '.wk...wk. .kk...kk. .kk...kk. r.o...o.r ...ooo...'],
  [7, '.k..k. .k..k. ...... .o..o. ..oo..'],
  [0, 'k.k k.k'],
] as const;

interface Looks {
  facing?: 1 | -1;
  /** A queen's abdomen is longer. */
  length?: number;
}

/** The plump, smiling bee of the icons and badges. She is about 2.4 radii long. */
export function mascot(s: Img, cx: number, cy: number, r: number, { facing = 1, length = 0.85 }: Looks = {}): void {
  const at = (...p: number[]): number[] => p.map((v, i) => (i & 1 ? cy + v * r : cx + v * r * facing));
  const gold = (nx: number, ny: number): number => {
    const light = lit(nx, ny);
    return light > 0.72 ? 5 : light > -0.12 ? 4 : 3;
  };
  for (const [step, wing] of [
    [4, at(0.1, -0.3, -0.3, -0.9, -0.12, -1.42, 0.42, -1.25, 0.35, -0.6)],
    [5, at(0.1, -0.3, -0.7, -0.45, -1.15, -1, -0.62, -1.4, -0.05, -0.9)],
  ] as const) {
    sticker(s, (l) => l.form(blob(...wing), 'water', step, { rim: 0, band: r > 8 ? 2 : 0 }), 1);
  }
  if (r > 8) s.line('white', 5, ...at(-0.8, -0.98, -0.62, -1.1)).line('water', 4, ...at(-0.15, -0.5, -0.55, -0.85));

  const [bx, by] = at(0.6 - length, 0.1) as [number, number];
  const tail = 0.6 - 2 * length;
  if (r > 6) {
    s.fill(poly(...at(tail + 0.1, 0, tail - 0.28, 0.25, tail + 0.1, 0.35)), 'shadow', 0);
    for (const leg of [-0.45, 0]) s.fill(limb(r / 15, ...at(leg, 0.6, leg - 0.08, 0.9)), 'shadow', 0);
  }
  sticker(s, (l) =>
    l.each(oval(bx, by, length * r, 0.64 * r), (x, y) => {
      const [nx, ny] = [(x + 0.5 - bx) / (length * r), (y + 0.5 - by) / (0.64 * r)];
      const band = Math.floor((nx * facing - (r > 6 ? ny * ny * 0.22 : 0) + 1.06) * length * 3.7);
      if (band & 1) l.px(x, y, 'shadow', gold(nx, ny) - 3);
      else l.px(x, y, 'honey', gold(nx, ny));
    }),
  );

  const [hx, hy] = at(0.58, -0.04).map(round) as [number, number];
  const head = 0.56 * r;
  for (const feeler of [at(0.55, -0.5, 0.6, -0.8, 0.7, -0.95), at(0.82, -0.45, 0.95, -0.7, 1.1, -0.8)]) {
    s.line('shadow', 0, ...feeler);
    if (r > 13) s.fill(oval(round(feeler[4]!) + 0.5, round(feeler[5]!) + 0.5, r / 10), 'shadow', 0);
  }
  sticker(s, (l) => {
    l.fill(oval(hx + 0.5, hy + 0.5, head), 'honey', (x, y) => (lit((x - hx) / head, (y - hy) / head) > -0.05 ? 5 : 4));
  });
  const face = FACES.find(([least]) => r >= least)![1];
  const rows = face.split(/\s+/);
  s.grid(
    hx - (rows[0]!.length >> 1) + (r > 15 ? facing : 0),
    hy - (rows.length >> 1) + Number(r >= 11) + Number(r >= 15),
    face,
    INK,
  );
}

/** The same bee in 12 by 9 pixels. */
export const tinyMascot = (s: Img, left: number, top: number): Img =>
  s.grid(
    left,
    top,
    `.www.BB.k..k
     .wwwwBB.k.k.
     ..wwwB.YYYY.
     ..kYYkYYYYYY
     .YkYYkYkYYkY
     yykyykYkYYkY
     yykyykYYYYYY
     .dkyykyYooYy
     ..kddk.yyyy.`,
    INK,
  );
