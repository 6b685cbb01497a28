import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listDeleted, restoreDeleted } from '#electron/storage/shelf.ts';
import { readSlot } from '#electron/storage/slots.ts';
import { autoCloud, machine, saveOf, storyOf, type Machine } from './machines.ts';

/** Two computers that both hold slot `farm`, whose story is "a". */
function pair() {
  const [home, deck, steam] = [machine(), machine(), autoCloud()];
  const visit = (...computers: Machine[]) => {
    for (const computer of computers) {
      steam(computer);
      computer.launch();
      steam(computer);
    }
  };
  home.play('farm', 'a');
  visit(home, deck);
  return { home, deck, steam, visit };
}

const mirrored = (computer: Machine) => [...computer.files().values()].map(storyOf).toSorted();

test('a save is mirrored as it is, alone, and arrives on the other computer without fuss', () => {
  const { home, deck } = pair();
  expect(readdirSync(home.folder)).toEqual(['farm.smokehoney']);
  expect(readSlot(deck.dataDir, 'farm')).toEqual(readSlot(home.dataDir, 'farm'));
  expect(deck.cloud.news()).toEqual([]);
});

test('changed only there: ours is updated, and the old one can be had back', () => {
  const { home, deck, visit } = pair();
  deck.play('farm', 'b');
  visit(deck, home);
  expect([home.stories(), home.cloud.news()]).toEqual([['ab'], []]);
  restoreDeleted(home.dataDir, listDeleted(home.dataDir)[0]!.id);
  visit(home);
  expect(home.stories()).toEqual(['a', 'ab']);
});

test('changed on both: theirs is kept beside ours and marked, the player is told once, and it settles', () => {
  const { home, deck, steam, visit } = pair();
  deck.play('farm', 'd');
  home.play('farm', 'h');
  steam(deck);
  steam(home, 'remote');
  home.launch();
  const theirs = home.slots().find(({ fromCloud }) => fromCloud)!.id;
  expect([home.story('farm'), home.story(theirs)]).toEqual(['ah', 'ad']);
  home.launch();
  expect(home.cloud.news()).toEqual([{ kind: 'forked', ours: 'farm', theirs }]);
  home.cloud.dropNews();
  visit(home, deck, home, deck);
  for (const each of [home.stories(), deck.stories(), mirrored(home)]) expect(each).toEqual(['ad', 'ah']);
  expect([deck.story('farm'), home.cloud.news()]).toEqual(['ad', []]);

  home.play(theirs, 'x');
  expect(home.slots().filter(({ fromCloud }) => fromCloud)).toEqual([]);
  visit(home, deck);
  expect(deck.story('farm')).toBe('adx');
});

test('a cloud file that changes during play is not written over by the next save', () => {
  const { home } = pair();
  writeFileSync(home.fileOf('farm'), saveOf('ad'));
  home.play('farm', 'h');
  expect([home.story('farm'), home.stories(), mirrored(home)]).toEqual(['ah', ['ad', 'ah'], ['ad', 'ah']]);
});

test('an older copy in the cloud does not set ours back', () => {
  const { home } = pair();
  home.play('farm', 'b');
  writeFileSync(home.fileOf('farm'), saveOf('a'));
  home.launch();
  expect([home.stories(), mirrored(home)]).toEqual([['ab'], ['ab']]);
});

test('deleted here does not come back, and deleted there loses nothing here', () => {
  const { home, deck, visit } = pair();
  home.remove('farm');
  visit(home, deck, home, deck);
  expect([home.stories(), deck.stories()]).toEqual([[], ['a']]);
  writeFileSync(home.fileOf('farm'), saveOf('a'));
  visit(home);
  expect(home.stories()).toEqual([]);
});

test('a game deleted here and played on there is new progress, and arrives', () => {
  const { home, deck, visit } = pair();
  home.remove('farm');
  visit(home, deck);
  deck.play('farm', 'b');
  visit(deck, home);
  expect(home.stories()).toEqual(['ab']);
});

test('slots that go missing are fetched again, and a lost ledger makes no doubles', () => {
  const { home } = pair();
  rmSync(join(home.dataDir, 'saves'), { recursive: true });
  home.launch();
  writeFileSync(join(home.dataDir, 'cloud.json'), '{"links":[{"name":"../../x"');
  home.launch();
  expect([home.stories(), mirrored(home)]).toEqual([['a'], ['a']]);
});

test.each([
  ['empty', new Uint8Array()],
  ['cut short', saveOf('ab').subarray(0, 5000)],
  ['foreign', Buffer.from('not a save at all')],
])('a cloud file that is %s harms nothing, is told of once, and is never written over', (_, bytes) => {
  const { home } = pair();
  writeFileSync(home.fileOf('farm'), bytes);
  home.launch();
  home.play('farm', 'h');
  home.launch();
  const [ours] = readdirSync(home.folder).filter((name) => name !== 'farm.smokehoney');
  expect([home.stories(), storyOf(home.files().get(ours!)!)]).toEqual([['ah'], 'ah']);
  home.remove('farm');
  home.launch();
  expect(readFileSync(home.fileOf('farm')).equals(bytes)).toBe(true);
  expect(home.cloud.news()).toMatchObject([{ kind: 'unreadable', file: 'farm' }]);
});

test('a damaged slot is neither mirrored nor written over, and its cloud copy is put beside it', () => {
  const { home } = pair();
  writeFileSync(join(home.dataDir, 'saves/farm.smokehoney'), 'scrambled');
  home.launch();
  home.launch();
  expect([home.stories(), mirrored(home), String(readSlot(home.dataDir, 'farm'))]).toEqual([['a'], ['a'], 'scrambled']);
  expect(home.cloud.news()).toMatchObject([{ kind: 'rescued', ours: 'farm' }]);
});

test('a mirror that fails is logged, leaves the folder as it was, and is made at the next start', () => {
  const { home } = pair();
  mkdirSync(join(home.dataDir, 'cloud.next.part'));
  home.play('farm', 'b');
  expect([home.logged.length, mirrored(home)]).toEqual([1, ['a']]);
  rmdirSync(join(home.dataDir, 'cloud.next.part'));
  home.launch();
  expect(mirrored(home)).toEqual(['ab']);
});
