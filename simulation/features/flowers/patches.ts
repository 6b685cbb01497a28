import { isLowGrowing, WILD_FLOWERS, type WildFlower } from '#shared/domain/flowers.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import { abundanceAt } from '../../biology/index.ts';
import { HABITS, SITE_OF } from '../../content/flowers.ts';
import { stream } from '../../kernel/random.ts';
import { plotsOf, type Plot } from './ground.ts';

export interface Root extends Plot {
  /** It comes up when the patch's thickness is above this. */
  rank: number;
}

export interface Patch {
  id: string;
  flower: WildFlower;
  /** The first is the heart, from which the others have spread. */
  roots: Root[];
}

/** Drifts lie along the slope, so they are wider than they are deep. */
const DRIFT_SHAPE = 0.7;
/** In a poor year dandelions hold on along the edges, and only a good one carries them out across the open grass. */
const OPEN_GRASS_HANDICAP = 0.25;

/**
 * Each of a flower's lines holds one patch at a time. A patch widens every year until it dies out, and the line then
 * seeds itself somewhere else. All of it follows from the sowing and the year, so no patch is saved.
 */
function lifeOf(seed: number, place: PlaceId, flower: WildFlower, line: number, year: number) {
  const { years } = HABITS[flower];
  const random = stream(seed, 'patch', place, flower, line);
  const span = random.int(Math.ceil(years / 2), years);
  const lived = year + span + random.int(1, span);
  const generation = Math.floor(lived / span);
  return { age: lived - generation * span, random: stream(seed, 'patch', place, flower, line, generation) };
}

function rootsOf(flower: WildFlower, plots: readonly Plot[], { age, random }: ReturnType<typeof lifeOf>): Root[] {
  const { radius, spread, cover } = HABITS[flower];
  const heart = random.pick(plots);
  const reach = radius + spread * age;
  const others = plots.flatMap((plot) => {
    // Every plot draws, in reach or not, so that a plant keeps its place as the patch grows round it.
    const luck = random.next();
    const [across, down] = [(plot.x - heart.x) * DRIFT_SHAPE, plot.y - heart.y];
    const out = Math.sqrt(across * across + down * down) / reach;
    if (plot === heart || out > 1) return [];
    const handicap = flower === 'dandelion' ? OPEN_GRASS_HANDICAP * (plot.edge ? -1 : 0.5) : 0;
    return [{ ...plot, rank: (luck * (0.3 + 0.25 * out) + 0.45 * out * out) / cover + handicap }];
  });
  return [{ ...heart, rank: 0 }, ...others];
}

/** A place's patches in one year. Where tall flowers meet, the better rooted takes the tile. Any may stand over clover. */
export function patchesIn(seed: number, place: PlaceId, year: number): Patch[] {
  const plots = plotsOf(place);
  const clearPlots = plots.filter(({ clear }) => clear);
  if (clearPlots.length === 0) return [];
  const sown = WILD_FLOWERS.flatMap((flower) => {
    const lines = (HABITS[flower].patches * abundanceAt(SITE_OF[place] ?? 'home', flower) * plots.length) / 100;
    return Array.from({ length: Math.ceil(lines) }, (_, line) => ({
      id: `patch-${flower}-${line}`,
      flower,
      roots: rootsOf(flower, isLowGrowing(flower) ? plots : clearPlots, lifeOf(seed, place, flower, line, year)),
    }));
  });
  const taken = new Set<string>();
  const kept = new Set<Root>();
  const claims = sown.flatMap(({ flower, roots }) =>
    roots.map((root, i) => ({ flower, root, order: i && 1 + root.rank })),
  );
  for (const { flower, root } of claims.toSorted((a, b) => a.order - b.order)) {
    const tile = `${isLowGrowing(flower) ? flower : 'tall'} ${root.x} ${root.y}`;
    if (!taken.has(tile)) kept.add(root);
    taken.add(tile);
  }
  return sown
    .map((patch) => ({ ...patch, roots: patch.roots.filter((root) => kept.has(root)) }))
    .filter(({ roots }) => roots[0]?.rank === 0);
}
