import { QueenCellStage } from '#shared/domain/comb.ts';
import type { ClueId } from '#shared/domain/postmortem.ts';
import { baldBrood, CHEWED, frass, scale, slime, sunkenCap, twistedLarva } from '../comb/sickCells.ts';
import { beetle, caterpillar, web } from '../comb/vermin.ts';
import { streaking } from '../inspection/stains.ts';
import { BROOD, type Cell, DRONE, EMPTY, HONEY, LARVA, pollen, queenCell } from '../log/comb.ts';
import { type Painter, plank, times } from '../log/marks.ts';
import type { Img } from '../paint/img.ts';
import { hash } from '../paint/noise.ts';
import { box } from '../paint/shapes.ts';
import { type DeadBee, tail } from './deadBee.ts';
import { LITTER } from './litter.ts';
import { among, combed, floor, huddle, inCells, lay, layBee, strew } from './sketching.ts';

const bare = (s: Img, zoom: number): void => combed(s, zoom, () => EMPTY);

function swept(s: Img): Img {
  floor(s);
  times(4, (i) => lay(s, LITTER.crumbs(i), s.w * (i % 2 ? 0.2 : 0.82), s.h * (i / 3), 0.7));
  return s;
}

const specimen =
  (kind: DeadBee, turn: number, zoom: number): Painter =>
  (s) => {
    layBee(swept(s), kind, s.w / 2, s.h / 2 - (kind === 'tongue' || kind === 'drone' ? 7 : 0), turn, zoom);
  };

const mites =
  (count: number): Painter =>
  (s) => {
    layBee(swept(s), 'curled', 12, s.h - 12, -0.6, 1.2);
    strew(s, count, (x, y, i) => lay(s, LITTER.mite(i), x, y, 1.1));
    lay(s, LITTER.mite(0), s.w / 2, s.h / 2, count > 1 ? 2 : 1.2);
  };

/** A cluster, and honey that begins so far across from it. */
const honeyAt =
  (from: number, x: number): Painter =>
  (s) => {
    combed(s, 0.43, (u, v, luck) => (u - v * 0.25 + luck * 0.12 > from ? HONEY : EMPTY));
    huddle(s, s.w * x, s.h * 0.6, 16, 0.42);
  };

const cells =
  (zoom: number, cell: (luck: number) => Cell, share: number, rest?: (luck: number) => Cell): Painter =>
  (s) =>
    combed(s, zoom, among(cell, share, rest));

const spotty = (luck: number): Cell => (luck > 0.75 ? EMPTY : BROOD);

/** Each fills a picture of any size, with what matters most in the middle. */
export const CLUE_PICTURES: Record<ClueId, Painter> = {
  streaks(s) {
    floor(s, 'white');
    times(9, (i) => lay(s, streaking(i), (i + 0.5) * (s.w / 9), hash(i, 4) * s.h * 0.6, 0.7));
  },
  deadPile: (s) =>
    strew(floor(s).shade(box(0, 0, s.w, s.h), -2), 46, (x, y, i) =>
      layBee(s, i % 4 ? 'curled' : 'clinging', x, y, i * 2.4, 0.72),
    ),
  fewDead(s) {
    layBee(swept(s), 'curled', s.w * 0.52, s.h * 0.5, 0.4, 0.62);
    layBee(s, 'curled', s.w * 0.88, s.h * 0.2, 3, 0.62);
  },
  crumpledWings: specimen('crumpled', -0.4, 1.9),
  splayedWings: specimen('splayed', -1.4, 1.2),
  tonguesOut: specimen('tongue', -0.15, 1.4),
  deadDrones: specimen('drone', 0, 1.5),
  manyMites: mites(26),
  fewMites: mites(1),
  waxFlakes: (s) => strew(floor(s).shade(box(0, 0, s.w, s.h)), 24, (x, y, i) => lay(s, LITTER.flake(i), x, y, 1.1)),
  cluster(s) {
    bare(s, 0.55);
    huddle(s, s.w / 2, s.h / 2, 48, 0.55);
  },
  tinyCluster(s) {
    bare(s, 0.5);
    huddle(s, s.w / 2, s.h / 2, 7, 0.5);
  },
  headsDown(s) {
    bare(s, 1.3);
    inCells(s, 1.3, 0.62, tail);
  },
  queen(s) {
    bare(s, 0.9);
    huddle(s, s.w / 2, s.h / 2, 26, 0.85);
    s.shade(box(0, 0, s.w, s.h));
    layBee(s, 'queen', s.w / 2 + 8, s.h / 2 - 3, -0.35, 1.1);
  },
  noQueen(s) {
    bare(s, 0.8);
    times(9, (i) =>
      layBee(s, 'dusky', s.w / 2 + Math.cos(i * 0.7) * 44, s.h / 2 + Math.sin(i * 0.7) * 32, i * 0.7 + 3.1, 0.8),
    );
  },
  bareComb: (s) => bare(s, 1),
  honeyInReach: honeyAt(0, 0.42),
  honeyOutOfReach: honeyAt(0.42, 0.16),
  honeyOverExcluder(s) {
    combed(s, 0.43, (_, v) => (v < -0.1 ? HONEY : EMPTY));
    huddle(s, s.w / 2, s.h * 0.85, 22, 0.42);
    plank(s, -2, 24, s.w + 4, 4);
    s.rect(0, 29, s.w, 9, 'shadow', 0);
    for (const y of [30, 33, 36]) s.rect(0, y, s.w, 1, 'steel', (x) => 4 + Number(x % 23 < 9));
    times(8, (i) => s.rect(i * 18 + 2, 29, 2, 9, 'steel', 3));
  },
  honeyLeft: cells(0.9, () => HONEY, 0.88),
  frass: cells(2.3, () => [frass], 0.8),
  pinholes: cells(2, (luck) => [CHEWED[luck < 0.16 ? 2 : 0]!], 0.55, spotty),
  sunkenCaps: cells(2, (luck) => [sunkenCap(Number(luck > 0.2))], 0.6, spotty),
  scale: cells(2.3, (luck) => [scale(Number(luck < 0.3))], 0.8),
  twistedLarvae: cells(
    2,
    (luck) => [twistedLarva(1 + Number(luck < 0.3))],
    0.6,
    () => LARVA,
  ),
  chilledBrood: cells(1.3, (luck) => (luck < 0.2 ? [baldBrood] : [BROOD[0], 'cap', -0.8]), 0.75),
  droneBrood: cells(1.3, () => DRONE, 0.45),
  manyEggs(s) {
    bare(s, 2.2);
    inCells(s, 2.2, 0.85, LITTER.eggs);
  },
  queenCells(s) {
    bare(s, 0.7);
    queenCell(s, QueenCellStage.opened, s.w / 2 - 3, 12, 0.7);
    queenCell(s, QueenCellStage.capped, s.w * 0.82, 16, 0.6);
  },
  raggedComb(s) {
    bare(s, 1.5);
    inCells(s, 1.5, 0.7, LITTER.ragged);
  },
  mold(s) {
    combed(s, 1, among(pollen, 0.4));
    times(3, (i) =>
      lay(s, LITTER.mold(i), s.w * (0.5 + (((i + 1) % 3) - 1) * 0.3), s.h * (0.5 + (i % 2) * 0.25), 0.8 - i * 0.12),
    );
  },
  hiveBeetle(s) {
    combed(
      s,
      1.3,
      among(() => [slime], 0.85),
    );
    times(3, (i) => lay(s, beetle(0, 0.6 + i * 2.1, 2), s.w * (0.2 + i * 0.3), s.h * (i % 2 ? 0.64 : 0.38), 1));
  },
  waxMoth(s) {
    bare(s, 1);
    times(4, (i) => lay(s, web(i, 1), 14 + i * 32, 20 + (i % 2) * 30, 1));
    lay(s, caterpillar(2, 2), s.w / 2, s.h / 2, 0.9);
  },
};
