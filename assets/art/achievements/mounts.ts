import type { Shelf } from '#shared/domain/achievements.ts';
import type { Img } from '../paint/img.ts';
import { blob, box, limb, oval, poly, shape, union, where, type Shape } from '../paint/shapes.ts';
import { sticker } from '../paint/sticker.ts';

const { abs, atan2, cos, floor, hypot, sin, PI } = Math;

/** Paints a badge with no picture, and gives back its enamel field. */
type Mount = (s: Img) => Shape;

const inset = (whole: Shape, by: number): Shape =>
  where(whole, (x, y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].every((i) => whole(x + cos((i * PI) / 4) * by, y + sin((i * PI) / 4) * by)),
  );

/** A bevelled rim round enamel, which glows in the middle and lies in the rim's shadow at the upper left. */
function enamel(s: Img, whole: Shape, metal: string, colour: string, step: number, rim = 3.6): Shape {
  const field = inset(whole, rim);
  sticker(s, (l) =>
    l.form(whole, metal, 3, { band: 1, texture: (x, y) => Number(abs(x + y - 36) < 9) - Number(x + y > 84) }),
  );
  s.form(field, metal, 0, { edge: 1 });
  s.fill(field, colour, (x, y) => step + (field(x - 1, y - 2) ? Number(hypot(x - 31.5, y - 31.5) < 18) : -1));
  return field;
}

const hexagonPin: Mount = (s) => enamel(s, poly(32, 0.5, 61, 16, 61, 48, 32, 63.5, 3, 48, 3, 16), 'gold', 'teal', 2);

const magnifier: Mount = (s) => {
  sticker(s, (l) => l.form(limb(4.4, 50, 50, 58.5, 58.5), 'wood', 3).form(limb(4.4, 48, 48, 52, 52), 'silver', 3));
  return enamel(s, oval(31, 31, 30), 'silver', 'water', 3);
};

const crownedShield: Mount = (s) => {
  sticker(s, (l) => {
    l.form(poly(6, 12, 6, 3, 13, 8, 19, 3, 25, 8, 32, 2, 39, 8, 45, 3, 51, 8, 58, 3, 58, 12), 'gold', 3, { band: 1 });
    for (const x of [6, 19, 32, 45, 58]) l.ball(x, 3.2, 2.2, 2.2, 'gold', 3, 5);
  });
  const shield = union(
    box(4, 8, 56, 24),
    where(blob(4, 8, 4, 50, 30, 63.5, 34, 63.5, 60, 50, 60, 8), (_, y) => y > 20),
  );
  return enamel(s, shield, 'gold', 'bloom', 1);
};

const serviceMedal: Mount = (s) => {
  sticker(s, (l) =>
    l.each(poly(3, 1, 61, 1, 61, 7, 46, 24, 18, 24, 3, 7), (x, y) => {
      const stripe = floor((abs(x - 31.5) + Math.max(0, y - 7) * 0.9) / 5) % 3;
      if (y < 4) l.px(x, y, 'bronze', 5 - y);
      else if (stripe === 1) l.px(x, y, 'white', y === 4 ? 3 : 4);
      else l.px(x, y, 'barn', y === 4 ? 2 : 4);
    }),
  );
  return enamel(s, oval(32, 34.5, 28.3), 'bronze', 'water', 1);
};

export function rosette(s: Img, silk = 'barn', step = 4): Shape {
  for (const side of [-1, 1]) {
    const tail = [6, 44, 20, 38, 29, 57, 21, 56, 17, 63].map((v, i) => (i & 1 ? v : 32 + v * side));
    sticker(s, (l) => l.form(poly(...tail), silk, step - 1, { band: 1 }));
  }
  const pleat = (x: number, y: number): number => ((atan2(y - 30.5, x - 31.5) + PI) / PI) * 9;
  const frill = shape((x, y) => hypot(x - 31.5, y - 30.5) < 28 + 2 * abs(sin(pleat(x, y) * PI)), [0, 0, 63, 63]);
  sticker(s, (l) => l.fill(frill, silk, (x, y) => step + Number(x + y < 50) - floor((pleat(x, y) % 1) * 2.4)));
  return enamel(s, oval(32, 31, 24.5), 'gold', silk, 1, 2.4);
}

const postageStamp: Mount = (s) => {
  const notched = (along: number, across: number): boolean => abs(across - 31.5) > 27 && along % 6 > 0 && along % 6 < 3;
  const stamp = where(box(3, 3, 58, 58), (x, y) => !notched(x, y) && !notched(y, x));
  sticker(s, (l) => l.form(stamp, 'copper', 3, { band: 1 }));
  const field = box(8, 8, 48, 48);
  s.form(field, 'copper', 0, { edge: 1 }).fill(field, 'water', (x, y) => (x < 9 || y < 10 ? 3 : 4));
  return field;
};

export const MOUNTS: Record<Shelf, Mount> = {
  comb: hexagonPin,
  clues: magnifier,
  queens: crownedShield,
  years: serviceMedal,
  honey: (s) => rosette(s),
  town: postageStamp,
};
