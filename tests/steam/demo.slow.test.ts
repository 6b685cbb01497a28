import { expect, test, vi } from 'vitest';
import { listSlots, readSlot, writeSlot } from '#electron/storage/slots.ts';
import { loadGame } from '#electron/worker/played-game.ts';
import { leave } from '#shared/contracts/activity.ts';
import { openBed, rest } from '#shared/contracts/rest.ts';
import { dateOf, LAST_MINUTE } from '#shared/domain/calendar.ts';
import { DEMO_ENDS_ON } from '#shared/domain/edition.ts';
import { restoreGame } from '#simulation/index.ts';
import { Player } from '../support/player.ts';
import { atTheTitle, bytesOf } from './sitting.ts';

/** With this seed no news gets the keeper up on summer's first morning, so a long rest would run past it. */
const lateSpring = new Player(2)
  .restTo(DEMO_ENDS_ON - 2)
  .walkTo('bed')
  .game.snapshot();
const onDay = (day: number) => new Player(restoreGame(lateSpring)).restTo(day).walkTo('bed');

async function demoOf(player: Player) {
  const demo = atTheTitle({ demo: true });
  await demo.get({ do: 'importSave', bytes: bytesOf(player) });
  return demo;
}

async function expectTheEnd(demo: ReturnType<typeof atTheTitle>) {
  await demo.until(() => listSlots(demo.dataDir)[0]!.header!.day >= DEMO_ENDS_ON);
  expect([demo.views.status.day, demo.views.activity]).toEqual([DEMO_ENDS_ON, 'summary']);
  expect(await demo.get({ do: 'command', command: leave({}) })).toEqual({
    ok: false,
    refusals: [{ key: 'demo.over' }],
  });
  expect(demo.faults).toEqual([]);
}

test('the demo ends when spring does', () => {
  expect([DEMO_ENDS_ON - 1, DEMO_ENDS_ON].map((day) => dateOf(day).season)).toEqual(['spring', 'summer']);
});

test('the last day is played whole, and the full game finds the save and carries on from that very morning', async () => {
  const demo = await demoOf(onDay(DEMO_ENDS_ON - 2));
  expect(demo.session!.demo).toBe(true);
  await demo.give(rest({ until: 'tomorrow' }));
  await demo.until(() => demo.views.activity === 'summary');
  await demo.give(leave({}));
  expect(demo.views.status.day).toBe(DEMO_ENDS_ON - 1);
  await demo.give(rest({ until: 'tomorrow' }));
  await expectTheEnd(demo);
  await demo.get({ do: 'toTitle', discard: false });

  const [{ id: slot }] = await demo.get({ do: 'listSaves' });
  const left = readSlot(demo.dataDir, slot);
  await demo.get({ do: 'continueSlot', slot });
  await expectTheEnd(demo);
  await demo.get({ do: 'quit', discard: false });
  expect(Buffer.compare(readSlot(demo.dataDir, slot), left)).toBe(0);

  const neverADemo = onDay(DEMO_ENDS_ON - 2)
    .do(rest({ until: 'tomorrow' }))
    .leave()
    .do(rest({ until: 'tomorrow' }));
  expect(loadGame(left).game.stateHash()).toBe(neverADemo.game.stateHash());

  const full = atTheTitle({ dataDir: demo.dataDir });
  expect(await full.get({ do: 'listSaves' })).toMatchObject([{ id: slot }]);
  await full.get({ do: 'continueSlot', slot });
  await full.give(leave({}));
  expect([full.session!.demo, full.views.status.day, full.views.status.minute]).toEqual([undefined, DEMO_ENDS_ON, 360]);
  await full.give(rest({ until: 'tomorrow' }));
  await full.until(() => listSlots(full.dataDir)[0]!.header!.day === DEMO_ENDS_ON + 1);
});

test('a long rest is cut short on that morning', async () => {
  const long = rest({ until: 'date', day: DEMO_ENDS_ON + 3 });
  const player = onDay(DEMO_ENDS_ON - 1).do(openBed({}));
  const demo = await demoOf(player);
  expect(player.do(long).status.day).toBeGreaterThan(DEMO_ENDS_ON);
  await demo.give(long);
  await expectTheEnd(demo);
});

test('so is a rest that the full game saved in the middle of', async () => {
  const player = onDay(DEMO_ENDS_ON - 1).do(openBed({}));
  expect(player.game.run(rest({ until: 'date', day: DEMO_ENDS_ON + 3 }), 'player').ok).toBe(true);
  await expectTheEnd(await demoOf(player));
});

test('staying up until the keeper drops ends it too', async () => {
  const player = onDay(DEMO_ENDS_ON - 1);
  const demo = await demoOf(player.wait(LAST_MINUTE - 1 - player.status.minute));
  demo.show({ held: false });
  vi.advanceTimersByTime(1000);
  await expectTheEnd(demo);
});

test.each([DEMO_ENDS_ON, DEMO_ENDS_ON + 1])(
  'a game that is up and about on day %i is refused, and untouched',
  async (day) => {
    const bytes = bytesOf(onDay(day));
    const demo = atTheTitle({ demo: true });
    const refused = { ok: false, reason: { key: 'saves.pastTheDemo' } };
    expect(await demo.ask({ do: 'importSave', bytes })).toEqual(refused);
    expect(listSlots(demo.dataDir)).toEqual([]);
    writeSlot(demo.dataDir, 'later', bytes);
    expect(await demo.ask({ do: 'continueSlot', slot: 'later' })).toEqual(refused);
    expect([demo.session!.phase, Buffer.compare(readSlot(demo.dataDir, 'later'), bytes)]).toEqual(['title', 0]);
  },
);
