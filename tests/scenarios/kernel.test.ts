import { expect, test } from 'vitest';
import { z } from 'zod';
import { tick } from '#shared/contracts/clock.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { skipDays } from '#shared/contracts/rest.ts';
import { statusView } from '#shared/contracts/status.ts';
import { step } from '#shared/contracts/world.ts';
import { defineCommand } from '#shared/protocol/contract.ts';
import { createGame } from '#simulation/index.ts';
import { execute, firstState } from '#simulation/kernel/execute.ts';
import { commandDone, defineSignal, defineSlice, handle, on } from '#simulation/kernel/index.ts';
import { rulesOf } from '#simulation/kernel/rules.ts';

const reasonFor = (outcome) => outcome.refusals?.[0].key;

test('a listener that throws undoes the whole command', () => {
  const slice = defineSlice('jars', z.object({ count: z.int() }), { count: 0 });
  const fill = defineCommand('jars.fill', z.object({}));
  const feature = {
    slices: [slice],
    handlers: [handle(fill, { check: () => ({}), apply: (game) => game.edit(slice).count++ })],
    listeners: [
      on(commandDone, (game) => {
        if (game.read(slice).count === 2) throw new Error('dropped');
      }),
    ],
  };
  const setting = { rules: rulesOf([feature]), developer: false };
  const { state } = execute(setting, firstState(setting, 1), fill({}), 'player');
  expect(() => execute(setting, state, fill({}), 'player')).toThrow('dropped');
  expect(state.slices).toEqual({ jars: { count: 1 } });
});

test('a read sees every write before it, through a draft that was held across an event too', () => {
  const slice = defineSlice('jars', z.object({ count: z.int() }), { count: 0 });
  const fill = defineCommand('jars.fill', z.object({}));
  const filled = defineSignal<null>('jars.filled');
  const seen: number[] = [];
  const look = (game) => void seen.push(game.read(slice).count);
  const fillTwice = (game, between) => {
    const jars = game.edit(slice);
    for (let turn = 0; turn < 2; turn++) {
      jars.count++;
      look(game);
      between();
    }
  };
  const feature = {
    slices: [slice],
    handlers: [handle(fill, { check: () => ({}), apply: (game) => fillTwice(game, () => game.emit(filled, null)) })],
    listeners: [on(filled, look), on(filled, (game) => fillTwice(game, () => {})), on(filled, look)],
  };
  const setting = { rules: rulesOf([feature]), developer: false };
  execute(setting, firstState(setting, 1), fill({}), 'player');
  expect(seen).toEqual([1, 1, 2, 3, 3, 4, 4, 5, 6, 6]);
});

test('an unknown command or a malformed input is refused', () => {
  const game = createGame(1);
  expect(reasonFor(game.run({ id: 'constructor', input: {} }, 'player'))).toBe('refusal.unknownCommand');
  expect(reasonFor(game.run({ id: step.id, input: { x: 1.5, y: 'north' } }, 'player'))).toBe('refusal.badInput');
});

test('the window cannot run the clock, and only a developer game can skip days', () => {
  expect(reasonFor(createGame(1).run(tick({}), 'player'))).toBe('refusal.notYours');
  expect(reasonFor(createGame(1).run(skipDays({ days: 1 }), 'developer'))).toBe('refusal.notYours');
  const game = createGame(1, { developer: true });
  game.run(skipDays({ days: 3 }), 'developer');
  expect(game.header().day).toBe(3);
});

test('a view is computed again only when a slice that it read has changed', () => {
  const game = createGame(1);
  const [bag, status] = [game.view(inventoryView.id), game.view(statusView.id)];
  game.run(tick({}), 'host');
  expect(game.view(inventoryView.id)).toBe(bag);
  expect(game.view(statusView.id)).not.toBe(status);
});

test('signals between features never reach the window', () => {
  expect(createGame(1).run(tick({}), 'host')).toEqual({ ok: true, events: [] });
});
