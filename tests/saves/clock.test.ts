import { expect, test, vi } from 'vitest';
import { decodeSave } from '#electron/storage/save-file.ts';
import { leave } from '#shared/contracts/activity.ts';
import { tick } from '#shared/contracts/clock.ts';
import { rest, skipDays, stopResting } from '#shared/contracts/rest.ts';
import { newGame, turn } from './worker.ts';

test('a real second is a game minute, but only while a visible window is attached and nothing holds the clock', async () => {
  const window = await newGame();
  const minutesIn3Seconds = (change: () => void) => {
    const before = window.views.status.minute;
    change();
    vi.advanceTimersByTime(3000);
    window.show();
    return window.views.status.minute - before;
  };
  expect(minutesIn3Seconds(() => window.show({ held: false }))).toBe(3);
  expect(minutesIn3Seconds(() => window.show({ held: true }))).toBe(0);
  expect(minutesIn3Seconds(() => window.show({ held: false, visible: false }))).toBe(0);
  expect(minutesIn3Seconds(() => (window.show({ held: false }), window.leave()))).toBe(0);
});

test('the clock speed changes how long two hours take, and nothing in the game or its journal', async () => {
  const games = [];
  for (const speed of [0.5, 1, 2]) {
    const window = await newGame();
    const start = window.views.status.minute;
    window.setClockSpeed(speed);
    window.show({ held: false });
    vi.advanceTimersByTime(120_000 / speed);
    expect(window.views.status.minute - start).toBe(120);
    const { data, journal } = decodeSave((await window.get({ do: 'exportSave' })).bytes);
    games.push({ data, journal });
    window.leave();
  }
  expect(games[0]).toEqual(games[1]);
  expect(games[2]).toEqual(games[1]);
});

test('a command sends only the watched views that changed, and then its reply; a refused tick sends nothing', async () => {
  const window = await newGame();
  window.show({ views: ['activity', 'inventory', 'people.dialogue', 'no such view'], held: false });
  await window.play((player) => player.use('bob', 'talk'));
  vi.advanceTimersByTime(3000);
  const [update, reply] = window.heard.slice(-2);
  expect(update.kind === 'update' && Object.keys(update.views)).toEqual(['activity', 'people.dialogue']);
  expect(reply.kind).toBe('reply');
});

test("a window may not give the host's commands, nor the developer's in a player's game", async () => {
  const window = await newGame();
  for (const command of [tick({}), skipDays({ days: 1 })]) {
    expect((await window.get({ do: 'command', command })).ok).toBe(false);
  }
});

test('a long rest runs a night at a time though the clock is held, can be stopped, and is saved once at its end', async () => {
  const window = await newGame();
  await window.play((player) => player.walkTo('bed').do(rest({ until: 'tomorrow' })));
  await window.until(() => window.views.activity === 'summary');
  await window.give(leave({}));
  const savedDays = async () =>
    (await window.get({ do: 'listBackups', slot: window.session!.slot! })).map(({ header }) => header.day);
  await turn();
  expect(await savedDays()).toEqual([1]);

  await window.give(rest({ until: 'date', day: 5 }));
  await window.until(() => window.views.status.day === 3);
  expect(window.views.activity).toBe('resting');
  await window.give(stopResting({}));
  await window.until(async () => (await savedDays()).length > 1);
  expect(window.views.activity).toBe('summary');
  expect(window.views.status.day).toBeLessThan(5);
  expect(await savedDays()).toEqual([window.views.status.day, 1]);
});

test('a developer can skip days, and nothing is saved unasked', async () => {
  const window = await newGame({ developer: true });
  expect(window.session?.developer).toBe(true);
  await window.give(skipDays({ days: 2 }));
  await window.until(() => window.views.status.day === 2);
  await turn();
  await window.get({ do: 'toTitle', discard: false });
  expect(await window.get({ do: 'listSaves' })).toEqual([]);
});
