import { expect, test } from 'vitest';
import { openBook } from '#shared/contracts/book.ts';
import { introduceQueen } from '#shared/contracts/hives.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { inventoryView } from '#shared/contracts/inventory.ts';
import { clipQueen, markQueen, nameQueen, pinBrood, pinchQueen, queenWorkView } from '#shared/contracts/queens.ts';
import { daughterOf } from '#simulation/biology/index.ts';
import { stream } from '#simulation/kernel/random.ts';
import { Player } from '../support/player.ts';
import { changeQueen, colonyIn, findQueen, pedigreeOf, withPens, withQueenToGive } from '../support/queens.ts';
import { alter, readFrames } from '../support/questing.ts';
import { atLevel } from '../support/situations.ts';

const work = (player: Player) => player.see(queenWorkView);
const told = (player: Player) => JSON.stringify(player.events);
const refusalOf = (player: Player, command: any) => (player.game.run(command, 'player') as any).refusals?.[0].key;
const withGrudge = (player: Player, grudge: number) =>
  alter(player, ({ hives }) => Object.assign(hives.all[0].colony.lineage.cage, { grudge }));

function hang(player: Player) {
  const slot = player.see(inventoryView).slots.findIndex((stack) => stack?.look.item === 'queen-bee');
  return player.walkTo('h1').do(introduceQueen({ hive: 'h1', slot }));
}

test('a steady hand marks and clips her, and a wild one does neither', () => {
  const player = findQueen(withPens());
  const look = () => player.see(inspectionView).lifted!.queen!.look;
  expect(work(player).held!.yearColour).toBe('white');
  player.do(markQueen({ colour: 'white', off: 60 })).do(clipQueen({ off: 31 }));
  expect(look()).toMatchObject({ mark: null, clipped: false });
  const { energy } = player.status;
  player.do(markQueen({ colour: 'white', off: 10 })).do(clipQueen({ off: 30 }));
  expect(player.status.energy).toBe(energy - 1);
  expect(look()).toMatchObject({ mark: 'white', clipped: true });
  expect(pedigreeOf(player.leave())[0]!.look).toMatchObject({ mark: 'white', clipped: true });
});

test('she must be found first, and marking takes the kit', () => {
  expect(refusalOf(withPens().use('h1', 'openHive'), pinchQueen({}))).toBe('queens.refusal.notOnThisSide');
  expect(work(findQueen(new Player())).held!.pens.every(({ mark }) => mark.refusals.length > 0)).toBe(true);
});

test('a supersedure is in the pedigree only once the unmarked daughter has been found', () => {
  const player = findQueen(withPens())
    .do(markQueen({ colour: 'white', off: 0 }))
    .leave();
  const before = pedigreeOf(player);
  changeQueen(player, daughterOf(colonyIn(player).queen, 'B', 0, stream(1)));
  expect(pedigreeOf(player)).toEqual(before);
  const [mother, daughter] = pedigreeOf(findQueen(player).leave());
  expect(told(player)).toContain('queens.unmarked');
  expect([mother!.story.at(-1)!.key, daughter!.mother, daughter!.hive]).toEqual([
    'queens.fate.superseded',
    mother!.id,
    'h1',
  ]);
  expect(daughter!.traits.map(({ note }) => note)).toEqual(Array(7).fill(null));
});

test('a queenless colony feeds a caged queen, eats her out, and has her eggs within three weeks', () => {
  const player = findQueen(withQueenToGive(withPens())).do(pinchQueen({})).leave();
  withGrudge(hang(player), 0.5).use('h1', 'openHive');
  expect(work(player).cage!.reception).toBe('balling');
  player.leave().restTo(3).use('h1', 'openHive');
  expect(work(player).cage!.reception).toBe('feeding');
  expect(colonyIn(player.leave().restTo(6))).toMatchObject({ queen: { stock: 'buckfast', state: 'mated' } });
  expect(colonyIn(player.restTo(9)).queen.state).toBe('mated');
  expect(colonyIn(player.restTo(20)).queen.state).toBe('laying');
});

test('a colony with a queen balls the cage for good: tape saves her, and letting her out kills her', () => {
  const player = withGrudge(hang(withQueenToGive(withPens())), 0).use('h1', 'openHive');
  player.do(work(player).cage!.tape).leave().restTo(6).use('h1', 'openHive');
  expect(work(player).cage!.reception).toBe('balling');
  player.do(work(player).cage!.open).leave();
  expect(colonyIn(player).queen.stock).toBe('italian');
  const [old, stranger] = pedigreeOf(player).map(({ story }) => story.at(-1)!.key);
  expect([old, stranger]).toEqual(['queens.heads', 'queens.fate.killed']);
});

test('a queen caged from her frame is the same queen when she is hung again', () => {
  const player = findQueen(withPens()).do(markQueen({ colour: 'red', off: 0 }));
  const { id } = colonyIn(player).queen;
  player.do(work(player).held!.cage).leave();
  expect(colonyIn(player).queen).toBeNull();
  expect(colonyIn(hang(player)).lineage.cage.queen).toMatchObject({ id, mark: 'red' });
  expect(pedigreeOf(player)).toHaveLength(1);
});

test('a worn queen prompts requeening only once she has been seen', () => {
  const player = changeQueen(withPens(), { bornOn: -800 });
  expect(pedigreeOf(player)[0]!.doubt).toBeNull();
  findQueen(player).do(player.see(inspectionView).lifted!.flip).leave();
  expect(pedigreeOf(player)[0]!.doubt!.key).toBe('queens.doubt.old');
});

test('a pin test is counted the next day, and goes into her record with what else was seen', () => {
  const player = findQueen(atLevel(withPens(), 2)).do(pinBrood({}));
  expect(work(player).pins).toBeNull();
  player.leave().restTo(1).use('h1', 'openHive');
  const { cleared, note } = work(player).pins!;
  readFrames(player.do(note).leave());
  const notes = Object.fromEntries(pedigreeOf(player)[0]!.traits.map(({ trait, note }) => [trait, note?.values]));
  expect(notes).toMatchObject({ hygiene: { percent: 2 * cleared }, temper: { cross: 0 }, mites: undefined });
});

test('a name is tidied and kept as plain text', () => {
  const player = new Player();
  const queen = pedigreeOf(player)[0]!.id;
  player.do(openBook({}));
  expect([' ', 'x'.repeat(25)].map((name) => refusalOf(player, nameQueen({ queen, name })))).toEqual([
    'queens.refusal.noName',
    'queens.refusal.longName',
  ]);
  player.do(nameQueen({ queen, name: ' <b>{Bea}\n' })).leave();
  expect(pedigreeOf(player)[0]!.name).toEqual({ key: 'queens.named', values: { name: '<b>{Bea}' } });
});
