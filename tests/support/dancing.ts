import { dancesView, decodeDance, type DancerView } from '#shared/contracts/dances.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import type { Player } from './player.ts';

export const openedAt = (player: Player, hour: number) =>
  player
    .wait(hour * 60 - player.status.minute)
    .use('h1', 'smoke')
    .use('h1', 'openHive');

/** Goes through the open hive from the bottom, stopping with each dancer in sight. */
export function* eachDancer(player: Player) {
  const seen = () => player.see(inspectionView);
  for (const [box, { choose }] of seen().boxes.entries()) {
    if (seen().lifted) player.do(seen().lifted!.lower);
    if (seen().box !== box) player.do(choose);
    for (const frame of [4, 5, 3, 6, 2, 7, 1, 8, 0, 9]) {
      yield* player.do(seen().frames[frame].lift).see(dancesView).dancers;
      yield* player.do(seen().lifted!.flip).see(dancesView).dancers;
    }
  }
}

/** What a careful watcher would make of her: the mean of her runs. */
export function meanRun({ runs }: DancerView) {
  if (runs.length === 0) return { degrees: 0, ms: 0 };
  const total = (part: (radians: number) => number) =>
    runs.reduce((sum, { degrees }) => sum + part((degrees * Math.PI) / 180), 0);
  return {
    degrees: Math.round((Math.atan2(total(Math.sin), total(Math.cos)) * 180) / Math.PI),
    ms: Math.round(runs.reduce((sum, { ms }) => sum + ms, 0) / runs.length),
  };
}

export const decode = (player: Player, dancer: DancerView) =>
  player
    .do(dancer.watch)
    .do(decodeDance(meanRun(dancer)))
    .see(dancesView).watched!.found!;
