import { z } from 'zod';
import { fillBucket, fillJars, openHarvest, runBatch } from '#shared/contracts/harvest.ts';
import { addBox, installBees } from '#shared/contracts/hives.ts';
import { flipFrame } from '#shared/contracts/inspection.ts';
import { talk } from '#shared/contracts/people.ts';
import { rest } from '#shared/contracts/rest.ts';
import { sell } from '#shared/contracts/trade.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { FRANKS_CALL_DAY } from '../../content/people.ts';
import { commandDone, defineSlice, on, type Feature, type Reader } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { allHives, hasCappedSuper } from '../hives/index.ts';
import { countOf } from '../inventory/index.ts';

/** The commands that the player has ever given. */
const slice = defineSlice('guide', z.object({ tried: z.array(z.string()) }), { tried: [] });

const hasTried = (game: Reader, ...commands: { id: string }[]): boolean =>
  commands.some(({ id }) => game.read(slice).tried.includes(id));

/** The first that applies is shown, so things can be done in any order. */
const HINTS: Readonly<Record<string, (game: Reader) => boolean>> = {
  takeSuper: (game) => allHives(game).some((hive) => hasCappedSuper(game, hive)),
  extractSuper: (game) => countOf(game, 'full-super') > 0,
  talk: (game) => !hasTried(game, talk) && today(game) === 0,
  install: (game) => !hasTried(game, installBees) && countOf(game, 'package-bees') > 0,
  porch: (game) => !hasTried(game, installBees),
  inspect: (game) => !hasTried(game, flipFrame),
  extract: (game) => !hasTried(game, fillJars, fillBucket, runBatch) && countOf(game, 'honey-frame') > 0,
  kitchen: (game) => !hasTried(game, openHarvest, runBatch),
  bottle: (game) => !hasTried(game, fillJars, fillBucket, runBatch),
  addSuper: (game) => !hasTried(game, addBox),
  sleep: (game) => today(game) === 0,
  frankCalls: (game) => !hasTried(game, sell) && today(game) === FRANKS_CALL_DAY && countOf(game, 'honey-jar') > 0,
  market: (game) => !hasTried(game, sell) && countOf(game, 'honey-jar') > 0,
  restUntil: (game) => today(game) < 14 && hasTried(game, rest),
};

export function hintOf(game: Reader): Message | null {
  const [id] = Object.entries(HINTS).find(([, applies]) => applies(game)) ?? [];
  return id === undefined ? null : message(`hint.${id}`);
}

export const guide: Feature = {
  slices: [slice],
  listeners: [
    on(commandDone, (game, command) => {
      if (!hasTried(game, command)) game.edit(slice).tried.push(command.id);
    }),
  ],
};
