import { key, type Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { blob, box, oval, poly, union, where } from '../paint/shapes.ts';
import { canvas } from './canvas.ts';
import { cylinder } from './surfaces.ts';

const { atan2, floor, hypot, min, round, sin, PI } = Math;

export const honeyJar = (s: Img, x: number, y: number, darker = 0): Img =>
  s.grid(x, y, '.wwwv. .vvvv. pttssp putssp ptwwrp pswvrp .pppp.', {
    ...key({ white: '...vw', honey: '.p' }),
    r: ['honey', 2 - darker],
    s: ['honey', 3 - darker],
    t: ['honey', 4 - darker],
    u: ['honey', 5],
  });

/** Striped canvas that slopes toward the viewer and ends in scallops. */
export function awning(s: Img, x: number, y: number, w: number, h: number, ramp: string, step: number): Img {
  const stripes = 2 * floor(w / 16) + 1;
  const slope = h - 7;
  const cloth = where(
    poly(x + 5, y, x + w - 5, y, x + w, y + slope, x + w, y + h + 1, x, y + h + 1, x, y + slope),
    (i, j) => j < y + h - 3 + sin(((((i - x) / w) * stripes) % 1) * PI) * 3,
  );
  s.each(cloth, (i, j) => !cloth(i, j + 7) && s.shift(i, j + 7, -1));
  return s.form(cloth, ramp, step, { edge: 1 }).each(cloth, (i, j) => {
    const across = (i + 0.5 - x - w / 2) / (w - 10 + min(1, (j - y) / slope) * 10);
    const isWhite = (floor(across * stripes + 0.5) & 1) === 1;
    s.px(i, j, isWhite ? 'white' : ramp, (isWhite ? 4 : step) + (j > y + slope ? -1 : j > y + slope - 5 ? 1 : 0));
  });
}

export const pail = (ramp: string): Img =>
  canvas(18, 17, 1)
    .fill(union(poly(2, 4, 16, 4, 14, 14, 4, 14), oval(9, 14, 5, 2)), ramp, cylinder(2, 14, 4))
    .fill(oval(9, 4, 7, 3), ramp, 5)
    .fill(oval(9, 4, 5.4, 1.8), ramp, 1)
    .outline(0);

export function barrel(top: 'water' | 'wood'): Img {
  const s = canvas(28, 36).fill(
    blob(4, 3, 24, 3, 28, 18, 24, 35, 4, 35, 0, 18),
    'wood',
    (x) => 4.2 - x / 10 - +(x % 4 === 0),
  );
  for (const y of [12, 25])
    for (let x = 3; x < 25; x++) s.rect(x, y + round(sin(((x - 2) / 23) * PI) * 2), 1, 2, 'stone', 4.3 - x / 9);
  return s
    .fill(oval(14, 6, 10, 5), 'wood', 5)
    .fill(oval(14, 6, 8, 3.4), top, (x, y) => (y < 5 ? 1 : 3 + +(x === 11 || x === 12)))
    .outline();
}

/** A slatted crate, heaped with something round or else empty. */
export function crate(produce?: readonly [ramp: string, step: number]): Img {
  const s = canvas(26, 22, 1)
    .form(box(1, 4, 24, 8), 'wood', 4, { band: 0 })
    .rect(3, 5, 20, 6, 'wood', 1);
  if (produce) {
    const [ramp, step] = produce;
    for (let i = 0; i < 9; i++) {
      const paints = { a: [ramp, step + 1], b: [ramp, step], c: [ramp, step - 2] } as const;
      s.grid(
        2 + (i % 5) * 4 + +(i < 5 ? 0 : 2),
        (i < 5 ? 2 : 6) + hash(i, step) * 2,
        '.bb.. babbc bbbbc .ccc.',
        paints,
      );
    }
  }
  s.rect(1, 11, 24, 10, 'wood', (x, y) => (x < 4 || x > 21 ? 4 - +(x > 21) : [5, 4, 4, 3, 1][(y - 11) % 5]!));
  return s.outline(0);
}

export function sack(ramp: string, step: number, mark: string): Img {
  const s = canvas(24, 30).form(
    union(blob(3, 6, 21, 6, 24, 29, 0, 29), poly(3, 2, 12, 4, 21, 2, 19, 10, 5, 10)),
    ramp,
    step,
    { band: 3 },
  );
  return s
    .line(ramp, step - 2, 6, 7, 18, 7)
    .grid(7, 13, '..aaaaa.. .aa...aa. aa..a..aa aa.aaa.aa aa..a..aa .aa...aa. ..aaaaa..', { a: [mark, 3] })
    .outline(1);
}

export function wheel(s: Img, x: number, y: number, radius: number, hub: string): Img {
  const lugs = (i: number, j: number): number =>
    +(radius > 14 && hypot(i - x, j - y) > radius - 5 && sin(atan2(j - y, i - x) * 16) > 0.2);
  s.form(oval(x, y, radius), 'stone', 1, { edge: 0, texture: lugs });
  return s
    .form(oval(x, y, radius * 0.56), hub, 3, { edge: 0, band: -2, rim: 0 })
    .ball(x, y, radius * 0.26, radius * 0.26, 'stone', 3, 5);
}
