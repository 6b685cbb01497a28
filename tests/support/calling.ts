import { callOfferView, callView, type Answer, type Question } from '#shared/contracts/calls.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import type { Player } from './player.ts';

/** Looks at both sides of some frames of one box, and leaves the hive open. */
export function lookOver(player: Player, slots = [3, 4, 5], hive = 'h1', box?: number) {
  const seen = () => player.see(inspectionView);
  player.use(hive, 'smoke').use(hive, 'openHive');
  if (box !== undefined && box !== seen().box) player.do(seen().boxes[box].choose);
  for (const slot of slots) player.do(seen().frames[slot].lift).do(seen().lifted!.flip);
  return player.do(seen().lifted!.lower);
}

export const calling = (...look: Parameters<typeof lookOver>) => lookOver(...look).do(look[0].see(callOfferView)!);

export const ALL_WELL = { queen: 'yes', stores: 'yes', swarm: 'no', health: 'yes' } as const;

export function call(player: Player, given: Record<Question, Answer> = ALL_WELL) {
  for (const { question, answers } of player.see(callView)!.questions)
    player.do(answers.find(({ answer }) => answer === given[question])!.give);
  return player.do(player.see(callView)!.mark);
}
