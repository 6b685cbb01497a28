import { expect, test } from 'vitest';
import { advance, newBench } from '#renderer/screens/harvest/bench.ts';
import { isBucket, stepsBetween, tableOf } from '#renderer/screens/harvest/table.ts';
import { harvestView } from '#shared/contracts/harvest.ts';
import { atTheTable, withHoneyInTheTank } from '../support/closeup-saves.ts';
import type { Player } from '../support/player.ts';

function stepsOf(player: Player, offer: 'uncapOne' | 'uncapAll' | 'spinOne' | 'jarOne' | 'bucket' | 'batch') {
  const before = player.see(harvestView);
  return stepsBetween(tableOf(before), tableOf(player.do(before[offer]).see(harvestView)));
}

test('each act is shown at its own station and no other', () => {
  const player = atTheTable();
  const acts = ['uncapOne', 'uncapAll', 'spinOne', 'jarOne', 'bucket'] as const;
  const shown = acts.map((act) => stepsOf(player, act).map((step) => (isBucket(step) ? 'bucket' : step.station)));
  expect(shown).toEqual([['uncap'], ['uncap'], ['spin'], ['bottle'], ['bucket']]);
});

test('a batch is shown at all three stations, each taking up where the last left off', () => {
  const [cut, spun, poured] = stepsOf(atTheTable(), 'batch');
  expect([cut?.station, spun?.station, poured?.station]).toEqual(['uncap', 'spin', 'bottle']);
  expect([spun?.from, poured?.from]).toEqual([cut?.to, spun?.to]);
  expect(poured?.from.tankGrams).toBeGreaterThan(poured!.to.tankGrams);
});

test('a jar stops filling when the gate is let go, and keeps what it has', () => {
  const bench = newBench(withHoneyInTheTank().see(harvestView));
  advance(bench, 0.25, 1);
  const { bottle } = bench.progress;
  advance(bench, 0.25, 0);
  expect(bottle).toBeGreaterThan(0);
  expect(bench).toMatchObject({ gate: 0, progress: { bottle } });
});
