import { isStill } from '../../motion/index.ts';
import { gardenCursor, gardenWork, thirstMarks } from '../garden/effects.ts';
import { bees, visitors } from './bees.ts';
import { drift } from './drift.ts';
import type { Effect } from './effect.ts';
import { fanfare } from './fanfare.ts';
import { footsteps } from './footsteps.ts';
import { hammering } from './hammering.ts';
import { newBees } from './install.ts';
import { facedMark, goalMark } from './marks.ts';
import { melting } from './melting.ts';
import { puddles } from './puddles.ts';
import { chimneySmoke, dust, toolWork } from './puffs.ts';
import { robbers } from './robbers.ts';
import { cloudShadows, leaves, rain, snow, splashes } from './weather.ts';
import { butterflies, fireflies } from './wildlife.ts';
import { swarms } from './swarms.ts';
import { treeWork } from '../trees/work.ts';

/** An effect that tells the player nothing, and so is left out with reduced motion. */
const decoration =
  (effect: Effect): Effect =>
  (pen, moment) => {
    if (!isStill()) effect(pen, moment);
  };

export const ON_THE_GROUND: readonly Effect[] = [puddles, decoration(splashes), decoration(dust), footsteps, goalMark];
export const IN_THE_AIR: readonly Effect[] = [
  bees,
  robbers,
  swarms,
  visitors,
  newBees,
  decoration(butterflies),
  toolWork,
  hammering,
  melting,
  treeWork,
  gardenWork,
  ...[chimneySmoke, leaves, drift, cloudShadows].map(decoration),
];
export const ABOVE_THE_DARK: readonly Effect[] = [
  rain,
  snow,
  decoration(fireflies),
  decoration(fanfare),
  facedMark,
  thirstMarks,
  gardenCursor,
];
