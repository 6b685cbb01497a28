import { expect } from 'vitest';
import type { Change } from '#shared/domain/history.ts';
import { framesOf } from '#simulation/biology/comb/census.ts';
import { decisionsIn, lifeOf, rerun, type ColonyRecord } from '#simulation/biology/history/index.ts';
import { idsIn, layoutOf, nestSchema } from '#simulation/biology/history/nest-edits.ts';
import { colonySchema } from '#simulation/biology/index.ts';
import { restoreGame, type Game } from '#simulation/index.ts';

export const kindsIn = (record: ColonyRecord) => lifeOf(record).deeds.map(({ kind }) => kind);
export const reloaded = (game: Game) => restoreGame(structuredClone(game.snapshot()));

/** For each kind of deed, a skip and the two furthest shifts, and each remedy once. */
function changesTo(record: ColonyRecord): Change[] {
  const { deeds, remedies } = decisionsIn(record);
  return [
    ...[...new Map(deeds.map((each) => [each.deed.kind, each])).values()].flatMap(({ deed, weeks }): Change[] => [
      { kind: 'skip', deed },
      ...[weeks[0], weeks.at(-1)].flatMap((by): Change[] => (by ? [{ kind: 'shift', deed, weeks: by }] : [])),
    ]),
    ...remedies.map(({ remedy, days }): Change => ({ kind: 'add', remedy, day: days[days.length >> 1]! })),
  ];
}

export function expectSoundBranches(record: ColonyRecord) {
  for (const change of changesTo(record)) {
    const { hive } = rerun(record, change);
    expect(hive, JSON.stringify(change)).not.toBeNull();
    colonySchema.parse(hive!.colony);
    nestSchema.parse(hive!.nest);
    expect(idsIn(layoutOf(hive!.nest)).size).toBe(framesOf(hive!.nest).length);
  }
}
