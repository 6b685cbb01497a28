import { annualView } from '#shared/contracts/annual.ts';
import { hindsightView } from '#shared/contracts/hindsight.ts';
import type { Player } from './player.ts';

/** From the open annual review, turns to a hive's last colony. */
export const lookBackOn = (player: Player, hive: string) =>
  player.do(
    player
      .see(annualView)
      .hives.find((one) => one.hive === hive)!
      .lookBack.at(-1)!,
  );

/** Picks the first decision whose label's key ends so, and gives the what-if. */
export function wonder(player: Player, label: string) {
  const { done, untried, nothing } = player.see(hindsightView).decisions;
  const offers = [...done, ...untried, nothing].map(({ offer }) => offer);
  return player.do(offers.find((offer) => offer.label.key.endsWith(label))!).see(hindsightView).whatIf!;
}
