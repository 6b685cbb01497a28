import { leave } from '#shared/contracts/activity.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { catchSwarm, closeBox, dislodge, watchBox, type CatchingView } from '#shared/contracts/swarms.ts';
import { clamp } from '#shared/domain/numbers.ts';
import { RIGHT_FORCE, type Perch } from '#shared/domain/swarms.ts';
import { message } from '#shared/protocol/message.ts';
import { partOf } from '../../biology/index.ts';
import { handle, refuse, stream, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { turnTo } from '../activity/index.ts';
import { recordDeed } from '../deeds/index.ts';
import { tooDark, tooWet } from '../hives/index.ts';
import { give, noRoomFor } from '../inventory/index.ts';
import { learn } from '../knowledge/index.ts';
import { gainXp } from '../progress/index.ts';
import { outOfReach } from '../world/index.ts';
import { depart, isFlying, roostName, siteOfCluster, sizeOf } from './clusters.ts';
import { boxOf } from './hiving.ts';
import { changeCluster, clusterOf, slice, type Cluster } from './state.ts';

type Phase = CatchingView['phase'];

export const CATCHING_XP = 15;
/** A swarm that has been dropped this often gives up on the place. */
const MOST_SHAKES = 4;
/** How far the box may be out and catch everything, and how far out it catches nothing. */
const AIM = { true: 16, miss: 80 };
/** The share that the best of shakes brings down into the box. */
const AT_BEST: Readonly<Record<Perch, number>> = { low: 0.92, high: 0.75, post: 0.82 };
const ENERGY: Readonly<Record<Perch, number>> = { low: 3, high: 8, post: 3 };
const GATHERED = 0.98;
const WORTH_BOXING = 0.1;

const within = (value: number): number => clamp(value, 0, 1);

const clusterInHand = (game: Reader): Cluster | undefined => clusterOf(game, game.read(slice).catching?.cluster);

function inPhase(game: Reader, phases: readonly Phase[], check: (cluster: Cluster) => Verdict): Verdict {
  const [{ catching }, cluster] = [game.read(slice), clusterInHand(game)];
  return catching && cluster && phases.includes(catching.phase) ? check(cluster) : refuse(message('refusal.notNow'));
}

const changeCatch = (game: Writer, change: { phase: Phase; boxed: number }): void =>
  void Object.assign(game.edit(slice).catching!, change);

export const catchingHandlers = [
  handle(catchSwarm, {
    check(game, { swarm }) {
      const cluster = clusterOf(game, swarm);
      if (!cluster) return refuse(message('refusal.nothingThere'));
      return {
        cost: { minutes: cluster.roost.perch === 'high' ? 20 : 5 },
        refusals: [
          outOfReach(game, siteOfCluster(cluster)),
          isFlying(game, cluster) && message('refusal.swarmFlying'),
          tooWet(game) && message('refusal.swarmWet'),
          tooDark(game) && message('refusal.swarmDark'),
          noRoomFor(game, boxOf(cluster.bees)),
        ],
      };
    },
    apply(game, { swarm }) {
      turnTo(game, 'catching');
      game.edit(slice).catching = { cluster: swarm, phase: 'hanging', boxed: 0, queenIn: false, how: 'clean' };
    },
  }),
  handle(dislodge, {
    check: (game) => inPhase(game, ['hanging'], ({ roost }) => ({ cost: { energy: ENERGY[roost.perch], minutes: 2 } })),
    apply(game, { aim, force }) {
      const { id, roost, shakes } = clusterInHand(game)!;
      const [least, most] = RIGHT_FORCE[roost.perch];
      const fallen = within(force / least) * within(force / least) * (1 - 0.6 * within((force - most) / 25));
      const under = within((AIM.miss - Math.abs(aim)) / (AIM.miss - AIM.true));
      const boxed = AT_BEST[roost.perch] * fallen * under;
      const how = under < 0.8 ? 'wide' : force < least ? 'soft' : force > most ? 'hard' : 'clean';
      // She is one bee among them all, and as likely to fall in as any other.
      const queenIn = boxed >= WORTH_BOXING && stream(game.seed, 'swarms', 'shake', id, shakes).chance(boxed);
      game.edit(slice).catching = { cluster: id, phase: 'dropped', boxed, queenIn, how };
      changeCluster(game, id, { shakes: shakes + 1 });
    },
  }),
  handle(watchBox, {
    check: (game) => inPhase(game, ['dropped'], () => ({ cost: { minutes: 15 } })),
    apply(game) {
      if (game.read(slice).catching!.queenIn) changeCatch(game, { phase: 'gathered', boxed: GATHERED });
      else if (clusterInHand(game)!.shakes < MOST_SHAKES) changeCatch(game, { phase: 'hanging', boxed: 0 });
      else turnTo(game, null);
    },
  }),
  handle(closeBox, {
    check: (game) =>
      inPhase(game, ['dropped', 'gathered'], ({ bees }) => ({
        refusals: [
          game.read(slice).catching!.boxed < WORTH_BOXING && message('refusal.boxEmpty'),
          noRoomFor(game, boxOf(bees)),
        ],
        warnings: [game.read(slice).catching!.phase === 'dropped' && message('warning.closeEarly')],
      })),
    apply(game) {
      const { id, bees } = clusterInHand(game)!;
      const { boxed, queenIn } = game.read(slice).catching!;
      give(game, boxOf(partOf(bees, boxed, queenIn)));
      // Those left with the queen hang on. Those left without her drift home.
      if (queenIn) game.edit(slice).clusters = game.read(slice).clusters.filter((other) => other.id !== id);
      else changeCluster(game, id, { bees: partOf(bees, 1 - boxed, true) });
      turnTo(game, null);
      game.emit(noticed, { tone: 'good', text: message('swarm.boxed'), icon: { item: 'swarm-box' } });
      learn(game, 'catching');
      if (!queenIn) return;
      recordDeed(game, 'caughtSwarm', { tags: ['cluster'] });
      gainXp(game, CATCHING_XP);
    },
  }),
];

export function stopCatching(game: Writer): void {
  const cluster = clusterInHand(game);
  game.edit(slice).catching = null;
  if (cluster && cluster.shakes >= MOST_SHAKES) game.emit(noticed, depart(game, cluster));
}

export function catchingViewOf(game: Reader): CatchingView | null {
  const [{ catching }, cluster] = [game.read(slice), clusterInHand(game)];
  if (!catching || !cluster) return null;
  const { phase, boxed, queenIn, how } = catching;
  const { perch } = cluster.roost;
  const left = MOST_SHAKES - cluster.shakes;
  return {
    name: message('swarm.name', { roost: roostName(cluster) }),
    perch,
    size: sizeOf(cluster.bees),
    phase,
    boxed,
    fanning: queenIn,
    words:
      phase === 'hanging' && cluster.shakes > 0
        ? message('swarm.words.again', { left })
        : message(`swarm.words.${phase}`, { perch, how, fanning: String(queenIn) }),
    dislodge: game.offer(dislodge({ aim: 0, force: RIGHT_FORCE[perch][0] }), message('offer.dislodge', { perch })),
    wait: game.offer(watchBox({}), message('offer.watchBox')),
    close: game.offer(closeBox({}), message('offer.closeBox')),
    leave: {
      ...game.offer(leave({}), message('swarm.leave')),
      warnings: queenIn ? [message('warning.leaveSwarm')] : [],
    },
  };
}
