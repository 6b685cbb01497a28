import { clamp, sum } from '#shared/domain/numbers.ts';
import { SOURCE_CODES } from '#shared/domain/plants.ts';
import type { Random } from '../../kernel/random.ts';
import {
  DRONE,
  DRONE_BROOD,
  EMPTY,
  FALLOW,
  HONEY,
  WORKER,
  WORKER_BROOD,
  cellsIn,
  rowOf,
  waterMgAt,
} from '../comb/cells.ts';
import { dronePatches } from '../comb/drone-comb.ts';
import type { Frame } from '../comb/frame.ts';
import { heightOf, type Comb, type Spot } from '../comb/nest.ts';
import { BAND } from '../comb/rings.ts';
import { ANY_DISTANCE, cellsOf, radiusHolding, sweep, workerCellsOf } from '../comb/sweep.ts';
import { ageOf, contentOf, darken, putBeeBread, putBrood, putNectar, setContent } from '../comb/write.ts';
import { OPEN_RING } from '../day/curing.ts';
import { INVADED_AT, infest } from '../day/mites.ts';
import { between } from '../numbers.ts';

const { wildflower, maple, willow, dandelion, whiteClover, fruitBlossom, goldenrod } = SOURCE_CODES;
const POLLENS = [
  wildflower,
  wildflower,
  maple,
  maple,
  willow,
  willow,
  willow,
  dandelion,
  dandelion,
  goldenrod,
  fruitBlossom,
  whiteClover,
];

const OPEN_WORKER_CELLS = workerCellsOf(EMPTY);

export interface Furnishing {
  beeDay: number;
  /** The worker brood of each age, from today's eggs up. */
  brood: number[];
  droneBrood: number;
  beeBreadCells: number;
  honeyCells: number;
  /** The generations of brood that the middle of the nest has seen. */
  cocoons: number;
}

const distanceOf = ({ rings, aside }: Comb, cell: number): number => Math.sqrt(rings.bands[cell]! * BAND + aside);

/** Past summers' nests were wider than this one, and have stained the comb well beyond it. */
function stain(combs: readonly Comb[], cocoons: number, random: Random): void {
  for (const comb of combs) {
    for (let cell = 0; cell < cellsIn(comb.frame.depth); cell++) {
      const nearTopBar = Math.max(0, 8 - rowOf(cell)) / 2;
      const layers =
        cocoons * clamp((80 - distanceOf(comb, cell)) / 50, 0.55, 1) - nearTopBar + between(-0.4, 0.4, random);
      for (let layer = 1; layer <= layers; layer++) darken(comb.frame, cell);
    }
  }
}

/** The queen worked outward, so the oldest brood is in the middle. Ages go by distance, to make clean rings. */
function layOutBrood(combs: readonly Comb[], { beeDay, brood }: Furnishing, random: Random): void {
  const total = sum(brood);
  const radius = radiusHolding(combs, 1.2 * total) + 2;
  const places: { frame: Frame; cell: number; distance: number }[] = [];
  sweep(
    combs,
    OPEN_WORKER_CELLS,
    0,
    radius,
    (frame, cell, comb) => places.push({ frame, cell, distance: distanceOf(comb, cell) + random.next() / 2 }) > 0,
  );
  places.sort((a, b) => b.distance - a.distance);
  for (let age = brood.length - 1; age >= 0; age--) {
    for (let left = brood[age]!; left > 0 && places.length > 0;) {
      const { frame, cell } = places.pop()!;
      const missed = random.chance(0.025);
      putBrood(frame, cell, missed ? FALLOW : WORKER_BROOD, beeDay, age);
      if (!missed) left--;
    }
  }
}

function layOutDrones(combs: readonly Comb[], { beeDay, droneBrood }: Furnishing): void {
  const places = combs
    .filter(({ frame }) => frame.counts[WORKER_BROOD]! > 300)
    .toSorted((a, b) => a.aside - b.aside)
    .flatMap(({ frame }) => dronePatches(frame.id, frame.depth).map((cell) => ({ frame, cell })))
    .slice(0, droneBrood);
  places.forEach(({ frame, cell }, i) => {
    const age = Math.floor((DRONE.emergesAt - 4) * (1 - (i + 1) / (places.length + 200)));
    putBrood(frame, cell, DRONE_BROOD, beeDay, age);
  });
}

function layOutStores(combs: readonly Comb[], heart: Spot, plan: Furnishing, random: Random): void {
  const { beeDay } = plan;
  const broodRadius = radiusHolding(combs, 1.05 * sum(plan.brood) + 1500);
  const pollenRadius = radiusHolding(combs, 1.05 * sum(plan.brood) + 1500 + 1.5 * plan.beeBreadCells);
  const put = (frame: Frame, cell: number, capped: boolean): void => {
    const moisture = capped ? between(16.9, 17.8, random) : between(19, 27, random);
    putNectar(
      frame,
      cell,
      beeDay - (capped ? 60 : 4),
      capped ? whiteClover : wildflower,
      Math.round(waterMgAt(moisture)),
    );
    if (capped) setContent(frame, cell, HONEY);
  };
  let beeBread = plan.beeBreadCells;
  let honey = plan.honeyCells;
  // Stores arch over the brood, and thin out down its sides to nothing beneath it.
  const overhead = (comb: Comb, cell: number): boolean =>
    comb.top > heart.height && heightOf(comb, cell) > heart.height - between(7, 11, random) - comb.aside / 60;
  sweep(combs, OPEN_WORKER_CELLS, broodRadius, pollenRadius + OPEN_RING + 1, (frame, cell, comb) => {
    if (!overhead(comb, cell)) return true;
    const beyond = distanceOf(comb, cell) - pollenRadius;
    if (beeBread > 0 && beyond < between(-1, 1.5, random)) {
      if (random.chance(0.12)) return true;
      putBeeBread(frame, cell, beeDay - 3, random.pick(POLLENS));
      beeBread--;
      return true;
    }
    if (beyond > OPEN_RING + between(-0.4, 0.4, random)) return true;
    put(frame, cell, false);
    return --honey > 0;
  });
  // The corners over the brood are the last honey to be eaten, so the middle frames are filled first.
  for (const comb of combs.toSorted((a, b) => a.aside - b.aside)) {
    if (honey <= 0) return;
    sweep([comb], cellsOf(EMPTY), pollenRadius + 1.5, ANY_DISTANCE, (frame, cell) => {
      if (!overhead(comb, cell)) return true;
      put(frame, cell, random.chance(0.995));
      return --honey > 0;
    });
  }
  if (honey <= 0) return;
  sweep(combs, cellsOf(EMPTY), pollenRadius + 4, ANY_DISTANCE, (frame, cell) => {
    put(frame, cell, true);
    return --honey > 0;
  });
}

/** Lays a going colony's brood and stores into fresh, drawn, writable combs. */
export function furnish(combs: readonly Comb[], heart: Spot, plan: Furnishing, random: Random): void {
  stain(combs, plan.cocoons, random);
  layOutBrood(combs, plan, random);
  layOutDrones(combs, plan);
  layOutStores(combs, heart, plan, random);
}

/** Puts up to the brood's share of the mites under its caps, and gives how many it placed. */
export function hideMites(
  combs: readonly Comb[],
  mites: number,
  workers: number,
  beeDay: number,
  random: Random,
): number {
  const hosts: { frame: Frame; cell: number }[] = [];
  for (const { frame } of combs) {
    for (let cell = 0; cell < cellsIn(frame.depth); cell++) {
      if (contentOf(frame, cell) >= WORKER_BROOD && ageOf(frame, cell, beeDay) >= INVADED_AT)
        hosts.push({ frame, cell });
    }
  }
  const cappedDays = WORKER.emergesAt - INVADED_AT;
  const ridingDays = 2 + (workers * cappedDays) / Math.max(1, 5 * hosts.length);
  const wanted = hosts.length === 0 ? 0 : Math.round((mites * cappedDays) / (cappedDays + ridingDays));
  let placed = 0;
  for (let mite = 0; mite < wanted; mite++) {
    const { frame, cell } = random.pick(hosts);
    if (infest(frame, cell, random)) placed++;
  }
  return placed;
}
