import { expect, test } from 'vitest';
import { harvestView } from '#shared/contracts/harvest.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { atTheTable, withHoneyInTheTank } from '../support/closeup-saves.ts';
import { edited } from '../support/situations.ts';

const tired = (left: number) => edited(atTheTable(), ({ energy }) => (energy.left = left));

test('a batch that is too much for one day is done as far as energy goes', () => {
  const player = tired(5);
  const { batch } = player.see(harvestView);
  expect(batch).toMatchObject({ label: { key: 'offer.batch.some', values: { count: 2, of: 3 } }, cost: { energy: 4 } });
  expect(player.do(batch).see(harvestView).capped).toHaveLength(1);
  expect(player.count('honey-jar')).toBeGreaterThan(4);
  expect(player.see(harvestView).batch.refusals).toHaveLength(1);
});

test('so is uncapping', () => {
  const player = tired(2);
  expect(player.do(player.see(harvestView).uncapAll).see(harvestView).uncapped).toHaveLength(2);
});

test('with no jars left, one press empties the tank into buckets, after a warning and with one notice', () => {
  const player = edited(withHoneyInTheTank(), ({ harvest, inventory }) => {
    harvest.tank.grams = Math.round(150 * GRAMS_A_POUND);
    inventory.slots = inventory.slots.map((stack) => (stack?.item === 'empty-jar' ? null : stack));
  });
  expect(player.see(harvestView).bucket.warnings).toMatchObject([{ key: 'warning.bucketAll' }]);
  expect(player.do(player.see(harvestView).bucket).see(harvestView).tank).toBeNull();
  expect(player.count('honey-bucket')).toBe(3);
  const told = player.events.map(({ detail }: any) => detail?.text).filter((text) => text?.key.includes('filled'));
  expect(told).toMatchObject([{ values: { count: 3, grams: Math.round(150 * GRAMS_A_POUND) } }]);
});
