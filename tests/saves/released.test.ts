import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { loadSaveFile } from '#electron/cli/save.ts';
import { journalOf } from '#electron/storage/journal.ts';
import { gameBytes, loadGame } from '#electron/worker/played-game.ts';
import { FEATURES } from '#simulation/game.ts';
import { FORMAT_VERSION } from '#simulation/index.ts';
import { migrate } from '#simulation/saves/migrate.ts';
import { MIGRATIONS } from '#simulation/saves/migrations/index.ts';
import { Player } from '../support/player.ts';
import { narrowings } from './released/narrowings.ts';
import { factsOf, folderOf, sliceSchemas, STAGES } from './released/record.ts';

const recorded = (format, name) => JSON.parse(readFileSync(join(folderOf(format), `${name}.json`), 'utf8'));
const formats = Array.from({ length: FORMAT_VERSION }, (_, i) => i + 1);

describe.each(formats)('format %i', (format) => {
  test.each(STAGES)('the %s save opens whole, plays on, and saves again', (stage) => {
    const { data, game, journal } = loadSaveFile(join(folderOf(format), `${stage}.smokehoney`));
    expect(data.formatVersion).toBe(format);
    expect(factsOf(game)).toEqual(recorded(format, 'facts')[stage]);

    // A schema drops the members that it does not know, without a word.
    const [held, stored] = [game.snapshot(), migrate(data, MIGRATIONS)];
    expect(held.slices).toEqual(stored.slices);
    expect(Object.keys(stored.blobs).filter((id) => Buffer.compare(stored.blobs[id], held.blobs[id]))).toEqual([]);

    for (const { id } of FEATURES.flatMap(({ views = [] }) => views)) expect(() => game.view(id), id).not.toThrow();

    const player = new Player(game);
    const { day } = player.status;
    if (player.activity) player.leave();
    while (player.status.day < day + 3) player.rest('tomorrow');
    expect(loadGame(gameBytes({ game, journal: journalOf(journal) })).game.stateHash()).toBe(game.stateHash());
  });
});

test('the slices still take everything that they took when the format was frozen', () => {
  const [then, now] = [recorded(FORMAT_VERSION, 'schemas'), sliceSchemas()];
  expect(Object.keys(now).toSorted()).toEqual(Object.keys(then).toSorted());
  expect(Object.keys(then).flatMap((id) => narrowings(then[id], now[id], id))).toEqual([]);
});

test.each([
  ['a new choice', { kind: z.enum(['a', 'b', 'c']) }, []],
  ['a new optional member', { note: z.string().optional() }, []],
  ['a lost choice', { kind: z.enum(['a', 'c']) }, ['/kind/enum']],
  ['a new member', { note: z.string() }, ['/note']],
  ['a new limit', { count: z.number().max(9) }, ['/count/maximum']],
  ['a null no longer taken', { count: z.number(), tag: z.string() }, ['/tag/type']],
])('the check on the slices judges %s', (_, change, found) => {
  const then = z.object({ kind: z.enum(['a', 'b']), count: z.number(), tag: z.string().nullable() });
  const [before, after] = [then, then.extend(change)].map((schema) => z.toJSONSchema(schema, { io: 'input' }));
  expect(narrowings(before, after)).toEqual(found);
});
