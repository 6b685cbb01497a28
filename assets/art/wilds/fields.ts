import type { Season } from '#shared/domain/calendar.ts';
import { canvas, whole } from '../land/canvas.ts';
import { cylinder } from '../land/surfaces.ts';
import { rust } from '../land/weathering.ts';
import { key, type Img, type Key } from '../paint/img.ts';
import { hash, rng, type Rng } from '../paint/noise.ts';
import { box, limb, oval, poly, smooth, union, where } from '../paint/shapes.ts';

const { atan2, cos, hypot, round, sin, sqrt, PI } = Math;

/** A tile of soybeans in two rows: seedlings, then a low hedge that yellows, then cut stems. */
export function beans(season: Season, seed: number): Img {
  const r = rng(seed + 200);
  const s = canvas(48, 40, 4);
  for (const y of [18, 34]) {
    for (let x = 8; x < 40; x += 8) {
      if (season === 'winter') s.line('corn', 3, x + r(3), y, x + r(-1, 4), y - r(2, 5));
      else if (season === 'spring')
        s.grid(x + r(-1, 2), y - 5 + r(2), 'aa.aa abbab .bcb. ..c..', key({ stem: '..cba' }));
      else if (r() > 0.04) beanPlant(s, x + r(2, 5), y + r(-1, 1), r);
    }
  }
  return s;
}

function beanPlant(s: Img, x: number, y: number, r: Rng): Img {
  const size = r(0.8, 1.3);
  s.fill(oval(x, y - 4, 6, 4), 'maple', 1);
  for (let i = 0; i < 14; i++) {
    const [u, up] = [r(-1, 1), i / 14];
    const step = round(1.5 + size * 0.6 + up * 2.3 - u * 0.5);
    const paints: Key = { a: ['maple', step], b: ['maple', step - 1] };
    s.grid(
      x - 2 + u * 6 * (1 - up * 0.5),
      y - 5 - up * 9 * size,
      r.pick(['.aa. aaab .bb.', 'aa.aa abaab .bb..']),
      paints,
    );
  }
  return s;
}

export function grainBin(): Img {
  const s = canvas(100, 136, 10);
  const bow = (x: number): number => sqrt(Math.max(0, 1 - ((x - 50) / 45) ** 2)) * 12;
  s.fill(
    where(box(6, 40, 88, 96), (x, y) => y < 121 + bow(x)),
    'stone',
    (x, y) => {
      const ring = round(y - bow(x));
      return (
        cylinder(6, 88, 4)(x + (ring % 3) * 2 - 2, y) -
        +(ring % 19 === 0 || ring < 48 || (ring % 3 === 0 && hash(x >> 3, ring) > 0.45))
      );
    },
  );
  rust(s, box(6, 100, 88, 36), 'stone', 0.25)
    .form(box(30, 96, 20, 28), 'stone', 4, { edge: 1, drop: 2 })
    .rect(45, 108, 3, 4, 'stone', 1);
  for (let y = 54; y < 128; y += 6) s.rect(68, y, 9, 1, 'stone', 5).rect(68, y + 1, 9, 1, 'stone', 1);
  for (const x of [67, 77]) s.rect(x, 50, 1, 80, 'stone', 1);
  s.fill(
    union(
      poly(44, 9, 56, 9, 97, 42, 3, 42),
      where(oval(50, 41, 47, 13), (_, y) => y > 40),
    ),
    'tin',
    (x, y) => {
      const turn = atan2(x - 50, y - 2);
      return 4.2 - turn * 1.3 - +((turn + 2) % 0.22 < 0.04);
    },
  );
  return s.form(oval(50, 8, 9, 5), 'stone', 4, { drop: 2 }).outline(0);
}

/** A horse-drawn dump rake, left where it was last unhitched. */
export function hayRake(): Img {
  const s = canvas(76, 50, 4);
  const wheel = (cx: number, cy: number, step: number): void => {
    s.form(
      where(oval(cx, cy, 13, 17), (x, y) => hypot((x + 0.5 - cx) / 13, (y + 0.5 - cy) / 17) > 0.86),
      'rust',
      step,
      { band: 1 },
    );
    for (let i = 0; i < 10; i++) s.line('rust', step, cx, cy, cx + cos((i * PI) / 5) * 11, cy + sin((i * PI) / 5) * 15);
    s.fill(oval(cx, cy, 2.5), 'rust', 0);
  };
  wheel(60, 25, 2);
  for (let x = 22; x < 58; x += 4)
    s.line('rust', 1 + (x % 8 > 3 ? 1 : 0), ...smooth([x, 24, x + 7, 28, x + 6, 42, x, 44], false));
  s.form(limb(2, 16, 27, 60, 23), 'rust', 2, { edge: 0, band: 1 })
    .form(limb(1, 38, 24, 36, 11), 'rust', 1)
    .form(oval(36, 9, 7, 3.5), 'barn', 3, { edge: 0 });
  wheel(16, 29, 3);
  return rust(s, whole(s), 'barn', 0.4);
}
