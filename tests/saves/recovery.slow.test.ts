import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { FromWorker } from '#electron/worker/messages.ts';
import { beginGame, gameBytes } from '#electron/worker/played-game.ts';
import { startSession } from '#electron/worker/session.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { rest } from '#shared/contracts/rest.ts';
import { copyAsLeft } from '../support/crashing.ts';
import { hashIn, recoveriesIn } from '../support/hosted.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { testWindow } from '../support/window.ts';
import { newGame } from './worker.ts';

type Game = Awaited<ReturnType<typeof newGame>>;

const journalOf = (game: Game): string => join(game.dataDir, 'recovery', `${game.session!.slot}.journal`);

/** Starts the game again on a copy of its folder, as if it had been killed at this moment. */
async function afterKill({ dataDir }: Game) {
  const options = { dataDir: copyAsLeft(dataDir, tempFolder()), developer: false };
  const window = testWindow(
    startSession(options, (outgoing: FromWorker) => outgoing.kind !== 'fault' && window.hear(outgoing)),
  );
  window.show();
  const slots: string[] = (await window.get({ do: 'listSaves' })).map(({ id }: { id: string }) => id);
  if (slots[0]) await window.get({ do: 'continueSlot', slot: slots[0] });
  return Object.assign(window, { slots });
}

async function savedAndPlayedOn(): Promise<Game> {
  const game = await newGame();
  await game.get({ do: 'save' });
  await game.give(holdSlot({ slot: 4 }));
  return game;
}

test('Continue picks up a game that was never saved, with its minutes and what was done while they stood still', async () => {
  const game = await newGame();
  game.show({ held: false });
  vi.advanceTimersByTime(75_000);
  game.show({ held: true });
  await game.give(holdSlot({ slot: 4 }));
  const again = await afterKill(game);
  expect(recoveriesIn(again)).toEqual([{ after: 'kill', whole: true, day: 0, minute: 435 }]);
  expect(await hashIn(again)).toBe(await hashIn(game));

  await again.get({ do: 'toTitle', discard: false });
  await again.get({ do: 'continueSlot', slot: again.slots[0]! });
  expect(recoveriesIn(again)).toHaveLength(1);
});

test('a rest that was cut off goes on to the same morning', async () => {
  const game = await savedAndPlayedOn();
  await game.play((player) => player.use('bed', 'openBed'));
  await game.give(rest({ until: 'date', day: 4 }));
  await game.until(() => game.views.status.day >= 1);
  game.leave();
  const again = await afterKill(game);
  expect(recoveriesIn(again)[0]!.day).toBeGreaterThan(0);
  game.show();
  await game.until(() => [game, again].every(({ views }) => views.activity === 'summary'));
  expect(await hashIn(again)).toBe(await hashIn(game));
});

test.each([
  ['a torn last line', '["player","inventory.ho', true],
  ['zeros where a line was', `\0\0\0\0\n${JSON.stringify(['player', holdSlot.id, { slot: 1 }])}\n`, false],
  ['a command of another build', `["player","hives.levitate",{}]\n["player","${holdSlot.id}",{"slot":1}]\n`, false],
])('a journal is played as far as %s', async (_, tail, whole) => {
  const game = await savedAndPlayedOn();
  appendFileSync(journalOf(game), tail);
  const again = await afterKill(game);
  expect(recoveriesIn(again)).toMatchObject([{ whole }]);
  expect(await hashIn(again)).toBe(await hashIn(game));
});

test.each(['toTitle', 'quit'] as const)('%s without saving leaves nothing to recover', async (way) => {
  const game = await savedAndPlayedOn();
  await game.get({ do: way, discard: true });
  const again = await afterKill(game);
  expect(recoveriesIn(again)).toEqual([]);
  expect(again.views.inventory.held).not.toBe(4);
});

test('a slot that was replaced from elsewhere is left alone, and the lost play comes back beside it', async () => {
  const game = await savedAndPlayedOn();
  const other = beginGame(9);
  writeFileSync(game.slotFile(), gameBytes(other));
  const again = await afterKill(game);
  expect(again.slots).toHaveLength(2);
  expect(await hashIn(again)).toBe(await hashIn(game));
  await again.get({ do: 'continueSlot', slot: game.session!.slot! });
  expect(await hashIn(again)).toBe(other.game.stateHash());
});

test('a kill between a save and the journal’s renewal makes no second game', async () => {
  const game = await savedAndPlayedOn();
  await game.play((player) => player.use('bed', 'openBed'));
  await game.give(rest({ until: 'tomorrow' }));
  const old = readFileSync(journalOf(game), 'utf8');
  await game.until(() => readFileSync(journalOf(game), 'utf8').split('\n').length === 2);
  writeFileSync(journalOf(game), `${old}"saving"\n`);
  const again = await afterKill(game);
  expect(again.slots).toHaveLength(1);
  expect(await hashIn(again)).toBe(await hashIn(game));
});

test('a game whose save and backups were deleted stays deleted', async () => {
  const game = await savedAndPlayedOn();
  for (const folder of ['saves', 'backups']) rmSync(join(game.dataDir, folder), { recursive: true });
  expect((await afterKill(game)).slots).toEqual([]);
});

test('a journal that cannot be written is mentioned once, stops nothing, and is whole again within the hour', async () => {
  const game = await savedAndPlayedOn();
  const folder = join(game.dataDir, 'recovery');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, '');
  game.show({ held: false });
  vi.advanceTimersByTime(70_000);
  await game.give(holdSlot({ slot: 2 }));
  expect(game.events.filter((event) => JSON.stringify(event).includes('problems.unprotected'))).toHaveLength(1);
  rmSync(folder);
  mkdirSync(folder);
  vi.advanceTimersByTime(60_000);
  expect(await hashIn(await afterKill(game))).toBe(await hashIn(game));
});

test('a developer’s unsaved game is not made into a save, and the practice yard has no journal', async () => {
  const game = await newGame({ developer: true });
  await game.give(holdSlot({ slot: 4 }));
  expect((await afterKill(game)).slots).toEqual([]);
  await game.get({ do: 'practice' });
  expect(readdirSync(join(game.dataDir, 'recovery'))).toEqual([]);
});
