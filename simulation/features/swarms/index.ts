import { noticed } from '#shared/contracts/notices.ts';
import { catchingView, hiveSwarm } from '#shared/contracts/swarms.ts';
import { TRAP_SPOTS } from '#shared/maps/perches.ts';
import { message } from '#shared/protocol/message.ts';
import { on, provide, show, type Feature, type Reader } from '../../kernel/index.ts';
import { activityEnded, activityOf } from '../activity/index.ts';
import { clockTicked, minuteNow } from '../clock/index.ts';
import { heldFrames } from '../frames/index.ts';
import { doorSigns, emptyHives, hiveOf, standSite } from '../hives/index.ts';
import { inspectionActs } from '../inspection/index.ts';
import { countOf } from '../inventory/index.ts';
import { chores, things } from '../world/index.ts';
import { catchingHandlers, catchingViewOf, stopCatching } from './catching.ts';
import { clusterThings, isFlying } from './clusters.ts';
import { cutting, cuttingActs } from './cutting.ts';
import { hiving } from './hiving.ts';
import { lateMorning } from './issuing.ts';
import { clusterOf, isAbout, slice } from './state.ts';
import { trapHandlers, trapThings } from './traps.ts';

export { swarmHint } from './hint.ts';
export { runIn } from './hiving.ts';
export { lateMorning } from './issuing.ts';
export { swarmNews } from './morning.ts';

const SWARMING_MINUTE = 11 * 60;

function beardsNow(game: Reader): { hive: string; sign: 'bearding' }[] {
  const { beards, clusters } = game.read(slice);
  const gone = (hive: string): boolean =>
    clusters.some((one) => one.hive === hive && !!one.flight && isAbout(one) && !isFlying(game, one));
  return Object.entries(beards)
    .filter(([hive, from]) => minuteNow(game) >= from && hiveOf(game, hive)?.colony && !gone(hive))
    .map(([hive]) => ({ hive, sign: 'bearding' }));
}

export const swarms: Feature = {
  slices: [slice],
  handlers: [...catchingHandlers, hiving, ...trapHandlers, ...cutting],
  views: [show(catchingView, catchingViewOf)],
  listeners: [
    on(clockTicked, (game) => {
      if (minuteNow(game) >= SWARMING_MINUTE) for (const notice of lateMorning(game)) game.emit(noticed, notice);
    }),
    on(activityEnded, (game, activity) => {
      if (activity === 'catching') stopCatching(game);
    }),
  ],
  provisions: [
    provide(things, (game) => [...clusterThings(game), ...trapThings(game)]),
    provide(doorSigns, beardsNow),
    provide(inspectionActs, (game) => [() => cuttingActs(game)]),
    provide(chores, (game) =>
      (countOf(game, 'swarm-box') > 0 ? emptyHives(game) : []).map(({ id, stand }) => ({
        place: standSite(stand).place,
        thing: id,
        offer: () => game.offer(hiveSwarm({ hive: id }), message('offer.hiveSwarm')),
      })),
    ),
    provide(heldFrames, (game) =>
      Object.values(game.read(slice).traps).flatMap(({ comb }) => comb?.frames?.filter((id) => id !== null) ?? []),
    ),
  ],
  faults(game) {
    const { catching, traps } = game.read(slice);
    return [
      (activityOf(game) === 'catching' ? !clusterOf(game, catching?.cluster) : catching !== null) &&
        'the swarm being caught is not there',
      Object.keys(traps).some((spot) => !Object.hasOwn(TRAP_SPOTS, spot)) && 'a trap hangs where there is no tree',
    ];
  },
};
