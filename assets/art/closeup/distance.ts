import { Img } from '../paint/img.ts';
import { hash, lit, noise, rng } from '../paint/noise.ts';
import { box, oval, poly, union, where } from '../paint/shapes.ts';
import type { Draft } from './meadow.ts';

function farm({ img }: Draft, x: number, y: number): void {
  const buildings = new Img(70, 44);
  buildings.form(union(box(34, 12, 9, 30), oval(38.5, 12, 4.5, 5)), 'white', 4, {
    band: 3,
    texture: (_, j) => -Number(j % 6 === 0),
  });
  buildings.form(poly(20, 21, 36, 21, 40, 31, 26, 31), 'slate', 4, { band: 0 }).rect(24, 31, 15, 11, 'barn', 3);
  buildings.form(poly(8, 31, 11, 24, 17, 20, 23, 24, 26, 31, 26, 42, 8, 42), 'barn', 4, { band: 0, rim: 0 });
  buildings
    .line('white', 5, 7, 31, 11, 23, 17, 20, 23, 23, 26, 31)
    .rect(14, 35, 6, 7, 'barn', 2)
    .rect(16, 27, 2, 2, 'white', 5);
  buildings.line('stone', 3, 55, 42, 58, 16, 61, 42).line('stone', 3, 56, 34, 60, 28);
  for (let i = 0; i < 8; i++)
    buildings.line('white', 4 + (i & 1), 58, 15, 58 + Math.cos(i * 0.785) * 5, 15 + Math.sin(i * 0.785) * 5);
  img.stamp(buildings, x, y - 42);
}

function hedgerow({ img }: Draft, at: (x: number) => number, size: number, ramp: string, step: number): void {
  const r = rng(size * 10);
  for (let x = 0; x < img.w; x += r(0.5, 1.2) * size) {
    const thick = noise(x / 60, size);
    if (thick < 0.42) continue;
    const radius = size * r(0.6, 1.1) * (0.4 + thick);
    const y = at(x) - radius * 0.4;
    img.fill(
      where(oval(x, y, radius * 1.2, radius), (i, j) => j < at(i) + 2),
      ramp,
      (i, j) =>
        Math.max(
          step - 1,
          step + lit((i - x) / radius / 1.2, (j - y) / radius) * 0.9 + (hash(i >> 1, j >> 1) - 0.5) * 0.5,
        ),
    );
  }
}

/** Rolling farmland, from the blue ridge down to the field beyond the fence. */
export function distance(draft: Draft): void {
  const { img, season } = draft;
  const below = (edge: (x: number) => number) => where(box(0, 150, img.w, 130), (x, y) => y > edge(x));
  const ridge = (x: number): number => 186 + Math.sin(x / 83) * 7 + Math.sin(x / 37 + 1) * 2.5;
  const hill = (x: number): number => 207 + Math.sin(x / 120 + 2.2) * 9;
  const rise = (x: number): number => 229 + Math.sin(x / 150 + 0.4) * 6;
  img.fill(below(ridge), 'haze', (x, y) => 2 - Number(y > ridge(x) + 9 + noise(x / 40, 1) * 8));
  hedgerow(draft, (x) => ridge(x) + 12, 3, 'haze', 0.4);
  img.each(below(hill), (x, y) => {
    const depth = y - hill(x);
    const field = Math.floor((x + depth * 5) / 130) % 3;
    const row = Math.floor((x + depth * 5) / 7) & 1;
    if (field === 1 && season !== 'winter')
      img.px(x, y, season === 'spring' ? 'soil' : 'straw', (season === 'spring' ? 3 : 5) + row);
    else img.px(x, y, 'lawn', field ? 5 : 4 + Number(Math.round(depth) % 4 > 0));
  });
  hedgerow(draft, hill, 5, season === 'winter' ? 'stone' : 'oak', 3.4);
  for (const x of [652, 226]) farm(draft, x, Math.round(hill(x + 30)) + 6);
  img.fill(below(rise), 'lawn', (x, y) => 4 + Number(noise(x / 70, y / 2.5, 4) > 0.5));
  hedgerow(draft, rise, 8, season === 'winter' ? 'stone' : 'shrub', 3);
}
