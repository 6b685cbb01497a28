import type { PlaceId } from '../maps/place.ts';
import type { BlueprintId } from './blueprints.ts';
import type { CropId } from './crops.ts';
import type { WildFlower } from './flowers.ts';
import type { HoneyGrade, ItemId } from './items.ts';
import type { PersonId } from './people.ts';
import type { Source } from './plants.ts';
import type { RemedyId } from './remedies.ts';
import type { FruitId } from './vessels.ts';
import type { VisitorKind } from './visitors.ts';
import type { Feed, Fitting } from './woodenware.ts';
import type { Site } from './yards.ts';

/** What an inspection can turn up on the sides that were looked at. */
export const SIGHTINGS = ['eggs', 'larvae', 'capped', 'drone', 'pollen', 'nectar', 'honey', 'queenCells'] as const;
export type Sighting = (typeof SIGHTINGS)[number];

/** Each kind of deed, and the ways in which it can be narrowed. It counts one a time unless a unit is given. */
export interface DeedTags {
  /** At least one frame was lifted. `thorough` is three frames or more, and `brisk` is three to five. */
  inspected: 'thorough' | 'brisk' | 'unstung';
  /** Frames, counted as the hive is closed. */
  readFrames: never;
  saw: Sighting;
  foundQueen: never;
  /** Each hive's first call of the week. `rightly` is on all four questions. */
  calledHive: 'rightly';
  /** Patches put on the map. */
  decodedDance: Source;
  stung: never;
  smoked: never;
  checked: 'quick' | 'heft' | 'listen' | 'debris';
  installed: never;
  requeened: never;
  /** Each queen's first mark. */
  markedQueen: never;
  pinTested: never;
  /** Larvae. `young` is under a day old, and `line` is of Darlene's breeding. */
  grafted: 'young' | 'line';
  /** Ripe cells, into mating nucs. */
  placedCell: never;
  /** Caged from a mating nuc. `away` was mated at an out-yard. */
  rearedQueen: 'line' | 'away';
  soldQueen: 'fine';
  /** A tool has passed one of the marks at which the keeper is warned. */
  dulledTool: never;
  tendedTools: never;
  /** Hives, as a box of each falls below 50. */
  boxLeaked: never;
  mendedBox: never;
  polishedBox: never;
  addedBox: 'super' | 'deep';
  tookBox: 'super' | 'deep';
  tookHoney: 'super' | 'frame';
  movedFrames: never;
  rotated: never;
  /** Hives taken to another yard. `safely` is with every bee at home. */
  movedHive: 'safely';
  /** Supers of honey from an out-yard. */
  hauledHoney: Site;
  tradedAtGrange: 'honey' | 'queen';
  split: never;
  united: never;
  soldNuc: never;
  namedHive: never;
  fitted: Fitting;
  unfitted: Fitting;
  fed: Feed;
  treated: 'oxalic' | 'formic' | 'synthetic';
  /** Any remedy that is not for varroa. */
  dosed: RemedyId;
  /** Frames. */
  frozeComb: never;
  renewedComb: never;
  /** `roll` is any sugar roll, and `byHand` one that was not done the quick way. */
  tested: 'roll' | 'byHand' | 'board' | 'fork' | 'rope';
  caughtSwarm: 'cluster' | 'trap';
  hivedSwarm: never;
  hungTrap: never;
  cutQueenCell: never;
  /** Bob has reported these. */
  lostSwarm: never;
  lostColony: never;
  /** A cause of death named, rightly or not. `heavy` is Bob's hive that mites killed. */
  postmortem: 'heavy' | 'rightly';
  /** Colonies, as each is first seen alive after a winter. */
  wintered: never;
  /** Pounds. */
  extracted: 'indoors';
  /** Pounds, in jars or a bucket. */
  bottled: Source | 'varietal';
  /** Jars, to Frank. */
  sold: HoneyGrade | Source | 'varietal';
  /** Pieces, to Frank or at the Winter Crafting Fair. */
  soldCraft: ItemId;
  /** A piece judged at the Winter Crafting Fair. */
  showedCraft: 'placed' | 'blue' | 'red' | 'white';
  filledOrder: never;
  /** Different patches, while that flower's bloom is to be judged. */
  walkedBloom: WildFlower;
  /** A jar judged at the fair. */
  showedHoney: 'placed' | 'blue' | 'red' | 'white';
  /** Beds. */
  tilled: never;
  sowed: CropId;
  watered: never;
  savedSeed: never;
  orderedSeed: never;
  /** Trees. */
  plantedTree: never;
  prunedTree: never;
  fedTree: never;
  felledTree: never;
  /** Plants. */
  harvested: CropId;
  /** Pieces. */
  soldProduce: CropId;
  /** Named rightly. */
  namedVisitor: VisitorKind;
  /** Pieces made at any station. A `dish` is anything cooked to be eaten. */
  made: ItemId | 'dish';
  /** Pieces. */
  pickedFruit: FruitId;
  scrapedPropolis: never;
  /** Batches set aside to steep, ferment or dry. */
  setAside: ItemId;
  /** The morning's news has suggested that craft. */
  heardOf: 'mead' | 'rendering';
  bought: ItemId;
  orderedBees: never;
  ate: 'diner' | 'packed';
  built: BlueprintId;
  gave: PersonId | ItemId;
  talked: PersonId;
  /** A friendship has reached those terms. */
  befriended: 'acquainted' | 'neighborly' | 'friends' | 'close' | 'family';
  visited: PlaceId;
  finishedQuest: 'daily' | 'seasonal' | 'person' | 'errand' | 'challenge' | 'mastery';
}

export type DeedKind = keyof DeedTags;

/** A kind of deed, such as `fed`, or a narrower one, such as `fed:thickSyrup`. */
export type Deed = { [Kind in DeedKind]: Kind | `${Kind}:${DeedTags[Kind]}` }[DeedKind];
