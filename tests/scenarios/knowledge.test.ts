import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { entryLearned, logView, readEntry } from '#shared/contracts/knowledge.ts';
import { xpGained } from '#shared/contracts/status.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { ENTRY_IDS } from '#shared/domain/knowledge.ts';
import { restoreGame } from '#simulation/index.ts';
import { FIRST_DAY_ROUTES, foundBy, LATER_ROUTES, lookThrough } from '../support/log-routes.ts';
import { Player } from '../support/player.ts';

const TEXT = JSON.parse(readFileSync('assets/locales/en/log-entries.json', 'utf8'));

test.each(FIRST_DAY_ROUTES)('$name writes its entries', ({ entries, play }) => {
  expect(foundBy(play())).toEqual(expect.arrayContaining(entries));
});

test('some route leads to every entry', () => {
  const reached = [...FIRST_DAY_ROUTES, ...LATER_ROUTES].flatMap(({ entries }) => entries);
  expect(reached.toSorted()).toEqual(ENTRY_IDS.toSorted());
});

test.each(ENTRY_IDS)('%s has its words and its plates', (entry) => {
  for (const part of ['title', 'hint', 'caption']) expect(TEXT[`entry.${entry}.${part}`]).toBeTruthy();
  const words = `${TEXT[`entry.${entry}.text`]} ${TEXT[`entry.${entry}.advice`]}`
    .replaceAll(/\{\w+, select, [^}]+\} other \{([^}]*)\}\}/g, '$1')
    .split(/\s/).length;
  expect(words).toBeGreaterThanOrEqual(80);
  expect(words).toBeLessThanOrEqual(140);
  for (const kind of ['plates', 'pencil']) expect(existsSync(`assets/sprites/log/${kind}/${entry}.png`)).toBe(true);
});

test('an open hive teaches nothing until a frame is lifted, and then names what was on it', () => {
  const player = new Player().use('h1', 'openHive');
  expect(foundBy(player)).toEqual([]);
  expect(player.see(inspectionView).namedLooks).not.toContain(CellLook.egg);
  lookThrough(player.leave(), 'h1', [4]).use('h1', 'openHive');
  expect(player.see(inspectionView).namedLooks).toContain(CellLook.egg);
  expect(player.see(inspectionView).namedLooks).not.toContain(CellLook.sunkenCap);
});

test('an entry is announced and paid for once', () => {
  const { events } = new Player().use('h1', 'smoke').use('h1', 'smoke');
  const details = ({ id }: { id: string }) => events.filter((event) => event.id === id).map(({ detail }) => detail);
  expect(details(entryLearned)).toEqual([{ entry: 'smoker' }]);
  expect(details(xpGained)).toEqual([{ xp: 3 }]);
});

test('reading clears the mark for good, and an unwritten page cannot be read', () => {
  const player = new Player()
    .use('h1', 'smoke')
    .use('h1', 'openStack')
    .do(readEntry({ entry: 'smoker' }));
  expect(new Player(restoreGame(player.game.snapshot())).see(logView)).toEqual({
    found: ['smoker', 'hive-parts'],
    unread: ['hive-parts'],
  });
  expect(player.game.run(readEntry({ entry: 'swarm' }), 'player')).toMatchObject({
    ok: false,
    refusals: [{ key: 'log.notFound' }],
  });
});
