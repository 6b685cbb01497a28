import { expect, test } from 'vitest';
import { catalogueView, openCatalogue } from '#shared/contracts/catalogue.ts';
import { workTile } from '#shared/contracts/garden.ts';
import { LISTINGS } from '#simulation/content/catalogue.ts';
import { WARES } from '#simulation/content/wares.ts';
import { bedOf, faceBed, onDay } from '../support/gardening.ts';
import { Player } from '../support/player.ts';
import { edited } from '../support/situations.ts';
import { DEEPCOLD, listed, REAPING, SPRING, withRipeField } from '../support/trees.ts';

const CORNER = { x: 35, y: 2 };

/** Sows the tilled back field, and gives its area as forage in bloom and what it yields once it has seeded. */

test('a ripe bed gives 3 to 5 seeds for 5 energy, and only in Reaping', () => {
  const early = onDay(withRipeField(), REAPING - 1);
  expect(faceBed(early, CORNER).save).toBeNull();
  expect(early.game.run(workTile({ job: 'save', ...CORNER }), 'player').ok).toBe(false);
  const player = withRipeField();
  const counts = Array.from({ length: 10 }, (_, i) => {
    const [before, { save }] = [player.count('phacelia-saved'), faceBed(player, { x: CORNER.x + i, y: CORNER.y })];
    expect(save!.cost.energy).toBe(5);
    return player.do(save!).count('phacelia-saved') - before;
  });
  expect(new Set(counts)).toEqual(new Set([3, 4, 5]));
  expect(bedOf(player, CORNER)!.plant).toBeNull();
});

test('the catalogue is open only in winter, at the mailbox and at Tanner’s', () => {
  for (const day of [DEEPCOLD - 1, SPRING])
    expect(onDay(new Player(), day).walkTo('mailbox').game.run(openCatalogue({}), 'player').ok).toBe(false);
  const player = onDay(new Player(), DEEPCOLD);
  expect(player.game.run(openCatalogue({}), 'player').ok).toBe(false);
  const { listings } = player.wait(180).travelTo('feed-supply').use('seed-rack', 'openCatalogue').see(catalogueView);
  expect(listings.filter(({ page }) => page === 'seeds')).toHaveLength(8);
});

test('an order is paid for at once, can be crossed off, and is on the doorstep on the first of spring', () => {
  const player = onDay(new Player(), DEEPCOLD).use('mailbox', 'openCatalogue');
  const { cents } = player.status;
  for (const [item, which] of [
    ['borage-select', 1],
    ['borage-select', 0],
    ['cosmos-select', 0],
    ['basswood-sapling', 0],
  ] as const)
    player.do(listed(player, item).order[which]!);
  player.do(player.see(catalogueView).ordered[1]!.cancel);
  expect([cents - player.status.cents, player.see(catalogueView).totalCents]).toEqual([69_50, 69_50]);

  const eve = onDay(player.leave(), SPRING - 1);
  expect(() => eve.thing('seed-parcel')).toThrow('There is no seed-parcel');
  expect(JSON.stringify(eve.rest('tomorrow'))).toContain('news.catalogue.parcel');
  const full = edited(eve, ({ inventory }) => {
    inventory.slots = inventory.slots.map((stack: object | null) => stack ?? { item: 'log', count: 1 }).with(8, null);
  }).use('seed-parcel', 'openSeedParcel');
  expect(full.offer('seed-parcel', 'openSeedParcel').refusals[0]!.key).toBe('refusal.bagFull');
  eve.use('seed-parcel', 'openSeedParcel');
  expect(['borage-select', 'cosmos-select', 'basswood-sapling'].map((item) => eve.count(item))).toEqual([90, 0, 1]);
});

test('the rack has clover and three prairie flowers in spring, and only the catalogue sells hyssop and cosmos', () => {
  const rack = new Map(WARES.filter(({ shelf }) => shelf === 'seeds').map(({ item, stockedIn }) => [item, stockedIn]));
  expect(rack.size).toBe(28);
  for (const crop of ['crimsonClover', 'sunflower', 'coneflower', 'bergamot'] as const) {
    expect(rack.get(`${crop}-seeds`)).toContain('greening');
    expect(rack.get(`${crop}-seeds`)).not.toContain('deepcold');
  }
  const unracked = LISTINGS.flatMap((one) =>
    one.page === 'seeds' && !rack.has(`${one.crop}-seeds`) ? [one.crop] : [],
  );
  expect(unracked).toEqual(['aniseHyssop', 'cosmos']);
});
