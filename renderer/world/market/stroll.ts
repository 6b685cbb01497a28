import type { Facing } from '#shared/domain/people.ts';
import { cedarBend } from '#shared/maps/cedar-bend.ts';
import type { Tile } from '#shared/maps/place.ts';
import { routeTo } from '#shared/maps/route.ts';
import { centreOf, distance, facingTowards, type Point, sameTile, tileAt } from '../geometry.ts';
import { keeper } from '../walking/keeper.ts';

const PX_A_SECOND = 44;
const PAUSE_SECONDS = { least: 3, most: 9 };

/** Either end of every stall, which leaves its middle to the player, and the sights along the way. */
const HAUNTS: readonly Tile[] = [
  ...['produce-stall', 'frank-stall', 'flower-stall'].flatMap((stall) => {
    const { x, y, w } = cedarBend.fixtures[stall]!;
    return [x, x + w - 1].map((end) => ({ x: end, y: y + 1 }));
  }),
  ...['fountain', 'bandstand', 'cafe'].map((spot) => cedarBend.spots[spot]!),
];
/** Shoppers come and go by the road at the edge of town. */
const WAY_OUT = cedarBend.exits.find(({ to }) => to === 'home')!.area;

export interface Shopper extends Point {
  present: boolean;
  goal: Tile;
  route: Tile[];
  pauseSeconds: number;
  facing: Facing;
  stridePx: number;
}

/** Shoppers are only scenery, so the ticker moves them and the simulation says no more than how many there are. */
export const crowd: Shopper[] = [];

function freeHaunt(): Tile {
  const taken = [tileAt(keeper), ...crowd.map(({ goal }) => goal)];
  const free = HAUNTS.filter((haunt) => !taken.some((tile) => sameTile(tile, haunt)));
  return free[Math.floor(Math.random() * free.length)]!;
}

/** Those who were at the market before the player are found already among the stalls. */
export function gather(size: number, present: number): void {
  crowd.length = 0;
  for (let i = 0; i < size; i++) {
    const goal = i < present ? freeHaunt() : WAY_OUT;
    const pauseSeconds = Math.random() * PAUSE_SECONDS.most;
    crowd.push({ ...centreOf(goal), present: i < present, goal, route: [], pauseSeconds, facing: 'n', stridePx: 0 });
  }
}

function setOut(shopper: Shopper, goal: Tile): void {
  const pauseSeconds = PAUSE_SECONDS.least + Math.random() * (PAUSE_SECONDS.most - PAUSE_SECONDS.least);
  Object.assign(shopper, {
    present: true,
    goal,
    route: routeTo(cedarBend.id, tileAt(shopper), goal) ?? [],
    pauseSeconds,
  });
}

export function stroll(shopper: Shopper, staying: boolean, seconds: number): void {
  const [next] = shopper.route;
  if (next) {
    const aim = centreOf(next);
    const pace = PX_A_SECOND * seconds;
    const share = Math.min(1, pace / distance(shopper, aim));
    shopper.facing = facingTowards(shopper, aim);
    shopper.x += (aim.x - shopper.x) * share;
    shopper.y += (aim.y - shopper.y) * share;
    shopper.stridePx += pace;
    if (share === 1) shopper.route.shift();
  } else if (shopper.goal === WAY_OUT && !staying) {
    shopper.present = false;
  } else {
    shopper.facing = 'n';
    shopper.pauseSeconds -= seconds;
    if (shopper.pauseSeconds <= 0) setOut(shopper, staying ? freeHaunt() : WAY_OUT);
  }
}
