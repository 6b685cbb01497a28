import type { Season } from '#shared/domain/calendar.ts';
import { home } from '#shared/maps/home.ts';
import { TILE_PX } from '#shared/maps/place.ts';
import { terrainAt, tilesOf } from '#shared/maps/terrain.ts';
import { copyOf } from '../land/canvas.ts';
import { bank, crazyPaving, fieldstone } from '../land/relief.ts';
import type { Retouch } from '../land/sprites.ts';
import type { Survey } from '../land/survey.ts';
import { growSward, tuft } from '../land/sward.ts';
import { key, type Img } from '../paint/img.ts';
import { noise, rng, segDist } from '../paint/noise.ts';
import { box, limb, oval } from '../paint/shapes.ts';

/** The house stands on a rise, and the land steps down from it to the pond and the road. Height, then the crest. */
const BANKS = [
  [24, 150, 418, 210, 440, 300, 436, 390, 452, 480, 448, 580, 462],
  [20, 550, 436, 620, 436, 700, 414],
  [20, 170, 596, 250, 606, 330, 594, 400, 606, 490, 596],
  [20, 850, 724, 940, 736, 1040, 746, 1130, 736, 1220, 724],
  [20, 1170, 560, 1260, 590, 1350, 584, 1450, 612],
  [16, 770, 896, 900, 902, 1060, 898, 1250, 904, 1500, 900, 1700, 904, 1900, 900],
] as const;

/** The stands that one strip of unmown grass joins, so that the wild flowers on them grow in drifts. */
const DRIFTS = [
  [2, 3],
  [3, 4],
  [4, 5],
  [6, 8],
  [8, 9],
  [9, 10],
  [10, 11],
  [11, 15],
] as const;

function beeMeadow(g: Img, season: Season): void {
  const strips = DRIFTS.map((ends) =>
    ends.flatMap((stand) => [(home.hiveStands[stand]!.x + 0.5) * TILE_PX, (home.hiveStands[stand]!.y + 0.5) * TILE_PX]),
  );
  growSward(g, copyOf(g), season, (x, y) => {
    const away = Math.min(...strips.map(([ax, ay, bx, by]) => segDist(x, y, ax!, ay!, bx!, by!)));
    return (8 + noise(x / 22, y / 14) * 22 - away) / 70;
  });
}

/** Fieldstones hold up each flower bed. */
function edgeBeds(g: Img, season: Season): void {
  const r = rng(3);
  for (const { x, y } of tilesOf(home.terrain, 'bed')) {
    const isOpen = (east: number, south: number): boolean =>
      terrainAt(home.terrain, x + east, y + south)?.kind !== 'bed';
    const lay = (across: number, down: number): void =>
      fieldstone(
        g,
        x * TILE_PX + across + r(-1, 1),
        y * TILE_PX + down + r(-1, 1),
        r(4.5, 6),
        r(3, 4),
        'stone',
        season,
      );
    for (const down of [3, 12, 21]) {
      if (isOpen(-1, 0)) lay(-4, down);
      if (isOpen(1, 0)) lay(36, down);
    }
    if (isOpen(0, 1)) for (const across of [2, 13, 23, 32]) lay(across, 31);
  }
}

const PORCH_WALK = limb(21, 528, 404, 530, 436, 556, 466, 590, 486);
const BENCH_FLOOR = oval(418, 682, 44, 19);
const STEPPING_STONES = [490, 428, 466, 431, 441, 427, 416, 431, 391, 428, 366, 424, 342, 421, 318, 413, 295, 407];

function layFlags(g: Img, season: Season): void {
  const isSnow = season === 'winter';
  for (const floor of isSnow ? [PORCH_WALK] : [PORCH_WALK, BENCH_FLOOR]) {
    const [left, top, right, bottom] = floor.box;
    crazyPaving(g, box(left - 20, top - 14, right - left + 40, bottom - top + 28), 'limestone', 16, floor);
  }
  if (isSnow) return;
  for (let i = 0; i < STEPPING_STONES.length; i += 2)
    fieldstone(g, STEPPING_STONES[i]!, STEPPING_STONES[i + 1]!, 8, 4, 'limestone', season);
}

/** Plantain, dock and purslane. */
const WEEDS = [
  '..a..a... .aab.aab. ..bbabc.. aaabcbaab .bbcabbc. ...abbc.. ....cc...',
  '...a... a..ab.a ab.abab .abbbb. ..bcc.. .ccc...',
  'aa...aa bbc.abc ..aac.. aabcaa. bc..bbc',
];

/** The plots have lain idle: weeds and stones break their furrows, most of all at the headlands. */
function neglect(g: Img, season: Season, { fallow }: Survey): void {
  const r = rng(6);
  g.each(box(0, 0, g.w, g.h), (x, y) => {
    if (fallow(x, y) < 0.5 || r() > 0.012) return;
    const luck = r();
    if (luck < 0.02) fieldstone(g, x, y, r(2, 4), 2, 'stone', season);
    else if (season === 'winter') return;
    else if (g.rampAt(x, y) === 'lawn') tuft(g, x, y, r(7, 12), 'lawn', 3 + +(luck > 0.6), r);
    else if (luck < 0.09) g.grid(x, y, r.pick(WEEDS), key({ lawn: '.cb.a' }));
  });
}

/** Under snow, a plot shows only the blue side of its furrows and the stalks of its weeds. */
function snowyFurrows(g: Img, land: Survey): void {
  g.each(box(0, 0, g.w, g.h), (x, y) => {
    if (land.fallow(x, y) < 0.6 || g.rampAt(x, y) !== 'lawn') return;
    const trough = Math.sin(y / 2.55 + noise(x / 34, y / 30) * 2.4) + noise(x / 30, y / 9, 3);
    g.px(x, y, 'lawn', 4 - +(trough > 0.9) - +(trough > 1.66));
  });
  growSward(g, copyOf(g), 'winter', (x, y) => land.fallow(x, y) * 0.6 - 0.4);
}

function pondStones(g: Img, season: Season, { water }: Survey): void {
  const r = rng(7);
  for (let y = 0; y < g.h; y += 5) {
    for (let x = 0; x < g.w; x += 8) {
      if (Math.abs(water(x, y) - 0.37) < 0.07 && noise(x / 36, y / 30, 2) > 0.5)
        fieldstone(g, x + r(-2, 2), y, r(3, 7), r(2.5, 4), 'stone', season);
    }
  }
}

export const homeGrounds: Retouch = (g, season, land) => {
  for (const [height, ...crest] of BANKS) bank(g, season, height, ...crest);
  beeMeadow(g, season);
  if (season === 'winter') snowyFurrows(g, land);
  neglect(g, season, land);
  layFlags(g, season);
  edgeBeds(g, season);
  pondStones(g, season, land);
};
