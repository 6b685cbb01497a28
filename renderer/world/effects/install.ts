import { toolUsed } from '#shared/contracts/world.ts';
import { clamp, mix, ramp } from '#shared/domain/numbers.ts';
import { onEvent } from '../../client/index.ts';
import { ENTRANCE_PX, footOf, outlineOf, RISE_PX } from '../things.ts';
import { type Effect, fadeEnds, fraction, luck, TURN } from './effect.ts';

/** When each part of hiving a colony begins and ends, in seconds. */
const ACTS = {
  lidOff: [0, 0.5],
  lift: [0.3, 0.9],
  tip: [0.8, 1.3],
  pour: [1.2, 3.4],
  putAway: [3.4, 3.9],
  lidOn: [3.9, 4.4],
  cloud: [1.3, 8],
  settle: [4.5, 8],
} as const;

const POURING_BEES = 70;
const CIRCLING_BEES = 60;
/** How far above the open box the cage is held. */
export const HELD_PX = 34;

let installing: { hive: string; item: 'package-bees' | 'nuc' | 'swarm-box'; began: number } | null = null;

onEvent(toolUsed, ({ thing, item }) => {
  if (item === 'package-bees' || item === 'nuc' || item === 'swarm-box')
    installing = { hive: thing, item, began: performance.now() };
});

/** What this hive was last stocked from, and how far each act has got, from 0 to 1. */
export function installIn(hive: string) {
  if (installing?.hive !== hive) return null;
  const age = (performance.now() - installing.began) / 1000;
  const through = (act: keyof typeof ACTS): number => ramp(age, ACTS[act][0], ACTS[act][1]);
  return { item: installing.item, through };
}

/** Most of the bees tumble in. The rest circle until the fanners' scent calls them down to the entrance. */
export const newBees: Effect = (pen, { things, seconds }) => {
  const hive = things.find(({ id }) => id === installing?.hive);
  const through = hive && installIn(hive.id)?.through;
  if (!through || through('cloud') === 1) return;
  const foot = footOf(hive);
  const rim = outlineOf(hive).y + RISE_PX.lid - 6;
  for (let bee = 0; bee < POURING_BEES * Math.min(1, fadeEnds(through('pour')) * 2); bee++) {
    const fall = fraction(seconds * 2 + luck(bee, 1));
    const x = foot.x + (luck(bee, 2) - 0.5) * (6 + fall * 20);
    pen('bee', bee, x, mix(rim - HELD_PX + 10, rim, fall * fall), 1, bee % 2 === 0);
  }
  for (let bee = 0; bee < CIRCLING_BEES; bee++) {
    const out = clamp(through('cloud') * 5 - luck(bee, 3), 0, 1);
    const home = clamp(through('settle') * 2 - luck(bee, 4), 0, 1);
    if (out === 0 || home === 1) continue;
    const angle = seconds * (2 + luck(bee, 5) * 2) * (bee % 3 ? 1 : -1) + luck(bee, 6) * TURN;
    const radius = (18 + luck(bee, 7) * 46) * out * (1 - home);
    const height = mix(rim - luck(bee, 8) * 44 * out, foot.y - ENTRANCE_PX, home);
    const [x, y] = [foot.x + Math.cos(angle) * radius, height + Math.sin(angle) * radius * 0.45];
    pen('bee', seconds * 22 + bee, x, y, 1, Math.sin(angle) > 0);
  }
};
