export const TILE_PX = 32;

export const PLACE_IDS = [
  'home',
  'farmhouse',
  'cedar-bend',
  'shed',
  'diner',
  'feed-supply',
  'post-office',
  'grange-hall',
  'county-road',
  'timber-creek',
  'river-bottom',
  'community-garden',
  'fairgrounds',
  'harmon-farm',
] as const;

/** The county map also shows the library, which must be unlocked. */
export const COUNTY_PLACE_IDS = [...PLACE_IDS, 'library'] as const;
export type CountyPlaceId = (typeof COUNTY_PLACE_IDS)[number];

/** Rooms at home that must be built before they can be entered. The county map counts them as home. */
export const ANNEX_IDS = ['honey-house', 'workshop', 'fermentation-room'] as const;
export type AnnexId = (typeof ANNEX_IDS)[number];

export const ALL_PLACE_IDS = [...COUNTY_PLACE_IDS, ...ANNEX_IDS] as const;
export type PlaceId = (typeof ALL_PLACE_IDS)[number];

export const onCountyMap = (place: PlaceId): CountyPlaceId => COUNTY_PLACE_IDS.find((id) => id === place) ?? 'home';

export interface Tile {
  x: number;
  y: number;
}

/** The steps across and down to the four tiles beside one. */
export const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

export interface Area extends Tile {
  w: number;
  h: number;
}

/** Scenery that never changes. */
export interface Prop {
  /** A sprite in the place's atlas. One that moves has frames named `<sprite>/0`, `<sprite>/1` and so on. */
  sprite: string;
  /** Where the sprite's anchor stands, in tiles, fractions allowed. Depth is sorted by `y`. */
  x: number;
  y: number;
  /** The whole tiles that it stops people from walking on. */
  blocks?: Area;
  /** Lies on the ground under everything else, as a rug does. */
  flat?: boolean;
}

/** Walking onto the area leads to a spot in another place. */
export interface Exit {
  area: Area;
  to: PlaceId;
  spot: string;
}

/** A point in tiles at which the renderer adds life. */
export interface Ambience extends Tile {
  kind: 'chimney' | 'lamp' | 'window' | 'hearth' | 'flowers' | 'water' | 'hens' | 'duck';
}

export interface PlaceMap {
  id: PlaceId;
  indoors: boolean;
  /** A string a row and a character a tile, as listed in `terrain.ts`. */
  terrain: readonly string[];
  props: readonly Prop[];
  exits: readonly Exit[];
  /** Walkable tiles with names: where people arrive and where they stand. */
  spots: Readonly<Record<string, Tile>>;
  /** Areas that can be used from a tile beside them. The simulation decides what each offers. */
  fixtures: Readonly<Record<string, Area>>;
  /** Tiles on which a hive can stand. They are never walkable. Saves know a stand by its number, so only append. */
  hiveStands: readonly Tile[];
  ambience: readonly Ambience[];
  /** Open grass where wild flowers may come up. They grow nowhere else. */
  meadows?: readonly Area[];
}
