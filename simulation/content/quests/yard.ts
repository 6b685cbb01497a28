import { message } from '#shared/protocol/message.ts';
import { allHives, stillSettling, tooDark, tooWet, type Hive } from '../../features/hives/index.ts';
import type { Reader, Requirement } from '../../kernel/index.ts';

/** Makes a condition of any test. */
export const whenever =
  (holds: (game: Reader) => boolean): Requirement =>
  (game) =>
    holds(game) ? null : message('refusal.notNow');

/** The hives that have bees as far as the player knows: one that died unnoticed is still among them. */
export const keptHives = (game: Reader): Hive[] =>
  allHives(game).filter((hive) => hive.colony && !Object.hasOwn(hive.toldOn, 'silent'));

export const keepsBees = whenever((game) => keptHives(game).length > 0);

/** For a quest's `hive`: the first with bees that passes the test. */
export const aHive =
  (fits: (hive: Hive, game: Reader) => boolean = () => true) =>
  (game: Reader): string | undefined =>
    keptHives(game).find((hive) => fits(hive, game))?.id;

export const settledHive = aHive((hive, game) => !stillSettling(game, hive));

export const liftsLids: Requirement = (game) => tooWet(game) || tooDark(game) || null;

export const everyHive = (holds: (hive: Hive, game: Reader) => boolean): Requirement =>
  whenever((game) => keptHives(game).length > 0 && keptHives(game).every((hive) => holds(hive, game)));
