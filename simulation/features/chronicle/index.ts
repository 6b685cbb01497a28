import { idsIn, type ColonyRecord } from '../../biology/history/index.ts';
import type { Frame } from '../../biology/index.ts';
import { definePoint, on, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { frameFinder, framesDiscarded, framesReplaced } from '../frames/index.ts';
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

/** Keeps frames as the last night left them, so that the next can tell what was done to them. */
function setAside(game: Writer, frames: readonly Frame[]): void {
  const watched = idsIn({ boxes: Object.values(game.read(slice).evenings).flatMap(({ layout }) => layout.boxes) });
  const { changed } = game.read(daybook);
  const first = frames.filter(({ id }) => watched.has(id) && !changed[id]);
  if (first.length > 0)
    game.edit(daybook).changed = Object.freeze({
      ...changed,
      ...Object.fromEntries(first.map((each) => [each.id, each])),
    });
}

export const chronicle: Feature = {
  slices: [slice, daybook],
  listeners: [
    on(beeDaysLived, recordNight),
    on(framesReplaced, (game, replaced) =>
      setAside(
        game,
        replaced.flatMap(({ before }) => before ?? []),
      ),
    ),
    on(framesDiscarded, (game, ids) =>
      setAside(
        game,
        ids.flatMap((id) => frameFinder(game)(id) ?? []),
      ),
    ),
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
