import { describe, expect, test } from 'vitest';
import { checksView, type YardJob } from '#shared/contracts/checks.ts';
import { hiveStackView, turnToHive } from '#shared/contracts/hives.ts';
import { noticed } from '#shared/contracts/notices.ts';
import { treatmentView } from '#shared/contracts/treatment.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { cappedSuperFrame } from '#simulation/biology/index.ts';
import { stream } from '#simulation/kernel/index.ts';
import { onTheRound } from '../support/care-saves.ts';
import { carrying } from '../support/closeup-saves.ts';
import { Player } from '../support/player.ts';
import { edited, withYardSetUp } from '../support/situations.ts';
import { withTwoYards } from '../support/yard-saves.ts';

const jobOf = (player: Player, job: YardJob) => player.see(checksView).jobs.find((one) => one.job === job);
const work = (player: Player, job: YardJob) => player.do(jobOf(player, job)!.offer);
const hivesOf = (player: Player) => player.see(checksView).hives;
const stacks = (player: Player) => hivesOf(player).map(({ parts }) => parts.map(({ part }) => part.kind).join(' '));

test('one job fits every hive, at the sum of the costs and with one notice', () => {
  const player = onTheRound(carrying(withYardSetUp(), { feeder: 3 }));
  expect(jobOf(player, 'fitFeeders')!.offer.cost).toEqual({ energy: 2, minutes: 4 });
  player.events = [];
  work(player, 'fitFeeders');
  expect(hivesOf(player).map(({ dress }) => dress.fitted)).toEqual([['feeder'], ['feeder']]);
  expect(player.count('feeder')).toBe(1);
  const told = player.events.filter(({ id }) => id === noticed.id).map(({ detail }: any) => detail.text.key);
  expect(told).toContain('yardWork.done');
  expect(told).not.toContain('hive.fitted.feeder');
  expect(jobOf(player, 'fitFeeders')).toBeUndefined();
  expect(work(player, 'takeFeeders').count('feeder')).toBe(3);
});

test('a job goes as far as the stock does, and says what is lacking', () => {
  const player = onTheRound(carrying(withYardSetUp(), { 'winter-wrap': 1 }));
  const { wanting, doing, offer } = jobOf(player, 'fitWraps')!;
  expect([wanting, doing]).toEqual([2, 1]);
  expect(offer.warnings).toMatchObject([{ values: { others: 0, line: { key: 'warning.wrapTooSoon' } } }]);
  expect(jobOf(work(player, 'fitWraps'), 'fitWraps')!.offer.refusals[0]!.key).toBe('refusal.needsItem');
});

test('jobs with a warning come after the safe ones, and refused jobs last', () => {
  const { jobs } = onTheRound(carrying(withYardSetUp(), { feeder: 2, 'winter-wrap': 2 })).see(checksView);
  const order = jobs.map(({ job }) => job).filter((job) => ['patties', 'fitWraps', 'fitFeeders'].includes(job));
  expect(order).toEqual(['fitFeeders', 'fitWraps', 'patties']);
});

test('every super comes off, and a hive gets one back only while it lacks room', () => {
  const player = onTheRound(withYardSetUp());
  expect(jobOf(player, 'takeCapped')).toBeUndefined();
  expect(stacks(work(player, 'takeSupers'))).toEqual(['deep deep excluder', 'deep deep']);
  expect(player.count('drawn-super')).toBe(2);
  expect(stacks(work(player, 'addSupers'))).toEqual(['deep deep excluder super', 'deep deep']);
  expect(jobOf(player, 'addSupers')).toMatchObject({ wanting: 1, doing: 0 });
});

describe('a colony too small for a super is passed over, with the reason', () => {
  const bare = work(onTheRound(withYardSetUp()), 'takeSupers');
  /** The second hive has a deep of foundation, so the job is refused for the first hive's reason or done there. */
  const supering = (edit: (first: any, slices: any) => void) =>
    jobOf(
      edited(bare, (slices) => edit(slices.hives.all[0], slices)),
      'addSupers',
    )!;
  const counted = (seams: number) =>
    supering(({ id }, { checks }) => {
      checks.found[id] = { day: 0, findings: { quick: { seams, topBox: 'bare', temper: 'calm', light: false } } };
    });

  test('with a deep of foundation', () => {
    expect(jobOf(bare, 'addSupers')!.offer.warnings).toMatchObject([
      { values: { hive: { values: { number: 2 } }, line: { values: { reason: { key: 'yardWork.undrawn' } } } } },
    ]);
  });

  test('in one deep', () => {
    const { offer } = supering((first, { frames }) => {
      for (const id of first.boxes.pop().frames) delete frames.byId[id];
      first.excluderOn = null;
    });
    expect(offer.refusals).toEqual([{ key: 'yardWork.oneDeep' }]);
  });

  test('by the seams that the keeper counted', () => {
    expect(counted(5).offer.refusals).toEqual([{ key: 'yardWork.fewBees', values: { seams: 5 } }]);
    expect(counted(6).doing).toBe(1);
  });
});

test('a hive that cannot be worked is passed over by name', () => {
  const player = onTheRound(withYardSetUp());
  const { doing, offer } = jobOf(player, 'rotate')!;
  expect(doing).toBe(1);
  expect(offer.warnings).toMatchObject([
    { values: { hive: { values: { number: 2 } }, line: { values: { reason: { key: 'refusal.settling' } } } } },
  ]);
});

test('nothing is taken off that there is no room for', () => {
  const full = edited(withYardSetUp(), ({ inventory }) => {
    for (const slots of [inventory.slots, inventory.chest])
      for (const slot of slots.keys()) slots[slot] ??= { item: 'hoe', count: 1 };
  });
  expect(jobOf(onTheRound(full), 'takeSupers')!.offer.refusals).toEqual([{ key: 'refusal.bagFull' }]);
});

test('all hives are marked for feed at once, and unmarked again', () => {
  const player = work(onTheRound(carrying(withYardSetUp(), { feeder: 2 })), 'fitFeeders');
  const marks = () => hivesOf(player.do(player.see(checksView).markAll)).map(({ wanted }) => wanted);
  expect([marks(), marks()]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('the round leads to any hive’s boxes, and those to the rest of that yard only', () => {
  const player = onTheRound(withTwoYards());
  const { id, row } = player.do(hivesOf(player)[1]!.manage).see(hiveStackView);
  expect([id, row.length]).toEqual(['h2', 5]);
  expect(player.do(row[4]!.turn).see(hiveStackView).id).toBe('h5');
  expect(player.game.run(turnToHive({ hive: 'h6' }), 'player').ok).toBe(false);
});

test('a light hive says how many bags it needs, and counts those already in the feeder', () => {
  const fall = edited(carrying(new Player(), { feeder: 1, sugar: 1 }), ({ clock }) => (clock.day = 112));
  const bagsFor = (player: Player) =>
    player
      .use('h1', 'openStack')
      .see(hiveStackView)
      .about.find(({ key }) => key.startsWith('outside.reserve'))!.values!;
  const { grams, bags } = bagsFor(fall) as { grams: number; bags: number };
  expect(bags).toBe(Math.ceil((60 - Math.round(grams / GRAMS_A_POUND)) / 10));
  expect(bagsFor(fall.leave().addToHive('h1', 'feeder', 'sugar')).bags).toBe(bags - 1);
});

test('the medicine box leads back to the boxes of a hive that the keeper is not beside', () => {
  const player = withTwoYards()
    .use('h1', 'openStack')
    .do(turnToHive({ hive: 'h5' }));
  player.do(player.see(hiveStackView).treatment).do(player.see(treatmentView).boxes);
  expect(player.see(hiveStackView).id).toBe('h5');
});

test('a light hive is named by the hint until it has feed enough, and is then called fed', () => {
  const player = edited(carrying(new Player(), { feeder: 1, sugar: 6 }), ({ clock }) => (clock.day = 140));
  const stack = () => {
    const view = player.use('h1', 'openStack').see(hiveStackView);
    player.leave();
    return view;
  };
  expect(player.status.hint).toMatchObject({ key: 'hint.feed', values: { hive: stack().name } });
  expect(stack().fedUp).toBe(false);
  player.addToHive('h1', 'feeder', 'sugar', 'sugar', 'sugar').use('h1', 'openStack');
  for (let bag = 0; bag < 3; bag++)
    player.do(player.see(hiveStackView).feeds.find(({ feed }) => feed === 'sugar')!.offer);
  player.leave();
  expect(stack()).toMatchObject({ fedUp: true, reserve: expect.stringMatching(/low|critical/) });
  expect(stack().about.map(({ key }) => key)).toContain('outside.reserve.fed');
  expect(player.status.hint?.key).not.toBe('hint.feed');
});

test('a capped super says so if the shed would make Economy honey of it', () => {
  const aboutAt = (moisturePercent: number) =>
    edited(withYardSetUp(), ({ hives, frames }) => {
      for (const id of hives.all[0].boxes.at(-1).frames)
        frames.byId[id] = cappedSuperFrame(id, 'wildflower', moisturePercent, 0, stream(1, id));
    })
      .use('h1', 'openStack')
      .see(hiveStackView)
      .parts.findLast(({ ripe }) => ripe)!
      .about.map(({ key }) => key);
  expect(aboutAt(18.4)).toContain('heft.damp');
  expect(aboutAt(18)).not.toContain('heft.damp');
});
