import { isDeepStrictEqual } from 'node:util';
import { lifeOf, nestFrom, rerun, type ColonyRecord } from '#simulation/biology/history/index.ts';
import type { Game } from '#simulation/index.ts';
import { restoreBytes } from '#simulation/saves/blobs.ts';

function slicesIn(game: Game): any {
  const { slices, blobs } = game.snapshot();
  return restoreBytes(slices, blobs);
}

export const recordsIn = (game: Game): ColonyRecord[] => slicesIn(game).chronicle.kept.map(({ record }) => record);

/** Each way in which an unchanged rerun differs from what happened: in a row, or in a living hive's last evening. */
export function strayingsIn(game: Game, wanted = (_record: ColonyRecord) => true): string[] {
  const { chronicle, daybook, frames } = slicesIn(game);
  return chronicle.kept.flatMap((kept) => {
    const { hive, record } = kept;
    if (!wanted(record)) return [];
    const { rows } = lifeOf(record);
    const again = rerun(record, null, { until: record.until });
    if (rows.length === 0 || again.rows.length === 0) return [`${record.id} cannot be read`];
    const parted = rows.find((row, i) => !isDeepStrictEqual(row, again.rows[i]));
    if (parted) return [`${record.id} strays on day ${parted.day}`];
    const evening = chronicle.kept.findLast((each) => each.hive === hive) === kept && chronicle.evenings[hive];
    if (!evening) return [];
    const nest = nestFrom(evening.layout, (id) => daybook.changed[id] ?? frames.byId[id]);
    return [
      !isDeepStrictEqual(again.hive!.colony, evening.colony) && `${record.id} ends with another colony`,
      !isDeepStrictEqual(again.hive!.nest, nest) && `${record.id} ends with other frames`,
    ].filter(Boolean);
  });
}
