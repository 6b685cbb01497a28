import { keepCombs, withVerminOf } from '../../biology/remains/index.ts';
import type { Reader, Writer } from '../../kernel/index.ts';
import { recordOfHive } from '../chronicle/index.ts';
import { today } from '../clock/index.ts';
import { allHives, hiveOf, nestOf, type Hive } from '../hives/index.ts';
import { isSolved, losses, slice, type Loss } from './state.ts';

/** Beside those that are still in their hives. */
const MOST_CLEARED = 12;

export const allLosses = (game: Reader): readonly Loss[] => game.read(losses).all;
export const lossOf = (game: Reader, id: string): Loss | undefined => allLosses(game).find((loss) => loss.id === id);

/** The dead colony that is still in a hive. */
export const lossIn = (game: Reader, hive: Hive | undefined): Loss | undefined =>
  hive?.colony?.remains ? lossOf(game, `${hive.id}@${hive.colony.remains.on}`) : undefined;

/** A warning of foulbrood cannot wait for a post-mortem, so those hives are left out. */
export const unreadHives = (game: Reader): string[] =>
  allHives(game).flatMap((hive) => {
    const loss = lossIn(game, hive);
    return loss && !isSolved(game, loss.id) && hive.colony!.diedOf !== 'foulbrood' ? [hive.id] : [];
  });

function forgetOldest(game: Writer): void {
  const cleared = allLosses(game).filter((loss) => lossIn(game, hiveOf(game, loss.hive))?.id !== loss.id);
  const gone = cleared.slice(0, -MOST_CLEARED).map(({ id }) => id);
  game.edit(losses).all = allLosses(game).filter(({ id }) => !gone.includes(id));
  game.edit(slice).work = Object.fromEntries(
    Object.entries(game.read(slice).work).filter(([id]) => !gone.includes(id)),
  );
}

/** Keeps the combs of any colony that died tonight, so that clearing its hive loses nothing. */
export function keepLosses(game: Writer): void {
  for (const hive of allHives(game)) {
    const remains = hive.colony?.remains;
    if (!remains || lossIn(game, hive)) continue;
    const loss: Loss = {
      id: `${hive.id}@${remains.on}`,
      hive: hive.id,
      number: hive.number,
      name: hive.name,
      day: today(game),
      paints: hive.boxes.map(({ paint }) => paint),
      remains,
      combs: keepCombs(nestOf(game, hive)),
      record: recordOfHive(game, hive.id)?.id ?? null,
    };
    game.edit(losses).all = [...allLosses(game), loss];
    forgetOldest(game);
  }
}

/** Moths and beetles go on working in a hive until it is opened. */
export function catchUp(game: Writer, id: string): void {
  const hive = hiveOf(game, lossOf(game, id)?.hive ?? null);
  if (!hive || lossIn(game, hive)?.id !== id) return;
  game.edit(losses).all = allLosses(game).map((loss) =>
    loss.id === id ? { ...loss, combs: withVerminOf(loss.combs, nestOf(game, hive)) } : loss,
  );
}
