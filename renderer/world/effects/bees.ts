import { mix } from '#shared/domain/numbers.ts';
import { isLeafless } from '#shared/domain/scenery-season.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { distance, type Point } from '../geometry.ts';
import { ENTRANCE_PX, footOf } from '../things.ts';
import { unlessCaught } from '../visitors/catching.ts';
import { type Effect, fadeEnds, fraction, luck, TURN } from './effect.ts';

const PX_A_SECOND = 105;
const FORAGING_SECONDS = 5;
/** A bee that is bound for the fields has climbed out of sight by this distance. */
const OUT_OF_SIGHT_PX = 620;
const ORIENTING_SHARE = 0.4;
const NEAR_FLOWERS_SHARE = 0.35;
const GLANCE_SECONDS = 0.03;

interface Flight extends Point {
  alpha: number;
  high: boolean;
}

/** Young bees learn the look of home by flying widening arcs in front of it. */
function orienting(bee: number, entrance: Point, seconds: number): Flight {
  const life = (seconds / (7 + luck(bee, 1) * 6) + luck(bee, 2)) % 1;
  const out = Math.sin(life * Math.PI) ** 0.6;
  const swing = seconds * (1.5 + luck(bee, 3) * 1.6) + bee;
  const width = 16 + luck(bee, 4) * 34;
  return {
    x: entrance.x + Math.sin(swing) * width * out,
    y: entrance.y + (Math.sin(swing * 2) * width * 0.22 + 14 - luck(bee, 5) * 52) * out,
    alpha: fadeEnds(life, 0.02),
    high: bee % 3 === 0,
  };
}

/** A forager drops off the board, makes a bee-line for her patch, works it, and comes straight back. */
function foraging(bee: number, entrance: Point, patch: Point, seconds: number, afield: boolean): Flight {
  const leg = distance(entrance, patch) / PX_A_SECOND + 1;
  const stay = afield ? 0 : FORAGING_SECONDS;
  const time = (seconds * (0.85 + luck(bee, 1) * 0.3) + luck(bee, 2) * 60) % (leg * 2 + stay);
  const way = Math.min(1, time / leg, (leg * 2 + stay - time) / leg);
  const along = afield ? way ** 1.5 : way * way * (3 - 2 * way);
  const weave = Math.min(1, way * 5);
  const browse = along ** 6;
  return {
    x:
      mix(entrance.x, patch.x, along) +
      Math.sin(seconds * 2.3 + bee) * 4 * weave +
      Math.sin(seconds + bee) * 8 * browse,
    y:
      mix(entrance.y, patch.y, along) +
      Math.sin(Math.min(1, way * 4) * Math.PI) * 14 -
      Math.sin(along * Math.PI) * 30 +
      Math.sin(seconds * 3.7 + bee * 2) * 3 * weave,
    alpha: Math.min(1, way * 30, afield ? (1 - way) * 8 : 1),
    high: along > 0.15 && (afield || along < 0.85),
  };
}

function patchOf(bee: number, entrance: Point, flowers: readonly Point[]): Point | undefined {
  // Of two patches that she might have found, she keeps to the nearer.
  const found = [6, 7].map((trait) => flowers[Math.floor(luck(bee, trait) * flowers.length)]);
  const [a, b] = found;
  const patch = a && b && (distance(a, entrance) < distance(b, entrance) ? a : b);
  return patch && { x: patch.x + (luck(bee, 8) - 0.5) * 12, y: patch.y - luck(bee, 9) * 6 };
}

/** Recruits follow the dances, so a colony's traffic runs in a few shared directions. */
function fieldOf(bee: number, hive: number, entrance: Point): Point {
  const bearing = luck(hive, bee % 3) * TURN + (luck(bee, 8) - 0.5) * 0.35;
  return { x: entrance.x + Math.cos(bearing) * OUT_OF_SIGHT_PX, y: entrance.y + Math.sin(bearing) * OUT_OF_SIGHT_PX };
}

export const bees: Effect = (pen, { things, blossoms, seconds }) => {
  for (const thing of things) {
    if (thing.look.kind !== 'hive') continue;
    const foot = footOf(thing);
    const entrance = { x: foot.x, y: foot.y - ENTRANCE_PX };
    const hive = thing.area.x * 131 + thing.area.y * 977;
    for (let bee = hive; bee < hive + thing.look.flying; bee++) {
      const role = (bee * 0.618) % 1;
      const patch = role < ORIENTING_SHARE + NEAR_FLOWERS_SHARE ? patchOf(bee, entrance, blossoms) : undefined;
      const at = (time: number): Flight =>
        role < ORIENTING_SHARE
          ? orienting(bee, entrance, time)
          : foraging(bee, entrance, patch ?? fieldOf(bee, hive, entrance), time, !patch);
      const { alpha, high, ...flown } = at(seconds);
      const { x, y } = alpha === 1 ? unlessCaught(bee, thing.id, flown) : flown;
      pen(high ? 'bee-far' : 'bee', seconds * 22 + bee, x, y, alpha, at(seconds + GLANCE_SECONDS).x < flown.x);
    }
  }
};

const VISITED_SHARE = 0.4;

/** Bees from hives out of sight work the blossom too: each settles on a head, lifts, and drops onto the next. */
export const visitors: Effect = (pen, { blossoms, weather, light, season, seconds }) => {
  const share = isLeafless(season) ? 0 : VISITED_SHARE * FLIGHT_SHARE[weather.sky] * (1 - light.dark * 3);
  blossoms.forEach(({ x, y }, bee) => {
    if (luck(bee, 1) >= share) return;
    const visits = seconds / (2 + luck(bee, 2) * 2) + luck(bee, 3);
    const hop = Math.max(0, fraction(visits) - 0.6) / 0.4;
    const [from, to] = [0, 1].map((next) => (luck(bee, 10 + Math.floor(visits) + next) - 0.5) * 22);
    const [across, up] = [mix(from!, to!, hop), Math.sin(hop * Math.PI) * 9];
    pen(hop > 0 ? 'bee' : 'bee-walking', seconds * (hop > 0 ? 22 : 5), x + across, y - up, 1, to! < from!);
  });
};
