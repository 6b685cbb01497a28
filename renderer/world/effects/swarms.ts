import type { Thing, ThingLook } from '#shared/contracts/world.ts';
import { clamp, mix } from '#shared/domain/numbers.ts';
import { FLIGHT_MINUTES, HANGS_AT } from '#shared/domain/swarms.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { centreOf, type Point } from '../geometry.ts';
import type { Moment } from '../scene/moment.ts';
import { footOf, TRAP_UP_PX } from '../things.ts';
import { type Effect, fadeEnds, fraction, luck, type Pen, TURN } from './effect.ts';

type SwarmLook = ThingLook & { kind: 'swarm' };

const BEES_A_SIZE = 300;
const CLOUD_PX = 165;
const CLOUD_UP_PX = 110;
const OUT_OF_SIGHT_PX = 700;

const ease = (value: number, from: number, to: number): number => {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
};

const between = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

const struck = { minute: 0, seconds: 0 };

/** How far a flight has gone, from 0 to 1. The clock moves by whole minutes, so this runs on a little between them. */
export function flownBy({ flight }: SwarmLook, { minute, seconds }: Moment): number {
  if (struck.minute !== minute || struck.seconds > seconds) Object.assign(struck, { minute, seconds });
  return flight ? (minute + Math.min(1, seconds - struck.seconds) - flight.sinceMinute) / FLIGHT_MINUTES : 1;
}

/** They pour out, mill in a cloud that drifts across, and drop out of it one by one. */
function cloud(pen: Pen, from: Point, to: Point, count: number, flown: number, seconds: number): void {
  const middle = between(from, to, ease(flown, 0.3, 0.7));
  for (let bee = 0; bee < count; bee++) {
    const [off, down] = [luck(bee, 1) * 0.24, 0.58 + luck(bee, 2) * 0.34];
    if (flown < off || flown > down + 0.08) continue;
    const turn = seconds * (0.9 + luck(bee, 3) * 1.9) * (bee & 1 ? 1 : -1) + bee;
    const out = CLOUD_PX * (0.15 + luck(bee, 4));
    const aloft = {
      x: middle.x + Math.cos(turn) * out + Math.sin(seconds * 0.7 + bee) * 26,
      y: middle.y - CLOUD_UP_PX * luck(bee, 5) + Math.sin(turn * (0.6 + luck(bee, 6)) + bee) * out * 0.55,
    };
    const { x, y } = between(between(from, aloft, ease(flown, off, off + 0.05)), to, ease(flown, down, down + 0.08));
    const sprite = bee % 6 === 0 ? 'bee' : bee % 3 === 0 ? 'bee-far' : 'bee-speck';
    pen(sprite, seconds * 22 + bee, x, y, 1, Math.sin(turn) > 0 === Boolean(bee & 1));
  }
}

/** Some hover about the place, and the rest come and go on long straight lines. */
function scouts(pen: Pen, at: Point, count: number, seconds: number): void {
  for (let bee = 0; bee < count; bee++) {
    const life = fraction(seconds / (4 + luck(bee, 1) * 3) + luck(bee, 2));
    const turn = bee % 3 ? seconds * (1.4 + luck(bee, 3) * 2) + bee : luck(bee, 3) * TURN;
    const out = bee % 3 ? 10 + luck(bee, 4) * 18 : 300 * (bee & 1 ? life : 1 - life) ** 2;
    const y = at.y + Math.sin(bee % 3 ? turn * 1.6 : turn) * out * 0.6;
    pen('bee-far', seconds * 22 + bee, at.x + Math.cos(turn) * out, y, bee % 3 ? 1 : fadeEnds(life), bee % 2 === 0);
  }
}

function swarm(pen: Pen, thing: Thing, look: SwarmLook, moment: Moment, flying: boolean): void {
  const foot = footOf(thing);
  const perch = { x: foot.x + HANGS_AT[look.perch].x, y: foot.y + HANGS_AT[look.perch].y + 10 };
  if (!look.flight) {
    if (flying) scouts(pen, perch, look.scouts, moment.seconds);
    return;
  }
  const { from, to } = look.flight;
  const away = { x: perch.x + OUT_OF_SIGHT_PX, y: perch.y - OUT_OF_SIGHT_PX * 0.7 };
  const start = from ? centreOf(from) : perch;
  const end = { perch, home: start, away }[to];
  cloud(pen, start, end, BEES_A_SIZE * look.size, flownBy(look, moment), moment.seconds);
}

export const swarms: Effect = (pen, moment) => {
  const flying = FLIGHT_SHARE[moment.weather.sky] > 0 && moment.light.dark < 0.3;
  for (const thing of moment.things) {
    const { look } = thing;
    if (look.kind === 'swarm') swarm(pen, thing, look, moment, flying);
    if (look.kind === 'structure' && look.flying && flying) {
      const { x, y } = footOf(thing);
      scouts(pen, { x, y: y - TRAP_UP_PX }, look.flying, moment.seconds);
    }
    if (look.kind === 'trap' && flying) {
      const { x, y } = footOf(thing);
      scouts(pen, { x, y: y - TRAP_UP_PX - 5 }, look.flying, moment.seconds);
    }
  }
};
