import type { Season } from '#shared/domain/calendar.ts';
import { canvas, stand } from '../land/canvas.ts';
import { blades, head, inBloom } from '../land/flowers.ts';
import { awning, crate, honeyJar, pail, sack } from '../land/goods.ts';
import { letter } from '../land/lettering.ts';
import { boards, planks } from '../land/surfaces.ts';
import type { Img } from '../paint/img.ts';
import { noise, rng } from '../paint/noise.ts';
import { blob, box, poly } from '../paint/shapes.ts';

const { round, sin, PI } = Math;

type Produce = readonly [ramp: string, step: number];

const PRODUCE: Record<Season, readonly [Produce, Produce, Produce]> = {
  spring: [
    ['bloom', 3],
    ['grass', 4],
    ['wax', 6],
  ],
  summer: [
    ['barn', 4],
    ['honey', 4],
    ['leaf', 3],
  ],
  fall: [
    ['autumn', 4],
    ['barn', 3],
    ['bloom', 2],
  ],
  winter: [
    ['soil', 3],
    ['barn', 3],
    ['wax', 5],
  ],
};

/** The awning stands high enough for whoever keeps the stall to be seen under it. */
export function stall(name: string, ramp: string, step: number): Img {
  const s = canvas(108, 130);
  for (const x of [5, 99]) s.form(box(x, 20, 4, 108), 'wood', 3, { band: 1 });
  s.rect(7, 102, 94, 23, 'wood', planks(8, 3)).shade(box(7, 102, 94, 4));
  s.rect(3, 84, 102, 15, 'wood', boards(4)).rect(3, 99, 102, 3, 'wood', (_, y) => (y === 99 ? 5 : 3));
  letter(s.form(box(21, 108, 66, 13), 'wax', 6, { edge: 1, band: 1, drop: 2 }), name, 54, 111, {
    hand: 'bold',
    ink: [ramp, step - 2],
  });
  return awning(s, 2, 2, 104, 30, ramp, step).outline(0);
}

/** Laid on a stall's counter from the middle of its bottom edge. */
const counterTop = (): Img => canvas(108, 72, 0);

export function stallGoods(season: Season): Img {
  const s = counterTop();
  stand(stand(s, crate(PRODUCE[season][0]), 20, 37), crate(PRODUCE[season][1]), 88, 37);
  for (let i = 0; i < 5; i++) honeyJar(s, 36 + i * 7 + (i >> 1), 29 + (i & 1) * 2, i % 3 === 2 ? 1 : 0);
  return s;
}

export function stallCover(): Img {
  const s = counterTop();
  const tarp = blob(1, 46, 2, 22, 14, 14, 34, 21, 60, 24, 84, 15, 104, 20, 107, 46, 80, 44, 54, 47, 26, 44);
  s.form(tarp, 'teal', 2, {
    edge: 0,
    band: 3,
    texture: (x, y) => round(noise(x / 5 + y / 9, y / 16) * 2 - 1) + +(y < 30),
  });
  for (const x of [26, 82]) s.line('wax', 5, x, 18, x - 1, 32, x + 1, 45);
  return letter(s.form(box(33, 29, 42, 11), 'wax', 6, { edge: 1, band: 0, drop: 2 }), 'SATURDAY', 54, 32, {
    hand: 'small',
    ink: ['barn', 2],
  });
}

export function produceGoods(season: Season): Img {
  const s = counterTop();
  stand(stand(s, sack('wax', 4, 'teal'), 22, 32), crate(PRODUCE[season][0]), 86, 28);
  PRODUCE[season].forEach((produce, i) => stand(s, crate(produce), 25 + i * 29, 39));
  return s;
}

export function flowerGoods(season: Season): Img {
  const s = counterTop();
  for (const [i, x] of [16, 32, 77, 93].entries()) {
    const y = 36 + (i & 1) * 2;
    stand(s, pail('stone'), x, y);
    blades(s, x, y - 12, 16, 12, rng(i), season === 'winter' ? 'pine' : 'stem');
    if (season === 'winter') continue;
    for (const [dx, dy] of [
      [0, 34],
      [-5, 28],
      [5, 27],
      [0, 22],
    ] as const)
      head(s, inBloom(season, i), x + dx, y - dy);
  }
  return s;
}

const PENNANTS: readonly Produce[] = [
  ['barn', 4],
  ['wax', 7],
  ['teal', 3],
  ['honey', 4],
  ['water', 3],
];

/** Hangs from the lamp at its anchor to another `span` pixels east. */
export function bunting(span: number, gust: number): Img {
  const s = canvas(span + 2, 72).anchor(0, 70);
  const cordAt = (x: number): number => 2 + round(sin((x / span) * PI) * 13);
  for (let x = 8, n = 0; x < span - 12; x += 12, n++) {
    const [ramp, step] = PENNANTS[n % PENNANTS.length]!;
    const tip = x + 4.5 + sin(gust - n * 0.9) * 2;
    s.form(poly(x, cordAt(x), x + 9, cordAt(x + 9), tip, cordAt(x + 4) + 12), ramp, step, {
      band: 1,
      rim: 0,
      edge: step - 3,
    });
  }
  for (let x = 2; x < span - 2; x++) s.px(x, cordAt(x), 'wood', 1);
  return s;
}
