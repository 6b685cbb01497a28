import { z } from 'zod';
import { seasonBegan } from '#shared/contracts/status.ts';
import { defineSlice, on, type Writer } from '../../kernel/index.ts';
import { isBetween } from '../clock/index.ts';
import { deedDone, recordDeed } from '../deeds/index.ts';
import { allHives, beeDaysLived, holdsLiveBees } from '../hives/index.ts';

/** The hives whose bees have lived since the last winter began, and have not been seen since it ended. It is a hidden fact. */
export const wintering = defineSlice('wintering', z.object({ hives: z.array(z.string()) }), { hives: [] });

const living = (game: Writer): string[] =>
  allHives(game)
    .filter(holdsLiveBees)
    .map(({ id }) => id);

function keepOnly(game: Writer, stays: (hive: string) => boolean): void {
  const { hives } = game.read(wintering);
  if (!hives.every(stays)) game.edit(wintering).hives = hives.filter(stays);
}

/** A colony counts as wintered only once the keeper has lifted a frame and seen it alive. */
export const throughTheWinter = [
  on(seasonBegan, (game, { season }) => {
    if (season === 'winter') game.edit(wintering).hives = living(game);
  }),
  on(beeDaysLived, (game) => keepOnly(game, (hive) => living(game).includes(hive))),
  on(deedDone, (game, { deeds: [kind], hive }) => {
    const seen = kind === 'inspected' && !isBetween(game, 'deepcold', 'kindlemonth');
    const restocked = kind === 'installed' || kind === 'hivedSwarm';
    if (!(seen || restocked) || !hive || !game.read(wintering).hives.includes(hive)) return;
    keepOnly(game, (other) => other !== hive);
    if (seen && living(game).includes(hive)) recordDeed(game, 'wintered', { hive });
  }),
];
