import type { FlowersView } from '#shared/contracts/flowers.ts';
import type { Source } from '#shared/domain/plants.ts';
import type { ScenerySeason } from '#shared/domain/scenery-season.ts';
import { SEASON_MATERIALS } from '#shared/domain/seasons.ts';

type InBloom = FlowersView['inBloom'];

interface Blooming {
  sprites: RegExp;
  source: Source;
  /** The season whose picture has the flowers. */
  open: ScenerySeason;
  /** The picture that stands in for it while the bees find nothing there. */
  shut: ScenerySeason;
}

const BLOOMING: readonly Blooming[] = [
  { sprites: /^(apple-\d|far-crab)$/, source: 'fruitBlossom', open: 'spring', shut: 'summer' },
  // A cherry's summer picture has ripe fruit. Its fall one is plain leaf, which spring colours green.
  { sprites: /^cherry-\d$/, source: 'fruitBlossom', open: 'spring', shut: 'fall' },
  { sprites: /^sunflowers-\d$/, source: 'sunflower', open: 'summer', shut: 'spring' },
];

export const isOpen = (inBloom: InBloom, plant: Source): boolean => inBloom.some(({ source }) => source === plant);

/** The season whose picture a prop wears, so that it flowers only while the bees can work it. */
export function lookOf(sprite: string, season: ScenerySeason, inBloom: InBloom): ScenerySeason {
  const plant = BLOOMING.find(({ sprites }) => sprites.test(sprite));
  if (!plant) return season;
  if (isOpen(inBloom, plant.source)) return plant.open;
  return season === plant.open ? plant.shut : season;
}

const SPRING_IN_LEAF = { ...SEASON_MATERIALS.spring, redbud: SEASON_MATERIALS.summer.redbud! };

/** A redbud's blossom is only a colour of its crown. It comes and goes with the orchard's. */
export const materialsOf = (season: ScenerySeason, inBloom: InBloom) =>
  season === 'spring' && !isOpen(inBloom, 'fruitBlossom') ? SPRING_IN_LEAF : SEASON_MATERIALS[season];
