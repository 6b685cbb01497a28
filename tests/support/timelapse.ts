import { smokeHive } from '#shared/contracts/hives.ts';
import { inspectionView, openHive } from '#shared/contracts/inspection.ts';
import { numberOf, patchesOn } from '#simulation/features/timelapse/pages.ts';
import type { Player } from './player.ts';
import { withYardSetUp } from './situations.ts';

/** Opens Bob's hive late in the morning, and lifts a frame from the upper deep. */
export function lift(player: Player, frame = 4) {
  player.restUntilSunny().wait(240).walkTo('h1');
  player.game.run(smokeHive({ hive: 'h1' }), 'player');
  player.do(openHive({ hive: 'h1' }));
  if (player.see(inspectionView).box !== 1) player.do(player.see(inspectionView).boxes[1].choose);
  return player.do(player.see(inspectionView).frames[frame].lift);
}

export const act = (player: Player, id: string) => player.see(inspectionView).acts.find((one) => one.id === id)!.offer;

/** A brood frame in hand, which was also seen on both sides on each of the earlier days, or the next sunny one. */
export function afterVisits(days: number[]) {
  const player = withYardSetUp();
  for (const day of days.slice(0, -1)) {
    lift(player.restTo(day));
    player.do(player.see(inspectionView).lifted!.flip).leave();
  }
  return lift(player.restTo(days.at(-1)!));
}

/** Comparing faces byte by byte through the test library would take most of a test's time. */
export const asText = (value: unknown) =>
  JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? Buffer.from(part).toString('hex') : part));

/** What a save holds of these frames' pasts, with the seven bytes that head each patch. */
export function historyBytes(player: Player, frames: (string | null)[]) {
  const numbers = new Set(frames.filter((id) => id !== null).map(numberOf));
  return Object.entries(player.game.snapshot().blobs)
    .filter(([name]) => /^frame(Changes|Looks)\//.test(name))
    .flatMap(([, bytes]) => patchesOn({ day: 0, bytes }, (frame) => numbers.has(frame)))
    .reduce((sum, patch) => sum + patch.length + 7, 0);
}
