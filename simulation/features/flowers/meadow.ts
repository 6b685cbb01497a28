import type { FlowersView, Plant } from '#shared/contracts/flowers.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { bloomsOn } from '../../biology/index.ts';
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
function keptByPlace<Value>(work: (seed: number, place: PlaceId, time: number) => Value) {
  const kept = new Map<PlaceId, { seed: number; time: number; value: Value }>();
  return (seed: number, place: PlaceId, time: number): Value => {
    const last = kept.get(place);
    if (last?.seed === seed && last.time === time) return last.value;
    const value = work(seed, place, time);
    kept.set(place, { seed, time, value });
    return value;
  };
}

const patchesOf = keptByPlace(patchesIn);

function plantsOf(seed: number, { flower, roots }: Patch, beeDay: number): Plant[] {
  const blooming = bloomingOf(seed, flower, beeDay);
  const thickness = thicknessOf(blooming, beeDay);
  return roots.flatMap(({ x, y, rank }, i) => {
    const stage = rank < thickness && stageOf(flower, blooming, beeDay, (i * GOLDEN_RATIO) % 1);
    return stage ? [{ flower, stage, x, y }] : [];
  });
}

export const meadowOn = keptByPlace((seed, place, beeDay): Meadow => {
  const grown = patchesOf(seed, place, meadowYearOf(beeDay)).map((patch) => ({
    ...patch,
    plants: plantsOf(seed, patch, beeDay),
  }));
  return {
    view: {
      plants: grown.flatMap(({ plants }) => plants),
      inBloom: bloomsOn(seed, beeDay).map((blooming) => ({ source: blooming.source, grade: gradeOf(blooming) })),
    },
    patches: grown.flatMap(({ id, roots, plants }) => {
      const [heart] = plants;
      const open = roots.find((root) => root.clear && plants.some(({ x, y }) => x === root.x && y === root.y));
      return heart && open ? [{ ...heart, id, x: open.x, y: open.y }] : [];
    }),
  };
});
