import { toolUsed } from '#shared/contracts/world.ts';
import { mix } from '#shared/domain/numbers.ts';
import type { Facing } from '#shared/domain/people.ts';
import { onEvent } from '../../client/index.ts';
import { FEET_PX, inPixels, type Point } from '../geometry.ts';
import { ENTRANCE_PX, footOf } from '../things.ts';
import { turnTo } from '../walking/errands.ts';
import { keeper } from '../walking/keeper.ts';
import { type Effect, fraction, luck } from './effect.ts';

/** Where the smoker's spout is in the work pose, from between the feet. */
const SPOUT_PX: Readonly<Record<Facing, readonly [across: number, up: number]>> = {
  s: [3, 25],
  se: [12, 25],
  e: [21, 26],
  ne: [25, 29],
  n: [21, 30],
  nw: [-25, 29],
  w: [-21, 26],
  sw: [-12, 25],
};

const WORK_SECONDS = 1.1;
const SMOKE_SECONDS = 1.7;
const SMOKER_PUFFS = 10;
const DUST_SECONDS = 0.4;
const PX_A_FOOTFALL = 24;

export const chimneySmoke: Effect = (pen, { map, seconds, weather }) => {
  for (const chimney of map.ambience.filter(({ kind }) => kind === 'chimney')) {
    const { x, y } = inPixels(chimney);
    for (let puff = 0; puff < 6; puff++) {
      const life = fraction(seconds / 6 + puff / 6);
      const blown = life * life * (22 + weather.windMs * 9) + Math.sin(life * 7 + puff * 2) * 3 * life;
      pen('smoke', 1 + life * 7, x + blown, y - life * 62, Math.min(0.92, (1 - life) * 2.2));
    }
  }
};

let toolTarget: string | null = null;
let smoking: { spout: Point; entrance: Point; age: number } | null = null;
let smoker = false;

onEvent(toolUsed, ({ thing, item }) => {
  toolTarget = thing;
  smoker = item === 'smoker' || item === 'old-smoker';
});

/** Turns the keeper to the thing that a tool was used on. A smoker's puffs roll to the entrance and up the boxes. */
export const toolWork: Effect = (pen, { things, elapsed }) => {
  const thing = things.find(({ id }) => id === toolTarget);
  toolTarget = null;
  if (thing) {
    turnTo(thing);
    if (smoker) keeper.workSeconds = WORK_SECONDS;
    const [across, up] = SPOUT_PX[keeper.facing];
    const spout = { x: keeper.x + across, y: keeper.y + FEET_PX - up };
    const foot = footOf(thing);
    smoking = smoker ? { spout, entrance: { x: foot.x, y: foot.y - ENTRANCE_PX }, age: 0 } : null;
  }
  if (!smoking) return;
  const { spout, entrance } = smoking;
  smoking.age += elapsed;
  for (let puff = 0; puff < SMOKER_PUFFS; puff++) {
    const life = (smoking.age - (puff / SMOKER_PUFFS) * WORK_SECONDS) / SMOKE_SECONDS;
    if (life < 0 || life >= 1) continue;
    const blown = 1 - (1 - Math.min(1, life * 2.5)) ** 2;
    const x = mix(spout.x, entrance.x, blown) + (luck(puff, 1) - 0.5) * 72 * Math.sqrt(life);
    const y = mix(spout.y, entrance.y, blown) - life * (20 + luck(puff, 2) * 44);
    pen('smoker', Math.sqrt(life) * 6, x, y, Math.min(0.95, (1 - life) * 2));
  }
  if (smoking.age > WORK_SECONDS + SMOKE_SECONDS) smoking = null;
};

let kicked: (Point & { age: number })[] = [];
let footfalls = 0;

export const dust: Effect = (pen, { map, elapsed, season }) => {
  const now = Math.floor(keeper.stridePx / PX_A_FOOTFALL);
  if (keeper.gait === 'run' && !map.indoors && now !== footfalls) {
    kicked.push({ x: keeper.x + (now % 2 ? 3 : -3), y: keeper.y + FEET_PX - 2, age: 0 });
  }
  footfalls = now;
  kicked = kicked.filter((puff) => (puff.age += elapsed) < DUST_SECONDS);
  for (const { x, y, age } of kicked) {
    const life = age / DUST_SECONDS;
    pen(season === 'winter' ? 'smoke' : 'dust', life * 4, x, y - life * 5, 0.85 * (1 - life * life));
  }
};
