import type { FlowersView, Plant } from '#shared/contracts/flowers.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { openOn, type Land } from './land.ts';
import { patchesIn, type Patch } from './patches.ts';
import { bloomingOf, gradeOf, meadowYearOf, stageOf, thicknessOf } from './season.ts';

/** Spreads the plants' turns evenly however many there are, and gives the heart the first. */
const GOLDEN_RATIO = 0.618;

interface Meadow {
  view: FlowersView;
  /** The patches that are above ground, each with its heart's stage and a tile from which to look at it. */
  patches: (Plant & { id: string })[];
}

/** Remembers a place's latest answer, since every step that the player takes asks again. */
function keptByPlace<Origin, Value>(work: (origin: Origin, place: PlaceId, time: number) => Value) {
  const kept = new Map<PlaceId, { origin: Origin; time: number; value: Value }>();
  return (origin: Origin, place: PlaceId, time: number): Value => {
    const last = kept.get(place);
    if (last?.origin === origin && last.time === time) return last.value;
    const value = work(origin, place, time);
    kept.set(place, { origin, time, value });
    return value;
  };
}

const patchesOf = keptByPlace(patchesIn);

function plantsOf({ blooms }: Land, { flower, roots }: Patch, beeDay: number): Plant[] {
  const blooming = bloomingOf(blooms, flower);
  const thickness = thicknessOf(blooming, beeDay);
  return roots.flatMap(({ x, y, rank }, i) => {
    const stage = rank < thickness && stageOf(flower, blooming, beeDay, (i * GOLDEN_RATIO) % 1);
    return stage ? [{ flower, stage, x, y }] : [];
  });
}

export const meadowOn = keptByPlace((land: Land, place, beeDay): Meadow => {
  const grown = patchesOf(land.sowing, place, meadowYearOf(beeDay)).map((patch) => ({
    ...patch,
    plants: plantsOf(land, patch, beeDay),
  }));
  return {
    view: {
      plants: grown.flatMap(({ plants }) => plants),
      inBloom: openOn(land, beeDay).map((blooming) => ({ source: blooming.source, grade: gradeOf(blooming) })),
    },
    patches: grown.flatMap(({ id, roots, plants }) => {
      const [heart] = plants;
      const open = roots.find((root) => root.clear && plants.some(({ x, y }) => x === root.x && y === root.y));
      return heart && open ? [{ ...heart, id, x: open.x, y: open.y }] : [];
    }),
  };
});
