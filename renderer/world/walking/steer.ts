import type { TileInReach } from '#shared/contracts/garden.ts';
import { step, type WorldView } from '#shared/contracts/world.ts';
import { clamp } from '#shared/domain/numbers.ts';
import type { Tile } from '#shared/maps/place.ts';
import { send } from '../../client/index.ts';
import { isHeld } from '../../input/index.ts';
import { toast } from '../../ui/index.ts';
import { mostFaced, useAttention } from '../attention.ts';
import { useGardening } from '../garden/state.ts';
import { leaveGarden, sweepUnderfoot, tend } from '../garden/tend.ts';
import { centreOf, isBeside, sameTile, tileAt } from '../geometry.ts';
import { isWalking, turnTo, walkToThing } from './errands.ts';
import { keeper, newKeeper } from './keeper.ts';
import { type Push, walk } from './walk.ts';

const FADE_SECONDS = 0.22;

const heldPush = (): Push => ({
  x: Number(isHeld('right')) - Number(isHeld('left')),
  y: Number(isHeld('down')) - Number(isHeld('up')),
  running: isHeld('run'),
});

async function report(tile: Tile): Promise<void> {
  keeper.unanswered++;
  await send(step(tile));
  keeper.unanswered--;
}

/** Once every step is answered, the simulation is right about where the keeper is, whatever they have walked. */
function keepInStep(world: WorldView): void {
  const arrived = world.arrivals !== keeper.arrivals || world.place !== keeper.place;
  const strayed = keeper.unanswered === 0 && !keeper.leavingBy && !sameTile(world.tile, tileAt(keeper));
  if (!arrived && !strayed) return;
  const { facing, unanswered, curtain } = keeper;
  Object.assign(keeper, newKeeper(), centreOf(world.tile), {
    place: world.place,
    arrivals: world.arrivals,
    facing: world.place === keeper.place && arrived ? 's' : facing,
    curtain: arrived ? 1 : curtain,
    unanswered,
  });
}

const isPassingThrough = (): boolean => keeper.curtain === 1 && keeper.unanswered > 0;

function drawCurtain(seconds: number): void {
  const direction = keeper.leavingBy || isPassingThrough() ? 1 : -1;
  keeper.curtain = clamp(keeper.curtain + (direction * seconds) / FADE_SECONDS, 0, 1);
  if (keeper.leavingBy && keeper.curtain === 1) {
    void report(keeper.leavingBy);
    keeper.leavingBy = null;
  }
}

function finishErrand(world: WorldView): void {
  if (keeper.errand?.route.length !== 0 || keeper.unanswered > 0) return;
  const wanted = keeper.errand.thing;
  keeper.errand = null;
  const thing = world.things.find(({ id }) => id === wanted?.id);
  if (!thing) return;
  // Someone may have taken a last stride before they heard.
  const isAway = thing.look.kind === 'person' && thing.offers.length === 0 && !isBeside(world.tile, thing.area);
  if (isAway && walkToThing(world, thing, !!wanted?.use)) return;
  turnTo(thing);
  keeper.chosen = thing.id;
  const [first, second] = thing.offers;
  // A first click only shows the choices, if taking the first of them would spend something or need a warning.
  const asksFirst =
    first && second && !wanted?.again && (first.warnings.length > 0 || first.cost.energy || first.cost.cents);
  if (wanted?.use && first && !asksFirst) useAttention.setState({ faced: thing.id, reached: thing.id });
}

function attend({ place, things }: WorldView): void {
  const chosen = things.find(({ id, offers }) => id === keeper.chosen && offers.length > 0);
  const passing = keeper.errand !== null && keeper.errand.route.length > 0;
  const busy = passing || keeper.leavingBy || useGardening.getState().aimed;
  const faced = busy ? null : ((chosen ?? mostFaced(things, keeper, keeper.facing))?.id ?? null);
  const hailed = things.find((thing) => thing.id === keeper.errand?.thing?.id && isWalking(thing))?.id ?? null;
  const before = useAttention.getState();
  if (faced !== before.faced || place !== before.place) useAttention.setState({ place, faced, reached: null });
  if (hailed !== before.hailed) useAttention.setState({ hailed });
}

/** Forgets where the keeper was, so that the next place or game begins with an arrival. */
export function leavePlace(): void {
  keeper.place = null;
  leaveGarden();
  useAttention.setState({ place: null, faced: null, reached: null, hailed: null });
}

/** One frame of the player's movement. They stand still unless `inControl`. */
export function steer(
  world: WorldView,
  inReach: readonly TileInReach[],
  inControl: boolean,
  seconds: number,
  pace: number,
): void {
  keepInStep(world);
  drawCurtain(seconds);
  keeper.workSeconds = Math.max(0, keeper.workSeconds - seconds);
  const push = heldPush();
  const free = inControl && !isPassingThrough();
  if (push.x || push.y || !free) keeper.errand = null;
  if (free && (push.x || push.y)) keeper.chosen = null;
  const { knockingAt } = keeper;
  const left = tileAt(keeper);
  const steps = walk(keeper, world, free ? push : { x: 0, y: 0, running: false }, seconds * pace);
  if (steps.length > 0) sweepUnderfoot(left);
  for (const tile of steps) {
    void report(tile);
    sweepUnderfoot(tile);
  }
  const tried = keeper.knockingAt !== knockingAt && world.shutDoors.find(({ to }) => to === keeper.knockingAt);
  if (tried) toast({ tone: 'info', text: tried.reason });
  if (keeper.gait !== 'idle') keeper.workSeconds = 0;
  finishErrand(world);
  tend(world, inReach, free);
  attend(world);
}
