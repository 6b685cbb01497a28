import type { WareView } from '#shared/contracts/trade.ts';
import type { Month } from '#shared/domain/calendar.ts';
import { CROP_IDS, CROPS, seedsOf, type CropId } from '#shared/domain/crops.ts';
import type { ItemId } from '#shared/domain/items.ts';
import { WAX_WARES } from './wax.ts';
import { TREE_WARES } from './tree-wares.ts';
import type { Reader } from '../kernel/index.ts';

export interface Ware {
  item: ItemId;
  shelf: WareView['shelf'];
  cents: number;
  /** How many come in one purchase. */
  count?: number;
  level?: number;
  /** The first and last months in which it is stocked. They may run over the new year. */
  months?: readonly [Month, Month];
  /** Seed only: the months in which it is on the rack. */
  stockedIn?: readonly Month[];
  /** Nobody needs a second. */
  onlyOne?: boolean;
  /** Whether it is in the store at all. */
  listed?: (game: Reader) => boolean;
  /** How many purchases he has to sell in a week, of something that comes to him in small lots. */
  weekly?: number;
}

const BEE_SEASON = ['quickening', 'wideClover'] as const;

/** The rack keeps plain seed of the catalogue's other crops, which the first year's quests and recipes call for. */
const CATALOGUE_ONLY: ReadonlySet<CropId> = new Set(['aniseHyssop', 'cosmos']);

/** A packet sows one row: of the back field if it is a forage flower, and otherwise of the kitchen garden. */
function seedPacket(crop: CropId): Ware {
  const { kind, cents, sowIn } = CROPS[crop];
  const count = kind === 'forage' ? 10 : 7;
  return { item: seedsOf(crop), shelf: 'seeds', cents: cents.seed * count, count, stockedIn: sowIn };
}

/** What Tanner sells over the counter of Feed & Supply. */
export const WARES: readonly Ware[] = [
  { item: 'hive-tool', shelf: 'gear', cents: 15_00 },
  { item: 'smoker', shelf: 'gear', cents: 25_00, onlyOne: true },
  { item: 'bee-suit', shelf: 'gear', cents: 85_00, onlyOne: true },
  { item: 'marking-pens', shelf: 'gear', cents: 16_00, onlyOne: true },
  { item: 'refractometer', shelf: 'gear', cents: 45_00, level: 2, onlyOne: true },
  { item: 'extractor', shelf: 'gear', cents: 200_00, level: 2, onlyOne: true },
  { item: 'mite-jar', shelf: 'gear', cents: 6_00, onlyOne: true },
  { item: 'sticky-board', shelf: 'gear', cents: 5_00 },
  { item: 'capping-fork', shelf: 'gear', cents: 7_00, onlyOne: true },
  { item: 'complete-hive', shelf: 'woodenware', cents: 85_00 },
  { item: 'deep-box', shelf: 'woodenware', cents: 35_00 },
  { item: 'super-box', shelf: 'woodenware', cents: 30_00 },
  { item: 'frames', shelf: 'woodenware', cents: 18_00, count: 10 },
  { item: 'deep-kit', shelf: 'woodenware', cents: 10_00 },
  { item: 'super-kit', shelf: 'woodenware', cents: 7_00 },
  { item: 'hive-kit', shelf: 'woodenware', cents: 34_00 },
  { item: 'lumber', shelf: 'building', cents: 3_00 },
  { item: 'stock-tank', shelf: 'building', cents: 30_00, onlyOne: true },
  { item: 'hardware', shelf: 'building', cents: 10_00 },
  { item: 'whetstone', shelf: 'upkeep', cents: 5_00 },
  { item: 'pipe-brush', shelf: 'upkeep', cents: 4_00, onlyOne: true },
  { item: 'repair-kit', shelf: 'upkeep', cents: 25_00 },
  { item: 'refurbishing-kit', shelf: 'upkeep', cents: 60_00 },
  { item: 'feeder', shelf: 'bees', cents: 12_00 },
  { item: 'entrance-reducer', shelf: 'bees', cents: 3_00 },
  { item: 'winter-wrap', shelf: 'bees', cents: 15_00, months: ['fullEarth', 'kindlemonth'] },
  { item: 'excluder', shelf: 'bees', cents: 9_00 },
  { item: 'package-bees', shelf: 'bees', cents: 185_00, months: BEE_SEASON },
  { item: 'nuc', shelf: 'bees', cents: 245_00, months: BEE_SEASON },
  { item: 'swarm-trap', shelf: 'woodenware', cents: 28_00, months: ['quickening', 'highSun'] },
  { item: 'lemongrass', shelf: 'bees', cents: 5_00, months: ['quickening', 'highSun'] },
  { item: 'empty-jar', shelf: 'supplies', cents: 14_00, count: 12 },
  { item: 'sugar', shelf: 'supplies', cents: 8_00 },
  { item: 'pollen-patty', shelf: 'supplies', cents: 4_00, months: ['deepcold', 'greening'] },
  { item: 'oxalic', shelf: 'supplies', cents: 8_00 },
  { item: 'formic', shelf: 'supplies', cents: 15_00 },
  { item: 'synthetic', shelf: 'supplies', cents: 20_00 },
  { item: 'fumagillin', shelf: 'supplies', cents: 12_00 },
  { item: 'menthol', shelf: 'supplies', cents: 6_00 },
  { item: 'grease-patty', shelf: 'supplies', cents: 3_00 },
  { item: 'beetle-trap', shelf: 'supplies', cents: 4_00 },
  { item: 'powdered-sugar', shelf: 'supplies', cents: 2_00, count: 10 },
  { item: 'matchsticks', shelf: 'supplies', cents: 1_00, onlyOne: true },
  { item: 'staples', shelf: 'supplies', cents: 3_00 },
  { item: 'soy-flour', shelf: 'supplies', cents: 10_00 },
  { item: 'mason-jar', shelf: 'vessels', cents: 5_00 },
  { item: 'ceramic-crock', shelf: 'vessels', cents: 25_00 },
  { item: 'fermenter', shelf: 'vessels', cents: 45_00, level: 2 },
  { item: 'wine-yeast', shelf: 'pantry', cents: 3_00 },
  { item: 'spice-packet', shelf: 'pantry', cents: 3_00 },
  { item: 'grain-alcohol', shelf: 'pantry', cents: 6_00, level: 2 },
  ...WAX_WARES,
  ...TREE_WARES,
  ...CROP_IDS.filter((crop) => !CATALOGUE_ONLY.has(crop)).map(seedPacket),
];
