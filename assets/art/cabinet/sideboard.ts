import { CABINET } from '#shared/domain/achievements.ts';
import { Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { turned } from '../paint/turned.ts';
import { board, panel } from '../rooms/joinery.ts';
import { felt } from './case.ts';

/** Where things stand on it. */
const TOP = 160;
const [LEFT, WIDE] = [400, 276];

function lamp(s: Img, x: number): void {
  turned(s, union(oval(x, TOP - 3, 15, 4), box(x - 3, TOP - 22, 6, 18), oval(x, TOP - 14, 6, 3)), 'honey', 3);
  s.ball(x, TOP - 32, 15, 12, 'water', 1, 4);
  turned(s, box(x - 6, TOP - 50, 12, 8), 'honey', 3);
  turned(s, box(x - 5, TOP - 98, 10, 14), 'wax', 6);
  s.fill(
    where(oval(x, TOP - 54, 28, 34), (_, y) => y < TOP - 54),
    'honey',
    (i, j) => {
      const fromFlame = Math.hypot(i - x + 2, j - TOP + 62) + ((i + j) & 1) * 2;
      return fromFlame < 14 ? 6 : fromFlame < 26 ? 5 : 4;
    },
  );
  board(s, [x - 29, TOP - 55, 58, 3], 'honey', 3);
  for (let i = -27; i < 29; i += 3) s.rect(x + i, TOP - 52, 1, 4 + (i & 1) * 2, 'honey', 5);
}

function skep(s: Img, x: number): void {
  [25, 25, 24, 22, 19, 15, 9].forEach((reach, coil) => {
    const y = TOP - 6 - coil * 6;
    s.form(limb(3.6, x - reach + 3, y, x + reach - 3, y), 'wax', 4, {
      edge: 2,
      texture: (i) => -Number((i + coil * 3) % 7 === 0) - Number(i > x + reach * 0.5),
    });
  });
  s.fill(
    where(oval(x - 3, TOP - 2, 6, 9), (_, y) => y < TOP - 2),
    'wax',
    0,
  );
}

function honeyJar(s: Img, x: number, h: number, step: number): void {
  const glass = blob(x - 9, TOP + 1, x - 9, TOP - 4, x - 9, TOP - h, x + 9, TOP - h, x + 9, TOP - 4, x + 9, TOP + 1);
  turned(s.form(glass, 'honey', step, { edge: 0 }), glass, 'honey', step)
    .form(box(x - 7, TOP - h - 3, 14, 4), 'stone', 4, { band: 1, edge: 1 })
    .form(oval(x, TOP - h / 2 + 1, 5, 4), 'wax', 6, { band: 1 })
    .rect(x - 1, TOP - h / 2, 2, 2, 'barn', 4);
}

/** The velvet on which the chosen medal is held up. */
function easel(s: Img): void {
  const { x, y, size } = CABINET.easel;
  const [cx, cy] = [x + size / 2, y + size / 2];
  for (const side of [-1, 1])
    s.form(limb(2.5, cx + side * 20, cy + 30, cx + side * 32, TOP - 3), 'wood', 2, { band: 1 });
  s.form(oval(cx, cy, 51), 'honey', 3, { band: 2, rim: 2 });
  for (let bead = 0; bead < 40; bead++) {
    const turn = (bead / 20) * Math.PI;
    s.form(oval(cx + 47.5 * Math.sin(turn), cy + 47.5 * Math.cos(turn), 1.8), 'honey', 5, { band: 1, rim: 0 });
  }
  s.fill(oval(cx, cy, 44), 'leaf', 0).fill(where(oval(cx, cy, 44), oval(cx + 2, cy + 3, 43)), 'leaf', felt);
  s.form(limb(2.5, cx - 30, cy + 51, cx + 30, cy + 51), 'wood', 3, { band: 1, edge: 0 });
}

export function paintSideboard(s: Img): void {
  s.shade(box(LEFT + WIDE, TOP, 8, 240)).form(box(LEFT + 4, TOP, WIDE - 8, 240), 'wood', 2, { edge: 0 });
  for (const x of [LEFT + 12, LEFT + WIDE / 2 + 4]) panel(s, [x, TOP + 24, WIDE / 2 - 16, 206], 'wood', 2);
  s.form(box(LEFT, TOP - 8, WIDE, 19), 'wood', 3, { edge: 0, drop: 4 });
  board(s, [LEFT, TOP - 8, WIDE, 13], 'wood', 4);
  const middle = LEFT + WIDE / 2 - 2;
  const scallops = Array.from({ length: 13 }, (_, i) => oval(middle + (i - 6) * 10, TOP + 12, 5));
  s.form(
    union(
      poly(
        middle - 60,
        TOP - 8,
        middle + 60,
        TOP - 8,
        middle + 65,
        TOP + 5,
        middle + 65,
        TOP + 12,
        middle - 65,
        TOP + 12,
        middle - 65,
        TOP + 5,
      ),
      ...scallops,
    ),
    'white',
    5,
    {
      band: 1,
      drop: 2,
      texture: (x, y) => -Number(y > TOP + 4) - 2 * Number(y > TOP + 7 && x % 5 === 1 && y % 3 === 0),
    },
  );

  const things = new Img(s.w, s.h);
  easel(things);
  lamp(things, LEFT + 38);
  skep(things, LEFT + 244);
  honeyJar(things, LEFT + 206, 24, 3);
  things.outline(0);
  s.each(box(LEFT, 0, WIDE + 8, TOP + 4), (x, y) => things.rampAt(x - 4, y - 2) && x > LEFT + 80 && s.shift(x, y, -1));
  s.stamp(things, 0, 0);
}
