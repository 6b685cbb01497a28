import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Affliction,
  CONTENT,
  DAY_PLANE,
  LOAD_PLANE,
  MARK_PLANE,
  PLANES,
  WORKER,
  WORKER_BROOD,
} from '#simulation/biology/comb/cells.ts';
import { humView } from '#shared/contracts/hum.ts';
import { restoreGame } from '#simulation/index.ts';
import type { Player } from '../support/player.ts';
import { allViews, startOf, wander, wanderings } from '../support/wandering.ts';

/** Puts a mite and its virus under every third worker cap, and says how many that was. */
function infest(frame, cells: Uint8Array) {
  const size = cells.length / PLANES;
  let mites = 0;
  for (let cell = 0; cell < size; cell += 3) {
    const age = (frame.tendedOn - cells[DAY_PLANE * size + cell]) & 255;
    if ((cells[cell] & CONTENT) !== WORKER_BROOD || age < WORKER.cappedAt) continue;
    cells[LOAD_PLANE * size + cell]++;
    cells[MARK_PLANE * size + cell] ||= Affliction.wingVirus;
    mites++;
  }
  frame.mites += mites;
  return mites;
}

/** The same game as far as the player could tell, but different in everything that they could not. */
function twinOf(player: Player) {
  const save: any = structuredClone(player.game.snapshot());
  const { hives, frames, inventory, inspection, post } = save.slices;
  for (const { colony } of hives.all.filter((hive) => hive.colony)) {
    // So many would show on the bees' backs in an open hive.
    const riders = inspection.visit ? 0 : 3000;
    Object.assign(colony, { mitesRiding: colony.mitesRiding + riders, resistance: 0.9 });
    if (colony.queen && player.status.level < 5) colony.queen.grade = colony.queen.grade === 'D' ? 'S' : 'D';
  }
  const hiddenMites = Object.values<any>(frames.byId).reduce(
    (sum, frame) => sum + infest(frame, save.blobs[frame.cells.$bytes[0]]),
    0,
  );
  if (player.count('refractometer') === 0 && player.activity !== 'market') {
    for (const stack of inventory.slots) if (stack?.honey) stack.honey.blend.moisturePercent += 2.5;
  }
  for (const order of post.orders) Object.assign(order, { grade: 'F', dead: order.opened || !order.dead });
  for (const stack of inventory.slots) if (stack?.bees) stack.bees.grade = 'F';
  const { visit } = inspection;
  const seenHer = visit?.seen.some(({ frame, side }) => frame === visit.queen?.frame && side === visit.queen.side);
  if (visit && !seenHer && !visit.queen?.found) visit.queen = null;
  // The seed decides the weather to come and every roll not yet made.
  return { twin: restoreGame({ ...save, seed: save.seed + 1 }), hiddenMites };
}

/** Comparing faces byte by byte through the test library would take most of the time. */
const asText = (views: object) =>
  JSON.stringify(views, (_, value) => (value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value), 1);

test('mites, the queen’s grade and whereabouts, moisture and the future never change a view', async () => {
  const screens = new Set();
  const ears = new Set();
  await fc.assert(
    fc.property(wanderings, ({ start, dice }) => {
      const player = startOf(start);
      for (const [turn, die] of dice.slice(0, 21).entries()) {
        if (turn % 4 === 0) {
          const { twin, hiddenMites } = twinOf(player);
          expect(hiddenMites).toBeGreaterThan(0);
          expect(asText(allViews(twin))).toBe(asText(allViews(player.game)));
          screens.add(player.activity);
          const { ear, hives } = player.see(humView);
          if (hives.some(({ hum }) => hum.size > 0)) ears.add(ear);
        }
        wander(player, die);
      }
    }),
    { seed: 2024, numRuns: 24, endOnFailure: true },
  );
  // The hum tells of size, temper and a lost queen. It was compared too, from every distance.
  expect(ears).toEqual(new Set(['yard', 'beside', 'inside']));
  expect([...screens]).toEqual(
    expect.arrayContaining([null, 'inspection', 'stack', 'harvest', 'shop', 'market', 'post']),
  );
});
