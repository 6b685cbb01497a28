import { globSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { restoreGame } from '#simulation/index.ts';
import { FEATURES } from '#simulation/game.ts';
import { rulesOf } from '#simulation/kernel/rules.ts';
import { Player } from '../support/player.ts';
import {
  allOffers,
  allViews,
  COMMAND_CONTRACTS,
  findAll,
  startOf,
  VIEW_IDS,
  wander,
  wanderings,
} from '../support/wandering.ts';

const holds = (check: (wandering: { start: number; dice: number[] }) => void, numRuns = 12) =>
  fc.assert(fc.property(wanderings, check), { seed: 2024, numRuns, endOnFailure: true });

test('every command has a handler, and every view a feature that shows it', () => {
  const { handlers, views } = rulesOf(FEATURES);
  expect([...handlers.keys()].toSorted()).toEqual(COMMAND_CONTRACTS.map(({ id }): string => id).toSorted());
  expect([...views.keys()].toSorted()).toEqual(VIEW_IDS.toSorted());
});

test('an enabled offer succeeds, and costs what it said', async () => {
  const tried = new Set();
  await holds(({ start, dice }) => {
    const player = startOf(start);
    for (const die of dice) {
      const offers = allOffers(player.game).filter(
        ({ refusals, command }) => refusals.length === 0 && command.id !== 'rest.begin',
      );
      const offer = offers[die % offers.length];
      if (offer && die % 2) {
        const before = player.status;
        player.do(offer);
        tried.add(offer.command.id);
        expect(player.status.minute - before.minute).toBe(offer.cost.minutes ?? 0);
        if (offer.cost.cents) expect(before.cents - player.status.cents).toBe(offer.cost.cents);
        if (offer.cost.energy) expect(before.energy - player.status.energy).toBe(offer.cost.energy);
      } else {
        wander(player, die);
      }
    }
  }, 40);
  expect(tried.size).toBeGreaterThanOrEqual(20);
});

test('a refused offer gives the reasons that it showed, and changes nothing', async () => {
  let refused = 0;
  await holds(({ start, dice }) => {
    const player = startOf(start);
    for (const die of dice) {
      const before = wander(player, die).game.snapshot();
      for (const { command, refusals } of allOffers(player.game).filter((offer) => offer.refusals.length > 0)) {
        expect(player.game.run(command, 'player')).toEqual({ ok: false, refusals });
        refused++;
      }
      const after = player.game.snapshot();
      expect(JSON.stringify(after.slices)).toBe(JSON.stringify(before.slices));
      expect(Object.keys(before.blobs).filter((id) => after.blobs[id] !== before.blobs[id])).toEqual([]);
    }
  });
  expect(refused).toBeGreaterThan(100);
});

test('any command, given at any moment, either succeeds and leaves a game that loads, or is refused with a reason', async () => {
  await holds(({ start, dice }) => {
    const player = startOf(start);
    for (const die of dice) {
      wander(player, die);
      const contract = COMMAND_CONTRACTS[die % COMMAND_CONTRACTS.length];
      const small = die % 12;
      const guesses = {
        hive: `h${die % 4}`,
        slot: small,
        box: small % 5,
        frame: small,
        stand: small,
        from: small,
        to: die % 7,
        x: small,
        y: small,
      };
      const input = {
        ...guesses,
        all: small > 5,
        fixture: 'porch-package',
        person: 'bob',
        item: 'nuc',
        with: 'oxalic',
        until: 'tomorrow',
      };
      const outcome = player.game.run({ id: contract.id, input }, 'player');
      expect(outcome.ok || outcome.refusals.length > 0).toBe(true);
      for (let night; (night = player.game.pending());) player.do(night, 'host');
    }
    expect(restoreGame(player.game.snapshot()).stateHash()).toBe(player.game.stateHash());
  });
});

test('the same commands give the same state, with or without saves in between', async () => {
  await holds(({ start, dice }) => {
    const straight = startOf(start);
    let interrupted = startOf(start);
    for (const [turn, die] of dice.entries()) {
      wander(straight, die);
      wander(interrupted, die);
      if (turn % 10 !== 3) continue;
      const { slices, ...rest } = interrupted.game.snapshot();
      interrupted = new Player(restoreGame({ ...structuredClone(rest), slices: JSON.parse(JSON.stringify(slices)) }));
    }
    expect(interrupted.game.stateHash()).toBe(straight.game.stateHash());
  });
});

test('one seed gives one game, and another seed another', () => {
  const hashAfterAWeek = (seed: number) => new Player(seed).restTo(7).game.stateHash();
  expect(hashAfterAWeek(1)).toBe(hashAfterAWeek(1));
  expect(hashAfterAWeek(1)).not.toBe(hashAfterAWeek(2));
});

test('every message in a view or an event has its text', async () => {
  const known = Object.assign(
    {},
    ...globSync('assets/locales/en/*.json').map((file) => JSON.parse(readFileSync(file, 'utf8'))),
  );
  const keys = new Set<string>();
  const collect = (from: unknown) =>
    findAll(from, (found) => typeof found.key === 'string').forEach(({ key }) => keys.add(key));
  await holds(({ start, dice }) => {
    const player = startOf(start);
    for (const die of dice) collect(allViews(wander(player, die).game));
    collect(player.events);
  }, 20);
  expect(keys.size).toBeGreaterThan(150);
  expect([...keys].filter((key) => !(key in known))).toEqual([]);
});
