import { introduce, keeperView } from '#shared/contracts/keeper.ts';
import { DIFFICULTIES } from '#shared/domain/difficulty.ts';
import { ELI, keeperSchema, nameFault, storyFault, tidyKeeper, type Keeper } from '#shared/domain/keeper.ts';
import { defineSlice, handle, show, type Feature, type Reader } from '../../kernel/index.ts';

const slice = defineSlice('keeper', keeperSchema, ELI);

export const keeperOf = (game: Reader): Keeper => game.read(slice);
export const backstoryOf = (game: Reader): Keeper['backstory'] => keeperOf(game).backstory;

export const hardshipOf = (game: Reader, of: 'prices' | 'mites' | 'stings'): number =>
  DIFFICULTIES[keeperOf(game).difficulty][of];

const NICKEL = 5;

/** What a list price comes to in this game. The difference is in whole nickels. */
export const askingCents = (game: Reader, cents: number): number =>
  cents + NICKEL * Math.round((cents * (hardshipOf(game, 'prices') - 1)) / NICKEL);

export const keeper: Feature = {
  slices: [slice],
  views: [show(keeperView, keeperOf)],
  handlers: [
    handle(introduce, {
      check: (_, chosen) => ({ refusals: [nameFault(chosen), storyFault(chosen)] }),
      apply: (game, chosen) => void Object.assign(game.edit(slice), tidyKeeper(chosen)),
    }),
  ],
  faults(game) {
    const kept = keeperOf(game);
    return [
      nameFault(kept) !== null && 'the keeper’s name is blank or too long',
      storyFault(kept) !== null && 'the keeper’s story is blank or too long',
    ];
  },
};
