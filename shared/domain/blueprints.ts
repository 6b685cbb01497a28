import type { AnnexId, Area } from '../maps/place.ts';
import type { ItemId } from './items.ts';

export interface Blueprint {
  /** What it costs to draw up, from the spendable balance. */
  xp: number;
  level: number;
  /** What must be built first. */
  after: readonly string[];
  materials: readonly (readonly [item: ItemId, count: number])[];
  /** Days of work, and the energy that each takes. */
  sessions: number;
  energy: number;
  /** Its tiles at home. They are never walkable, so weeds hold them until work begins. */
  site: Area;
  /** Something already stands on the site: scenery that it is fixed to, or the tank that it replaces. */
  on?: 'scenery' | 'tank';
  /** What it grows out of, on the same site. */
  extends?: string;
  /** A ruin holds the site, in place of weeds. */
  ruin?: true;
  /** The room that it lets the player into. */
  opens?: AnnexId;
  /** The first year in which it can be drawn up. */
  year?: number;
  /** The quest of Silas's that brings the drawing. */
  quest?: string;
  /** Equipment that must be owned before work starts, and is not used up. */
  houses?: ItemId;
  /** It is drawn on the board's second sheet. */
  sheet?: 'buildings';
  /** Its column and row on the drawing. */
  cell: readonly [column: number, row: number];
  /** The numbers behind its effect, which its description quotes. */
  figures?: Readonly<Record<string, number>>;
}

export const TANK_AREA: Area = { x: 14, y: 21, w: 2, h: 1 };

const HONEY_HOUSE_AREA: Area = { x: 42, y: 21, w: 4, h: 3 };
const WORKSHOP_AREA: Area = { x: 39, y: 13, w: 3, h: 2 };

const materials = (lumber: number, hardware: number): Blueprint['materials'] => [
  ['lumber', lumber],
  ['hardware', hardware],
];

const ENTRIES = {
  cistern: {
    xp: 50,
    level: 1,
    after: [],
    materials: materials(12, 2),
    sessions: 3,
    energy: 15,
    site: TANK_AREA,
    on: 'tank',
    cell: [0, 0],
    figures: { gallons: 150, hourly: 4 },
  },
  'rain-gutters': {
    xp: 50,
    level: 1,
    after: ['cistern'],
    materials: materials(4, 2),
    sessions: 3,
    energy: 10,
    site: { x: 20, y: 11, w: 1, h: 1 },
    on: 'scenery',
    cell: [1, 0],
    figures: { times: 4 },
  },
  'water-tower': {
    xp: 200,
    level: 3,
    after: ['rain-gutters'],
    materials: materials(30, 6),
    sessions: 5,
    energy: 25,
    site: TANK_AREA,
    on: 'tank',
    cell: [2, 0.4],
    figures: { gallons: 400, hourly: 6 },
  },
  'drip-line': {
    xp: 50,
    level: 1,
    after: [],
    materials: materials(2, 3),
    sessions: 3,
    energy: 10,
    site: { x: 12, y: 22, w: 1, h: 1 },
    on: 'scenery',
    cell: [0, 1],
  },
  'field-sprinkler': {
    xp: 120,
    level: 2,
    after: ['cistern', 'drip-line'],
    materials: materials(8, 5),
    sessions: 4,
    energy: 20,
    site: { x: 35, y: 11, w: 1, h: 1 },
    cell: [1, 1],
  },
  'compost-bin': {
    xp: 50,
    level: 1,
    after: [],
    materials: materials(8, 1),
    sessions: 3,
    energy: 10,
    site: { x: 24, y: 24, w: 2, h: 1 },
    cell: [0, 2],
  },
  'bee-hotel': {
    xp: 50,
    level: 2,
    after: ['compost-bin'],
    materials: materials(5, 1),
    sessions: 3,
    energy: 8,
    site: { x: 21, y: 23, w: 1, h: 1 },
    cell: [1, 2],
  },
  'rearing-area': {
    xp: 100,
    level: 3,
    after: [],
    materials: materials(30, 6),
    sessions: 2,
    energy: 10,
    site: { x: 28, y: 25, w: 3, h: 1 },
    cell: [2, 2],
  },
  'honey-house': {
    xp: 100,
    level: 1,
    after: [],
    quest: 'silas-hands',
    materials: materials(30, 10),
    sessions: 4,
    energy: 20,
    site: HONEY_HOUSE_AREA,
    ruin: true,
    opens: 'honey-house',
    sheet: 'buildings',
    cell: [0, 0.5],
  },
  'honey-house-2': {
    xp: 150,
    level: 2,
    year: 2,
    after: ['honey-house'],
    extends: 'honey-house',
    quest: 'silas-alone',
    materials: materials(25, 10),
    houses: 'extractor',
    sessions: 4,
    energy: 20,
    site: HONEY_HOUSE_AREA,
    opens: 'honey-house',
    sheet: 'buildings',
    cell: [1, 0],
    figures: { drier: 0.8 },
  },
  'fermentation-room': {
    xp: 120,
    level: 3,
    year: 2,
    after: ['honey-house'],
    materials: materials(30, 11),
    sessions: 3,
    energy: 10,
    site: { x: 38, y: 22, w: 3, h: 2 },
    ruin: true,
    opens: 'fermentation-room',
    sheet: 'buildings',
    cell: [1, 1],
  },
  'craft-station': {
    xp: 50,
    level: 2,
    after: [],
    materials: materials(15, 3),
    sessions: 3,
    energy: 12,
    site: WORKSHOP_AREA,
    opens: 'workshop',
    sheet: 'buildings',
    cell: [0, 2],
  },
  workshop: {
    xp: 120,
    level: 3,
    after: ['craft-station'],
    extends: 'craft-station',
    materials: materials(24, 8),
    sessions: 4,
    energy: 15,
    site: WORKSHOP_AREA,
    opens: 'workshop',
    sheet: 'buildings',
    cell: [1, 2],
    figures: { percent: 50 },
  },
  'lean-to': {
    xp: 50,
    level: 1,
    after: [],
    materials: materials(15, 4),
    sessions: 3,
    energy: 13,
    site: { x: 31, y: 9, w: 2, h: 1 },
    sheet: 'buildings',
    cell: [2, 0],
    figures: { slots: 20 },
  },
  fence: {
    xp: 50,
    level: 1,
    after: [],
    materials: materials(8, 2),
    sessions: 2,
    energy: 10,
    site: { x: 31, y: 27, w: 5, h: 1 },
    ruin: true,
    sheet: 'buildings',
    cell: [2, 1],
    figures: { percent: 5 },
  },
  'water-station': {
    xp: 50,
    level: 1,
    after: [],
    materials: [
      ['lumber', 4],
      ['stock-tank', 1],
    ],
    sessions: 1,
    energy: 15,
    site: { x: 27, y: 22, w: 2, h: 1 },
    sheet: 'buildings',
    cell: [2, 2],
  },
} as const satisfies Record<string, Blueprint>;

export type BlueprintId = keyof typeof ENTRIES;

/** Everything that can be built. Each needs its painters in `assets/art/buildings`, and its name and description. */
export const BLUEPRINTS: {
  readonly [Id in BlueprintId]: Blueprint & { after: readonly BlueprintId[] } & (typeof ENTRIES)[Id];
} = ENTRIES;

export const BLUEPRINT_IDS = Object.keys(ENTRIES) as BlueprintId[];
