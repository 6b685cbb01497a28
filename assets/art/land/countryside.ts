import type { Season } from '#shared/domain/calendar.ts';
import { FENCES, numbered, PICKETS } from '#shared/maps/scenery.ts';
import { key, type Img } from '../paint/img.ts';
import { hash, noise, rng } from '../paint/noise.ts';
import { blob, box, limb, oval, poly, union, where } from '../paint/shapes.ts';
import { canvas, loop, stand, whole } from './canvas.ts';
import { barrel } from './goods.ts';
import { built, plant, variants, type Catalogue } from './scenery.ts';
import { cylinder, planks } from './surfaces.ts';
import { bench, fence, fencePost, fenceSouth, mailbox, picketEnd, pickets, picketsSouth } from './waymarks.ts';
import { moss } from './weathering.ts';

const { atan2, hypot, round, sin } = Math;

function stone(a: number, seed: number): Img {
  const s = canvas(a * 2 + 6, a * 2 + 2, 3);
  const outline = blob(
    1,
    a * 1.9,
    2,
    a * 0.6,
    a * (0.6 + hash(seed) * 0.6),
    1,
    a * 2 + 1,
    a * 0.5,
    a * 2 + 5,
    a * 1.9,
    a,
    a * 2.05,
  );
  s.form(outline, 'stone', 3, { band: 3, texture: (x, y) => +(y + x * 0.3 + noise(x / 4, seed) * 4 < a * 1.5) });
  if (a > 8) moss(s.line('stone', 2, a * 1.2, a * 0.8, a, a * 1.3, a * 1.1, a * 1.7), whole(s), 'stone', 0.3);
  return s.outline();
}

/** Boulders that the glacier left. */
function rocks(kind: number): Img {
  const s = stand(canvas(48, 34, 4), stone(9 + kind * 2, kind), 22, 28);
  return stand(s, stone(4 + (kind & 1), kind + 5), kind & 1 ? 10 : 35, 31);
}

/** Bedded limestone, breaking out of a bank. */
function ledge(): Img {
  const r = rng(4);
  const s = canvas(104, 58, 4);
  for (const [left, right, y] of [
    [4, 100, 42],
    [10, 88, 31],
    [20, 72, 20],
  ] as const) {
    for (let x: number = left; x < right - 8;) {
      const w = Math.min(right - x, round(r(18, 34)));
      const top = y - 8 + round(r(-2, 2));
      const slab = poly(
        x + 2,
        top,
        x + w - 2,
        top - 1,
        x + w,
        top + 8,
        x + w - 1,
        y + 11,
        x + 1,
        y + 12,
        x - 1,
        top + 9,
      );
      s.form(slab, 'limestone', 2, {
        edge: 0,
        drop: 2,
        texture: (i, j) => (j < top + 9 ? 1 + +(noise(i / 6, j / 2) > 0.45) : -Number(noise(i / 9, j) > 0.66)),
      });
      x += w;
    }
  }
  return moss(s, whole(s), 'limestone', 0.4);
}

function fallenLog(): Img {
  const s = canvas(68, 28, 3).form(union(limb(7, 10, 17, 57, 15), limb(2, 36, 10, 41, 3)), 'wood', 2, {
    band: 4,
    rim: 2,
    texture: (x, y) => round(noise(x / 9, y / 1.2) * 1.8 - 0.7),
  });
  moss(s, box(14, 6, 44, 10), 'wood', 0.7).fill(oval(9, 17, 5, 7), 'wood', (x, y) =>
    hypot(x - 8.5, (y - 16.5) * 0.7) < 2.6 ? 0 : 4,
  );
  const toadstool = '.rwr. rrrwr ..s.. ..s..';
  return s
    .outline()
    .grid(46, 22, toadstool, key({ barn: '....r', wax: '.....sw' }))
    .grid(53, 21, toadstool, key({ barn: '....r', wax: '.....sw' }));
}

function hayBale(): Img {
  const s = canvas(60, 46).form(union(oval(42, 23, 15, 20), box(18, 3, 24, 40)), 'limestone', 3, {
    band: 5,
    rim: 3,
    texture: (x, y) => (x % 11 === 7 ? -1 : round(noise(x / 1.2, y / 6) * 1.6 - 0.8)),
  });
  return s
    .form(oval(18, 23, 15, 20), 'limestone', 3, {
      edge: 1,
      texture: (x, y) =>
        round(sin(hypot(x - 18, (y - 23) * 0.75) * 1.7 + atan2(y - 23, x - 18) + noise(x / 2, y / 2) * 2) * 0.8),
    })
    .outline();
}

function birdbath(season: Season): Img {
  const s = canvas(32, 34).fill(poly(13, 10, 19, 10, 18, 24, 23, 32, 9, 32, 14, 24), 'white', cylinder(11, 11, 3));
  s.form(oval(16, 10, 13, 6), 'white', 3, { drop: 3 }).fill(
    oval(16, 9, 10, 3.4),
    season === 'winter' ? 'snow' : 'water',
    (x, y) => (y < 8 ? 2 : 3 + +(x % 7 < 2)),
  );
  return s.outline(0);
}

function birdhouse(): Img {
  const s = canvas(26, 64)
    .form(box(11, 22, 3, 40), 'wood', 3, { band: 1 })
    .form(poly(6, 12, 13, 5, 20, 12, 19, 25, 7, 25), 'water', 4, { drop: 2 });
  return s
    .form(limb(1.6, 3, 13, 13, 3, 23, 13), 'barn', 4, { band: 1, drop: 2 })
    .fill(oval(13, 16, 2.2), 'shadow', 0)
    .rect(12, 21, 2, 1, 'wood', 2)
    .outline(0);
}

function rowboat(): Img {
  const hull = poly(2, 10, 22, 3, 62, 5, 64, 24, 24, 26, 10, 20);
  const s = canvas(68, 30)
    .form(hull, 'barn', 3, { band: 2 })
    .form(poly(3, 9, 22, 2, 62, 4, 63, 18, 22, 19), 'white', 4, { band: 0 });
  s.fill(poly(9, 9, 23, 4, 60, 6, 60, 16, 23, 17), 'wood', (x, y) => planks(4, 2)(y, x));
  for (const x of [26, 46]) s.form(box(x, 5, 6, 12), 'wood', 4, { band: 1 });
  return s
    .outline(0)
    .each(whole(s), (x, y) => !s.rampAt(x, y) && s.rampAt(x, y - 1) === 'barn' && s.px(x, y, 'water', 5));
}

function lilyPads(season: Season, bob: number): Img {
  const s = canvas(56, 30);
  [
    [12, 10],
    [27, 18],
    [43, 9],
    [9, 22],
  ].forEach(([x = 0, top = 0], n) => {
    const y = top + +(sin(bob + n * 2) > 0.3);
    const size = season === 'spring' ? 5 : 7;
    s.fill(oval(x + 1, y + 2, size, size * 0.55), 'water', 2).form(
      where(oval(x, y, size, size * 0.57), (i, j) => !(i > x && j === y)),
      'stem',
      4,
      { band: 1 },
    );
    if (season === 'summer' && n % 2 === 0)
      s.grid(x - 4, y - 5, '..c.c.. .bcbcb. bbcccbb .abbba.', key({ bloom: '...abc' }));
  });
  return s;
}

/** Streaks of sky on open water, each swelling and fading in its turn. */
function glints(seed: number, angle: number): Img {
  const r = rng(seed);
  const s = canvas(60, 28);
  for (let i = 0; i < 6; i++) {
    const half = round(sin(angle + (i * Math.PI) / 3) * 3 + 1);
    s.rect(round(r(8, 52)) - half, round(r(2, 26)), Math.max(0, half * 2), 1, 'water', half > 2 ? 5 : 4);
  }
  return s;
}

export const COUNTRYSIDE: Catalogue = {
  ...variants(FENCES, (n) => built(() => fence(n))),
  ...variants(PICKETS, (n) => built(() => pickets(n))),
  'picket-post': built(picketEnd),
  'picket-south': built(picketsSouth),
  'fence-post': built(fencePost),
  'fence-south': built(fenceSouth),
  ...variants(numbered('rocks', 3), (n) => built(() => rocks(n))),
  ...variants(numbered('glints', 3), (n) =>
    plant((season) => (season === 'winter' ? null : loop(8, (angle) => glints(n, angle))), 'none'),
  ),
  'lily-pads': plant((season) => (season === 'winter' ? null : loop(8, (bob) => lilyPads(season, bob))), 'none'),
  rowboat: built(rowboat, 'none'),
  ledge: built(ledge),
  log: built(fallenLog),
  'hay-bale': built(hayBale),
  birdbath: built(birdbath),
  birdhouse: built(birdhouse),
  barrel: built(() => barrel('water')),
  bench: built(() => bench('wood', 3)),
  mailbox: built(mailbox),
};
