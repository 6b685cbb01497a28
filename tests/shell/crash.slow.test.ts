import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decodeReport, encodeReport } from '#electron/storage/report-file.ts';
import { loadGame } from '#electron/worker/played-game.ts';
import { holdSlot } from '#shared/contracts/inventory.ts';
import { rest } from '#shared/contracts/rest.ts';
import { windowRecovered } from '#shared/protocol/problems.ts';
import { copyAsLeft, HOLDING_IT, plantTrap, TRAPPED_SLOT, type Harm } from '../support/crashing.ts';
import { builtBin } from '../support/e2e-build.ts';
import { writeSaveFile } from '../support/e2e-saves.ts';
import { hashIn, hostWith, recoveriesIn } from '../support/hosted.ts';
import { Player } from '../support/player.ts';
import { tempFolder } from '../support/temp-folder.ts';

const SPRING_IT = { do: 'command', command: holdSlot({ slot: TRAPPED_SLOT }) } as const;

async function trappedGame(harm: Harm, developer = false) {
  const trap = plantTrap(tempFolder(), harm, HOLDING_IT);
  const game = await hostWith(trap.workerFile, { developer });
  await game.window.get({ do: 'newGame' });
  await game.window.give(holdSlot({ slot: 5 }));
  return { ...game, trap };
}

function replay(report: Uint8Array, args: string[] = [], nodeArgs: string[] = []) {
  const file = join(tempFolder(), 'report.zip');
  writeFileSync(file, report);
  const command = [...nodeArgs, builtBin(), 'report', 'replay', file, ...args];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  return { status, stderr, printed: stdout && JSON.parse(stdout) };
}

test('a crash puts the player back where they stood, and a report made after the next save reproduces it', async () => {
  const { window, trap } = await trappedGame('crash');
  await window.get({ do: 'save' });
  await window.give(holdSlot({ slot: 3 }));
  const [before, slot] = [await hashIn(window), window.session?.slot];
  const from = window.heard.length;
  trap.arm();

  expect((await window.ask(SPRING_IT)).reason.key).toBe('saves.interrupted');
  await window.until(() => recoveriesIn(window).length > 0);
  const phases = window.heard.slice(from).flatMap((each) => (each.kind === 'session' ? each.session.phase : []));
  expect(phases).toEqual(['recovering', 'playing']);
  expect(recoveriesIn(window)).toEqual([{ after: 'crash', whole: true, day: 0, minute: 360 }]);
  expect(window.session).toMatchObject({ slot, problem: null });
  expect(await hashIn(window)).toBe(before);

  await window.give(holdSlot({ slot: 2 }));
  await window.get({ do: 'save' });
  await window.give(holdSlot({ slot: 1 }));
  const { bytes } = await window.get({ do: 'makeReport', note: `I was in ${join(homedir(), 'bees')}` });
  const files = unzipSync(bytes);
  expect(strFromU8(files['game.log']!)).toContain(`The command in hand: ["player","${holdSlot.id}"`);
  expect(JSON.parse(strFromU8(files['settings.json']!))).toHaveProperty('language');

  const out = join(tempFolder(), 'before.smokehoney');
  const { status, printed } = replay(bytes, ['--out', out, '--before-fault'], ['--import', trap.url]);
  expect(status).toBe(0);
  expect(printed).toMatchObject({
    note: `I was in ${join('~', 'bees')}`,
    game: { from: 'save', commands: 1, stateHash: await hashIn(window), reachedStateHash: true },
    fault: { kind: 'crashed', command: ['player', holdSlot.id, { slot: 7 }], stateHash: before, reproduced: true },
  });
  expect(loadGame(readFileSync(out)).game.stateHash()).toBe(before);
});

test('a command that throws is reproduced only while the fault is there, and a changed report is caught', async () => {
  const { window, trap } = await trappedGame('throw');
  trap.arm();
  expect((await window.ask(SPRING_IT)).reason.key).toBe('saves.fault');
  const { bytes } = await window.get({ do: 'makeReport', note: '' });
  expect(replay(bytes, [], ['--import', trap.url]).printed).toMatchObject({
    game: { from: 'seed', reachedStateHash: true },
    fault: { kind: 'threw', reproduced: true },
  });

  const report = decodeReport(bytes);
  report.scene!.lines = ['["player","no.suchCommand",{}]'];
  expect(replay(encodeReport(report))).toMatchObject({
    status: 2,
    printed: {
      game: { played: 0, stoppedAt: { because: 'refused: refusal.unknownCommand' }, reachedStateHash: false },
      fault: { onReplay: { outcome: 'accepted' }, reproduced: false },
    },
  });
});

test('a worker that hangs is stopped, and a game that was never saved comes back', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { window, trap, log } = await trappedGame('hang');
  const before = await hashIn(window);
  trap.arm();
  const asked = window.ask(SPRING_IT);
  // Waiting by vitest's own means would move the false clock.
  const until = async (isSo: () => boolean) => {
    while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  await until(() => existsSync(trap.hungFile));
  vi.advanceTimersByTime(21_000);
  expect((await asked).ok).toBe(false);
  await until(() => recoveriesIn(window).length > 0);
  expect(await hashIn(window)).toBe(before);
  expect(log).toHaveBeenCalledWith(expect.stringContaining('did nothing for 20 seconds'));
});

test('a command that kills the worker whenever it is replayed is left out, in a developer’s game too', async () => {
  const { window, trap, dataDir } = await trappedGame('crash', true);
  const before = await hashIn(window);
  await window.give(SPRING_IT.command);
  await window.give(holdSlot({ slot: 1 }));
  trap.arm();
  await window.ask(SPRING_IT);
  await window.until(() => recoveriesIn(window).length > 0);
  expect(recoveriesIn(window)).toMatchObject([{ whole: false }]);
  expect(await hashIn(window)).toBe(before);
  expect(await window.get({ do: 'listSaves' })).toEqual([]);
  expect(readdirSync(join(dataDir, 'recovery')).filter((name) => name.endsWith('.replaying'))).toEqual([]);
});

test('a night that keeps killing the worker puts the player back beside the bed', async () => {
  const trap = plantTrap(tempFolder(), 'crash', 'state.day === 2 && "minute" in state');
  const { host, window } = await hostWith(trap.workerFile);
  const atBed = new Player().use('bed', 'openBed');
  await host.openFile(writeSaveFile(join(tempFolder(), 'bed.smokehoney'), atBed.game.snapshot()));
  const before = await hashIn(window);
  trap.arm();
  await window.give(rest({ until: 'date', day: 5 }));
  await window.until(() => recoveriesIn(window).length === 2);
  expect(recoveriesIn(window)).toMatchObject([
    { whole: true, day: 1 },
    { whole: false, day: 0 },
  ]);
  expect(await hashIn(window)).toBe(before);
});

test('a new page is told that it took over, its errors are logged, and quitting unsaved leaves no journal', async () => {
  const { host, window, openPage, dataDir, trap } = await trappedGame('crash');
  const again = await openPage();
  const told = [window, again].map(({ events }) => events.some(({ id }) => id === windowRecovered.id));
  expect(told).toEqual([false, true]);
  again.attachment.receive({ kind: 'log', text: 'TypeError: no veil' });
  expect(readFileSync(join(dataDir, 'logs/game.log'), 'utf8')).toContain('[window] TypeError: no veil');

  const killed = copyAsLeft(dataDir, tempFolder());
  await host.abandon();
  expect(readdirSync(join(dataDir, 'recovery'))).toEqual([]);
  expect(await (await hostWith(trap.workerFile, { dataDir: killed })).window.get({ do: 'listSaves' })).toHaveLength(1);
});

test('a worker that cannot start is logged and not tried for ever, and can still be reported and quit', async () => {
  const workerFile = join(tempFolder(), 'worker.mjs');
  writeFileSync(workerFile, 'throw new Error("no smoker")');
  const { host, window, log } = await hostWith(workerFile);
  expect(window.session).toMatchObject({ phase: 'ended', problem: { key: 'saves.crashedForGood' } });
  expect(log.mock.calls).toEqual([[expect.stringContaining('no smoker')]]);
  const { bytes } = await window.get({ do: 'makeReport', note: '' });
  expect(strFromU8(unzipSync(bytes)['game.log']!)).toContain('no smoker');
  expect((await host.quit()).ok).toBe(true);
  await host.ended;
});
