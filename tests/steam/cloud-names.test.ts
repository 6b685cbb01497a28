import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { slotFile } from '#electron/storage/data-folder.ts';
import { writeSlot } from '#electron/storage/slots.ts';
import { machine, saveOf, storyOf, type Machine } from './machines.ts';

// As on Windows and macOS, a file that is renamed into place replaces one whose name differs only in case or encoding.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const path = await import('node:path');
  const { compare } = new Intl.Collator('en', { sensitivity: 'accent' });
  return {
    ...fs,
    renameSync(from: string, to: string) {
      const held = fs.readdirSync(path.dirname(to)).find((name) => compare(name, path.basename(to)) === 0);
      if (held && path.join(path.dirname(to), held) !== from) fs.rmSync(path.join(path.dirname(to), held));
      fs.renameSync(from, to);
    },
  };
});

const mirrored = (computer: Machine) => [...computer.files().values()].map(storyOf).toSorted();

function expectBothKept(computer: Machine, stories: string[]) {
  computer.launch();
  computer.launch();
  expect([computer.stories(), mirrored(computer), computer.logged]).toEqual([stories, stories, []]);
}

test.each([
  ['Farm', 'farm'],
  ['Peña', 'Peña'.normalize('NFD')],
])('a slot named %s is not written over by a cloud file named %s', (ours, theirs) => {
  const home = machine();
  writeSlot(home.dataDir, ours, saveOf('h'));
  writeFileSync(home.fileOf(theirs), saveOf('d'));
  expectBothKept(home, ['d', 'h']);
  expect(home.story(ours)).toBe('h');
});

test('a first save does not write over a cloud file of its name in another case', () => {
  const home = machine();
  writeFileSync(home.fileOf('farm'), saveOf('d'));
  home.play('Farm', 'h');
  expectBothKept(home, ['d', 'h']);
});

test.each(['at the title', 'in play'])('Steam puts another game, in another case, in place of ours %s', (when) => {
  const home = machine();
  home.play('Farm', 'h');
  rmSync(home.fileOf('Farm'));
  writeFileSync(home.fileOf('farm'), saveOf('d'));
  if (when === 'at the title') home.launch();
  home.play('Farm', 'x');
  expectBothKept(home, ['d', 'hx']);
});

test('a slot whose name the player has put in capitals keeps the play that the cloud lacks', () => {
  const home = machine();
  home.play('farm', 'a');
  writeSlot(home.dataDir, 'farm', saveOf('ab'));
  renameSync(slotFile(home.dataDir, 'farm'), slotFile(home.dataDir, 'FARM'));
  expectBothKept(home, ['a', 'ab']);
});

test('two slots that only Linux can tell apart are mirrored under names that any computer can', () => {
  const deck = machine();
  deck.play('Farm', 'a');
  writeFileSync(slotFile(deck.dataDir, 'farm'), saveOf('b'));
  expectBothKept(deck, ['a', 'b']);
});
