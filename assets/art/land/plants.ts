import type { Season } from '#shared/domain/calendar.ts';
import { CORN, HEDGES, numbered, PRAIRIE, THICKETS } from '#shared/maps/scenery.ts';
import type { Img } from '../paint/img.ts';
import { canvas, copyOf, loop, nodding, stand, whole } from './canvas.ts';
import { spruce, whitePine } from './conifers.ts';
import { corn } from './corn.ts';
import { cattails, clump, inBloom, prairie, squash, sunflower, tussock } from './flowers.ts';
import { plant, variants, type Catalogue, type Scenery } from './scenery.ts';
import { berries, shrub, spike, truss, type Shrub } from './shrubs.ts';
import { dusted } from './snow.ts';
import { APPLES, BASSWOOD, BIRCH, ELM, MAPLE, OAK, REDBUD, WILLOW, type Species } from './species.ts';
import { broadleaf, withSwing } from './trees.ts';

const GUST_FRAMES = 6;

export const tree = (species: Species, seed: number, hang = (img: Img, _gust: number): Img => img): Scenery =>
  plant(
    (season) =>
      season === 'winter'
        ? hang(broadleaf(species, season, seed), 0)
        : loop(GUST_FRAMES, (gust) => hang(broadleaf(species, season, seed, gust), gust)),
    'crown',
  );

const receded = (img: Img): Img =>
  img.each(whole(img), (x, y) => (img.rampAt(x, y) !== 'wood' || img.stepAt(x, y) > 1) && img.shift(x, y, -1));

/** The far wood sits a step darker, and keeps still. */
const farTree = (species: Species, seed: number): Scenery =>
  plant(
    (season) =>
      season === 'winter'
        ? broadleaf({ ...species, bark: species.bark === 'wood' ? 'farBark' : species.bark }, season, seed)
        : receded(broadleaf(species, season, seed)),
    'crown',
  );

const conifer = (paint: () => Img, shift = 0): Scenery =>
  plant((season) => (season === 'winter' ? dusted(paint(), 'pine', 4) : copyOf(paint(), shift)));

const bush = (kind: Shrub, seed: number): Scenery => plant((season) => shrub(kind, season, seed));

/** Sways in the growing seasons, and stands stiff in winter. */
const herb = (paint: (season: Season) => Img): Scenery =>
  plant((season) => (season === 'winter' ? paint(season) : nodding(paint(season))));

const WILD_SHRUBS: Shrub[] = [
  { width: 46, height: 34, leaf: 'oak' },
  { width: 42, height: 28, leaf: 'shrub', blooms: { fall: berries('barn', 3) } },
  { width: 48, height: 40, leaf: 'shrub', blooms: { spring: berries('white', 3), summer: berries('bloom', 0) } },
  { width: 42, height: 30, leaf: 'pine', evergreen: true },
  { width: 44, height: 26, leaf: 'leaf', evergreen: true },
  { width: 50, height: 36, leaf: 'apple' },
];

export const PLANTS: Catalogue = {
  'swing-oak': tree(OAK, 4, withSwing),
  maple: tree(MAPLE, 2),
  elm: tree(ELM, 7),

  birch: tree(BIRCH, 5),
  willow: tree(WILLOW, 3),
  redbud: tree(REDBUD, 8),
  ...variants(numbered('apple', 3), (n) => tree(APPLES[n]!, 20 + n)),
  spruce: conifer(() => spruce(128, 6)),
  'far-oak': farTree(
    { ...OAK, masses: OAK.masses.map(([x, y, a, b]) => [x * -0.8, y * 0.88, a * 0.85, b]), fork: 34 },
    31,
  ),
  'far-maple': farTree(MAPLE, 32),
  'far-elm': farTree(ELM, 33),
  'far-basswood': farTree({ ...BASSWOOD, leaf: 'apple' }, 34),
  'far-crab': farTree({ ...ELM, leaf: 'apple', habit: 'fruiting' }, 36),
  'far-birch': farTree(BIRCH, 35),
  'far-spruce': conifer(() => spruce(140, 3), -1),
  'far-pine': conifer(() => whitePine(140, 9)),
  ...variants(THICKETS, (n) => bush(WILD_SHRUBS[n]!, n + 50)),
  ...variants(HEDGES, (n) => bush({ width: 36, height: 36, leaf: 'leaf', evergreen: true }, n + 60)),
  ...variants(numbered('shrub', 2), (n) => bush({ width: 30, height: 22 + n * 3, leaf: 'leaf', evergreen: true }, n)),
  lilac: bush({ width: 42, height: 52, leaf: 'shrub', blooms: { spring: spike('bloom', 2) } }, 4),
  forsythia: bush({ width: 40, height: 34, leaf: 'shrub', blooms: { spring: { ...truss('honey', 3), gap: 4 } } }, 13),
  peony: bush(
    { width: 34, height: 26, leaf: 'redbush', blooms: { spring: berries('bloom', 2), summer: truss('bloom', 2) } },
    5,
  ),
  hydrangea: bush(
    {
      width: 36,
      height: 28,
      leaf: 'shrub',
      blooms: { spring: truss('white', 3), summer: truss('water', 3), fall: truss('skinFair', 2) },
    },
    7,
  ),
  ...variants(numbered('perennial', 8), (n) =>
    herb((season) => {
      const s = canvas(60, 56, 3);
      stand(s, clump(inBloom(season, n), season, n * 3), 23, 41);
      return stand(s, clump(inBloom(season, n + (n >> 2)), season, n * 3 + 1), 36, 53);
    }),
  ),
  ...variants(numbered('sunflowers', 3), (n) =>
    herb((season) => {
      const s = canvas(60, 84);
      stand(s, sunflower(season, n * 5), 22, 68);
      stand(s, sunflower(season, n * 5 + 2), 39, 72);
      return stand(s, sunflower(season, n * 5 + 1), 29, 82);
    }),
  ),
  ...variants(numbered('tussock', 6), (n) => herb((season) => tussock(season, n))),
  ...variants(numbered('cattails', 2), (n) => herb((season) => cattails(season, n + 1))),
  ...variants(PRAIRIE, (n) => herb((season) => prairie(season, n))),
  ...variants(numbered('squash', 3), (n) => plant((season) => squash(season, n))),
  ...variants(CORN, (n) => plant((season) => corn(season, n))),
};
