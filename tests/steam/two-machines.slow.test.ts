import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoCloud, machine, storyOf } from './machines.ts';

const step = fc.record({
  on: fc.constantFrom(0, 1),
  act: fc.constantFrom(
    'play',
    'play',
    'play',
    'play',
    'launch',
    'launch',
    'sync',
    'sync',
    'sync',
    'new',
    'delete',
    'forget',
  ),
  pick: fc.nat(5),
  keep: fc.constantFrom('local', 'remote'),
});

const holds = (stories: string[], story: string) => stories.some((other) => other.startsWith(story));

test('whatever two computers do, and whichever file Steam drops, no progress is lost', async () => {
  let forks = 0;
  await fc.assert(
    fc.property(fc.array(step, { minLength: 15, maxLength: 30 }), (steps) => {
      const [computers, steam] = [[machine(), machine()], autoCloud()];
      const visitAll = () => {
        for (const computer of computers) {
          steam(computer);
          computer.launch();
          steam(computer);
        }
      };
      computers[0]!.play('farm', '!');
      visitAll();
      let deleted = false;
      for (const [i, { on, act, pick, keep }] of steps.entries()) {
        const computer = computers[on]!;
        const slots = computer.slots().map(({ id }) => ({ id, story: computer.story(id) }));
        slots.sort((a, b) => (a.story < b.story ? -1 : 1));
        const slot = slots[pick % slots.length]?.id;
        const deed = String.fromCharCode(65 + i);
        if (act === 'new' || !slot) computer.play(`farm-${i}`, deed);
        else if (act === 'play') computer.play(slot, deed);
        else if (act === 'delete') computer.remove(slot);
        else if (act === 'forget') rmSync(join(computer.dataDir, 'cloud.json'), { force: true });
        else if (act === 'sync') steam(computer, keep);
        else computer.launch();
        deleted ||= act === 'delete';
        const now = computer.stories();
        const owed = slots.filter(({ id }) => act !== 'delete' || id !== slot);
        expect(owed.filter(({ story }) => !holds(now, story))).toEqual([]);
        for (const [name, bytes] of computer.files())
          expect([name, storyOf(bytes)]).toEqual([expect.stringMatching(/\.smokehoney$/), expect.stringMatching(/./)]);
      }

      const played = computers.map((computer) => computer.stories());
      for (let round = 0; round < 3; round++) visitAll();
      const settled = computers.map((computer) => computer.stories());
      for (const [i, stories] of settled.entries()) {
        // A deletion may rightly keep a game from the other computer.
        const owed = deleted ? played[i]! : played.flat();
        expect(owed.filter((story) => !holds(stories, story))).toEqual([]);
      }
      visitAll();
      expect(computers.map((computer) => computer.stories())).toEqual(settled);
      expect(computers.flatMap(({ logged }) => logged)).toEqual([]);
      if (computers.some(({ cloud }) => cloud.news().some(({ kind }) => kind === 'forked'))) forks++;
    }),
    { seed: 1, numRuns: 12 },
  );
  expect(forks).toBeGreaterThan(3);
});
