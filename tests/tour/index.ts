import { CORNERS } from './groups/corners.ts';
import { CRAFTS } from './groups/crafts.ts';
import { DESK } from './groups/desk.ts';
import { EDITIONS } from './groups/editions.ts';
import { FRONT } from './groups/front.ts';
import { HIVES } from './groups/hives.ts';
import { INSPECTION } from './groups/inspection.ts';
import { MENUS } from './groups/menus.ts';
import { MISHAPS } from './groups/mishaps.ts';
import { OUTSIDE } from './groups/outside.ts';
import { TOWN } from './groups/town.ts';
import type { Visit } from './visit.ts';

/** Every screen of the game, by group. */
export const TOUR: Record<string, Visit[]> = {
  menus: MENUS,
  front: FRONT,
  inspection: INSPECTION,
  hives: HIVES,
  crafts: CRAFTS,
  desk: DESK,
  town: TOWN,
  mishaps: MISHAPS,
  outside: OUTSIDE,
  editions: EDITIONS,
  // Last, because it leaves the window waiting for an unplugged pad.
  corners: CORNERS,
};
