import { expect, test } from 'vitest';
import { nextBest, refusedFor } from '#renderer/screens/title/refused.ts';
import { ELI } from '#shared/domain/keeper.ts';
import { message } from '#shared/protocol/message.ts';
import type { SlotSummary } from '#shared/protocol/saves.ts';

const ALTERED = message('saves.altered');

const slot = (id: string, day = 0): SlotSummary => ({
  id,
  savedAt: 0,
  problem: null,
  header: { player: id, looks: ELI.looks, day, minute: 360, cents: 0, level: 1, hives: 1 },
  postcard: null,
});

test('a slot that fails its checksum is labelled by its newest backup, and claims none that it lacks', () => {
  const listed = slot('wren', 9);
  expect({ ...listed, ...refusedFor(ALTERED, [slot('wren', 8), slot('wren', 7)]) }.header?.day).toBe(8);
  expect({ ...listed, ...refusedFor(ALTERED, []) }).toMatchObject({ problem: ALTERED, header: null });
});

test('the game offered in place of a refused one is the latest other that is not refused', () => {
  const slots = [slot('unopened'), { ...slot('altered'), problem: ALTERED }, slot('wren'), slot('theo')];
  expect(nextBest(slots, 'unopened')?.id).toBe('wren');
  expect(nextBest(slots.slice(0, 2), 'unopened')).toBeUndefined();
});
