import type { Run } from '#shared/contracts/dances.ts';
import type { Point } from '../../../comb/index.ts';

/** Lengths are the comb's, on which a worker is 50 long. */
const RUN = { least: 34, aSecond: 22 };
const LOOP = 34;
const RETURN_SECONDS = 1.5;
const ROUND = { radius: 24, seconds: 1.6 };
const FOLLOWERS = [100, 150, 210, 260, 20];
const TURN = 2 * Math.PI;

export interface Step extends Point {
  /** Radians clockwise from the right. */
  turn: number;
  waggling: boolean;
}

const headingOf = ({ degrees }: Run): number => ((degrees - 90) / 360) * TURN;
const halfOf = ({ ms }: Run): number => (RUN.least + (RUN.aSecond * ms) / 1000) / 2;

const turned = (along: number, across: number, turn: number): Point => ({
  x: along * Math.cos(turn) - across * Math.sin(turn),
  y: along * Math.sin(turn) + across * Math.cos(turn),
});

const shortWay = (angle: number): number => angle - Math.round(angle / TURN) * TURN;

/** Once round, about face, and once round the other way. */
function circling(seconds: number): Step {
  const laps = seconds / ROUND.seconds;
  const [way, through] = [Math.floor(laps) % 2 ? -1 : 1, laps % 1];
  const angle = way * Math.min(1, through / 0.85) * TURN;
  const about = Math.max(0, (through - 0.85) / 0.15) * Math.PI;
  return { ...turned(ROUND.radius, 0, angle), turn: angle + way * (Math.PI / 2 + about), waggling: false };
}

/** From the end of one run round to the start of the next, to the right or the left by turns. */
function returning(from: Run, to: Run, way: number, through: number): Step {
  const line = headingOf(from) + shortWay(headingOf(to) - headingOf(from)) * through;
  const half = halfOf(from) + (halfOf(to) - halfOf(from)) * through;
  const angle = through * Math.PI;
  const along = half * Math.cos(angle) + 14 * Math.sin(2 * angle);
  const across = way * LOOP * Math.sin(angle) ** 2;
  const facing = Math.atan2(LOOP * Math.sin(2 * angle), 28 * Math.cos(2 * angle) - half * Math.sin(angle));
  return { ...turned(along, across, line), turn: line + way * facing, waggling: false };
}

/** Where a dancer is at a moment, from the middle of her figure. */
export function stepAt(runs: readonly Run[], seconds: number): Step {
  if (runs.length === 0) return circling(seconds);
  const whole = runs.reduce((sum, { ms }) => sum + ms / 1000 + RETURN_SECONDS, 0);
  let left = ((seconds % whole) + whole) % whole;
  for (let i = 0; ; i++) {
    const run = runs[i % runs.length]!;
    const lasts = run.ms / 1000;
    if (left < lasts)
      return {
        ...turned(halfOf(run) * ((2 * left) / lasts - 1), 0, headingOf(run)),
        turn: headingOf(run),
        waggling: true,
      };
    left -= lasts;
    if (left < RETURN_SECONDS)
      return returning(run, runs[(i + 1) % runs.length]!, i % 2 ? -1 : 1, left / RETURN_SECONDS);
    left -= RETURN_SECONDS;
  }
}

/** Her followers shuffle after her in a ring, mostly beside and behind the run, with their heads toward her. */
export function followersAt(runs: readonly Run[], seconds: number): Step[] {
  const dancer = stepAt(runs, seconds);
  const line = runs[0] ? headingOf(runs[0]) : 0;
  return FOLLOWERS.slice(0, runs[0] ? -1 : undefined).map((degrees, i) => {
    const lagging = stepAt(runs, Math.max(0, seconds - 0.12));
    const ring = turned(58, 0, line + (degrees / 360) * TURN + Math.sin(seconds * 1.3 + i * 2) * 0.13);
    const [x, y] = [ring.x + lagging.x * 0.6, ring.y + lagging.y * 0.6];
    return { x, y, turn: Math.atan2(dancer.y - y, dancer.x - x), waggling: false };
  });
}

/** The pollen baskets on her hind legs. */
export const basketsOf = ({ x, y }: Point, turn: number): Point[] =>
  [-1, 1].map((side) => turned(-4, side * 13, turn)).map((leg) => ({ x: x + leg.x, y: y + leg.y }));
