import { idsIn, type ColonyRecord } from '../../biology/history/index.ts';
import { definePoint, on, type Feature, type Reader } from '../../kernel/index.ts';
import { framesReplaced } from '../frames/index.ts';
import { beeDaysLived } from '../hives/index.ts';
import { mitesCounted } from '../sampling/index.ts';
import { recordNight } from './nights.ts';
import { daybook, slice, type Kept } from './state.ts';

/** The lives of other people's colonies, each made only when it is asked for. */
export const otherRecords = definePoint<{ id: string; record: () => ColonyRecord }>('chronicle.otherRecords');

/** The player's, oldest first. They are the whole truth, and are not for views as they stand. */
export const keptRecords = (game: Reader): readonly Kept[] => game.read(slice).kept;

export const recordOf = (game: Reader, id: string): ColonyRecord | undefined =>
  keptRecords(game).find(({ record }) => record.id === id)?.record ??
  game
    .gather(otherRecords)
    .find((other) => other.id === id)
    ?.record();

/** That of the last colony to have spent a night in a hive, dead or alive. */
export const recordOfHive = (game: Reader, id: string): ColonyRecord | undefined =>
  keptRecords(game).findLast(({ hive }) => hive === id)?.record;

export const chronicle: Feature = {
  slices: [slice, daybook],
  listeners: [
    on(beeDaysLived, recordNight),
    on(framesReplaced, (game, frames) => {
      const { changed } = game.read(daybook);
      const watched = idsIn({ boxes: Object.values(game.read(slice).evenings).flatMap(({ layout }) => layout.boxes) });
      for (const frame of frames)
        if (watched.has(frame.id) && !changed[frame.id]) game.edit(daybook).changed[frame.id] = frame;
    }),
    on(mitesCounted, (game, { hive, mites }) => {
      const others = game.read(daybook).noted.filter((note) => note.hive !== hive);
      game.edit(daybook).noted = [...others, { hive, act: { kind: 'sample', amount: Math.round(mites) } }];
    }),
  ],
  faults: (game) => [
    new Set(keptRecords(game).map(({ record }) => record.id)).size < keptRecords(game).length &&
      'two histories share an id',
  ],
};
