import { activityView } from '#shared/contracts/activity.ts';
import { restingView, stopResting } from '#shared/contracts/rest.ts';
import { DEMO_ENDS_ON } from '#shared/domain/edition.ts';
import { message } from '#shared/protocol/message.ts';
import type { Game } from '#simulation/index.ts';
import { Failure } from '../storage/failure.ts';

const isPastSpring = (game: Game): boolean => game.header().day >= DEMO_ENDS_ON;

/** A rest that would run on into summer. */
const wouldOversleep = (game: Game): boolean =>
  game.header().day === DEMO_ENDS_ON - 1 &&
  ((game.view(restingView.id) as { untilDay: number } | null)?.untilDay ?? 0) > DEMO_ENDS_ON;

/**
 * The game as the demo plays it. It is stopped from outside, by a command that any player might give, so its state and
 * journal are those of a full game. A save left on summer's first morning opens at the closing screen again.
 */
export function confinedToSpring(game: Game): Game {
  const justWoken = game.header().day === DEMO_ENDS_ON && game.view(activityView.id) === 'summary';
  if (isPastSpring(game) && !justWoken) throw new Failure('saves.pastTheDemo');
  return {
    ...game,
    pending: () => (wouldOversleep(game) ? stopResting({}) : game.pending()),
    run: (command, sender) =>
      isPastSpring(game) ? { ok: false, refusals: [message('demo.over')] } : game.run(command, sender),
  };
}
