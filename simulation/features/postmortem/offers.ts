import { openPostmortem, type PostmortemView } from '#shared/contracts/postmortem.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { BOBS_HIVES } from '../../biology/remains/index.ts';
import type { Reader } from '../../kernel/index.ts';
import { hiveName, hiveOf, standSite } from '../hives/index.ts';
import { fixtureOf, isBeside } from '../world/index.ts';
import { nameOf, paintOf } from './deadouts.ts';
import { allLosses, lossIn, lossOf } from './losses.ts';
import { isSolved } from './state.ts';

const BY_THE_SHED = 'dead-hives';

/** Any dead colony can be studied by the shed, where Bob keeps what came out of it, and one that is still in its hive there too. */
export function isAtHand(game: Reader, id: string): boolean {
  const hive = hiveOf(game, lossOf(game, id)?.hive ?? null);
  const inItsHive = hive && lossIn(game, hive)?.id === id;
  return isBeside(game, fixtureOf('home', BY_THE_SHED)) || (!!inItsHive && isBeside(game, standSite(hive.stand)));
}

const offerOf = (game: Reader, id: string, key: string, values: Record<string, Message> = {}): Offer =>
  game.offer(openPostmortem({ id }), message(key, { ...values, done: String(isSolved(game, id)) }));

export function offerAtHive(game: Reader, hive: string): Offer | null {
  const loss = lossIn(game, hiveOf(game, hive));
  return loss ? offerOf(game, loss.id, 'offer.postmortem') : null;
}

export function offersByTheShed(game: Reader): { fixture: string; offer(): Offer }[] {
  const his = (): Offer =>
    offerOf(game, BOBS_HIVES.find((id) => !isSolved(game, id)) ?? BOBS_HIVES[0], 'offer.postmortem.bobs');
  const loss = allLosses(game).findLast(({ id }) => !isSolved(game, id)) ?? allLosses(game).at(-1);
  const own = loss ? [() => offerOf(game, loss.id, 'offer.postmortem.own', { hive: hiveName(loss) })] : [];
  return [his, ...own].map((offer) => ({ fixture: BY_THE_SHED, offer }));
}

export const othersThan = (game: Reader, open: string): PostmortemView['others'] =>
  [...BOBS_HIVES, ...allLosses(game).map(({ id }) => id)]
    .filter((id) => id !== open && isAtHand(game, id))
    .map((id) => ({ ...offerOf(game, id, 'postmortem.other', { hive: nameOf(game, id)! }), paint: paintOf(game, id) }));
