import { expect, test } from 'vitest';
import { closeHindsight } from '#shared/contracts/hindsight.ts';
import { liftDeadFrame, nameCause, noteClue, openPostmortem, postmortemView } from '#shared/contracts/postmortem.ts';
import { dialogueView } from '#shared/contracts/people.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { CAUSES, CLUES, type Cause, type ClueId } from '#shared/domain/postmortem.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { dayOfDate } from '#simulation/biology/index.ts';
import { XP } from '#simulation/content/levels.ts';
import texts from '../../assets/locales/en/postmortem.json' with { type: 'json' };
import { hiveOf, nextDay } from '../biology/hives.ts';
import { Player } from '../support/player.ts';
import { atBobs, atPostmortem, deadOf, editedWithBytes, name, noteAll } from '../support/postmortem.ts';
import { withInBag } from '../support/questing.ts';
import { edited } from '../support/situations.ts';

const view = (player: Player) => player.see(postmortemView);
const slices = (player: Player): any => player.game.snapshot().slices;
const reloaded = (player: Player) => edited(player, () => {});

function refusal(player: Player, command: Command) {
  const outcome = player.game.run(command, 'player');
  return outcome.ok ? null : outcome.refusals[0]!.key;
}

const TELLING: Record<Cause, ClueId[]> = {
  starvation: ['bareComb', 'headsDown'],
  isolation: ['honeyOverExcluder', 'headsDown'],
  mites: ['frass', 'pinholes', 'manyMites', 'crumpledWings'],
  queenFailure: ['noQueen', 'queenCells'],
  foulbrood: ['scale', 'sunkenCaps'],
  cold: ['tinyCluster', 'fewDead'],
  nosema: ['streaks'],
  trachealMites: ['splayedWings'],
  poisoning: ['tonguesOut'],
  robbing: ['raggedComb', 'waxFlakes'],
};

test.each(CAUSES)('a colony killed by %s shows clues that tell of it, and each can be found', (cause) => {
  const player = noteAll(atPostmortem(cause));
  expect(view(player).verdict).toBeNull();
  const verdict = view(name(player, cause)).verdict!;
  expect(verdict).toMatchObject({ cause, right: true, xp: XP.postmortem + XP.rightCause });
  const told = verdict.clues.filter(({ bearing }) => bearing === 'tells').map(({ id }) => id);
  expect(told).toEqual(expect.arrayContaining(TELLING[cause]));
});

test('a colony that dwindles in mild weather is not said to have frozen', () => {
  const handful = hiveOf('overwintered', { seed: 1, beeDay: dayOfDate('07-01'), adults: 300, mites: 0 });
  expect(nextDay(handful, 1).colony.diedOf).toBe('dwindling');
  const player = editedWithBytes(deadOf('cold'), ({ losses }) => (losses.all[0].remains.wintry = false));
  const { verdict } = view(name(noteAll(player.use('h1', 'postmortem')), 'cold'));
  expect(verdict).toMatchObject({ right: true, about: { key: 'cause.dwindling.about' } });
  expect(texts).toHaveProperty([verdict!.lesson.key]);
});

test('frass is plain on every side where it can be noted', () => {
  const player = atBobs();
  const flecked = view(player)
    .boxes.flatMap(({ frames }) => frames)
    .map(({ lift }) => view(player.do(lift)).lifted!.face.looks.filter((look) => look === CellLook.frass).length);
  expect(Math.min(...flecked.filter(Boolean))).toBeGreaterThan(30);
  expect(flecked.some(Boolean)).toBe(true);
});

test('every cause and clue has its texts', () => {
  const keys = [
    ...CAUSES.flatMap((id) => ['', '.signs', '.about', '.lesson'].map((part) => `cause.${id}${part}`)),
    ...CLUES.flatMap((id) => ['', '.seen', '.means'].map((part) => `clue.${id}${part}`)),
  ];
  expect(keys.filter((key) => !(key in texts))).toEqual([]);
});

test('Bob keeps his own opinion until the cause has been named', () => {
  const player = deadOf('starvation').restUntilSunny();
  player.rest('tomorrow');
  const saysWhy = (keeper: Player) =>
    [1, 2, 3, 4].some(() => {
      const said = JSON.stringify(keeper.use('bob', 'talk').see(dialogueView));
      keeper.leave();
      return said.includes('lost.starvation');
    });
  expect(saysWhy(reloaded(player))).toBe(false);
  expect(saysWhy(name(noteAll(player.use('h1', 'postmortem')), 'cold').leave())).toBe(true);
});

test.each([1, 2])('Bob’s three hives died three deaths, each with a life to look back on (seed %i)', (seed) => {
  const causes = [0, 1, 2].map((nth) => {
    const player = name(noteAll(atBobs(nth, seed)), 'poisoning');
    const verdict = view(player).verdict!;
    expect(verdict).toMatchObject({ right: false, xp: XP.postmortem, bob: expect.anything() });
    expect(verdict.hindsight!.refusals).toEqual([]);
    expect(JSON.stringify(slices(player).losses)).toBe('{"all":[]}');
    return verdict.cause;
  });
  expect(causes).toEqual(['mites', 'starvation', 'queenFailure']);
});

test('the notebook opens from the verdict, and closes back on it', () => {
  const player = name(noteAll(atBobs()), 'mites');
  const before = view(player);
  expect(player.do(before.verdict!.hindsight!).activity).toBe('hindsight');
  expect(view(reloaded(player).do(closeHindsight({})))).toEqual(before);
});

test('only what is in sight can be noted, and a cause is named once, after a look', () => {
  const player = atBobs();
  expect(refusal(player, nameCause({ cause: 'mites' }))).toBe('postmortem.lookFirst');
  const onBoard = view(player).board.clues.map(({ id }) => id);
  for (const clue of CLUES.filter((id) => !onBoard.includes(id)))
    expect(refusal(player, noteClue({ clue }))).toBe('postmortem.notHere');
  expect(refusal(player, liftDeadFrame({ box: 9, frame: 0, side: 0 }))).toBe('postmortem.noFrame');
  expect(refusal(player, openPostmortem({ id: 'constructor' }))).toBe('postmortem.noSuchHive');
  player.do(view(player).board.clues[0]!.note);
  expect(view(player).causes[0]!.choose.warnings[0]!.key).toBe('postmortem.hasty');
  expect(refusal(name(player, 'cold'), nameCause({ cause: 'mites' }))).toBe('postmortem.named');
  expect(refusal(player.leave().walkTo('h1'), openPostmortem({ id: 'bob-heavy' }))).toBe('refusal.tooFar');
});

test('a colony that dies in the game can be studied after new bees are in its hive, and gone over again', () => {
  const player = edited(new Player().restTo(16), ({ hives }) => {
    // All its comb goes to the other hive, and it is left with a handful of bees.
    const [ours, other] = hives.all;
    [ours.boxes, other.boxes] = [other.boxes, ours.boxes];
    const { sound } = ours.colony;
    sound.house = sound.house.map((bees) => bees >> 7);
    sound.foragers = sound.foragers.map(() => 0);
  });
  player.rest('tomorrow');
  const inTheHive = view(reloaded(player).use('h1', 'postmortem'));

  const restocked = withInBag(player, { item: 'package-bees', count: 1 }).use('h1', 'install');
  restocked.rest('tomorrow');
  const later = noteAll(reloaded(restocked).use('dead-hives', 'postmortem.own'));
  expect(view(later).board.deadBees).toBe(inTheHive.board.deadBees);
  const contents = ({ boxes }: typeof inTheHive) =>
    boxes.map(({ frames }) => frames.map(({ honey, bees }) => [honey, bees]));
  expect(contents(view(later))).toEqual(contents(inTheHive));
  const { verdict } = view(name(later, 'cold'));
  expect(verdict).toMatchObject({ named: 'cold', hindsight: { refusals: [] } });
  const { xp } = slices(later).progress;
  expect(view(reloaded(later.leave()).use('dead-hives', 'postmortem.own')).verdict).toEqual(verdict);
  expect(slices(later).progress.xp).toBe(xp);
});

test('foulbrood comb is still infectious after its post-mortem', () => {
  const player = name(noteAll(atPostmortem('foulbrood')), 'foulbrood').leave();
  const { hives, frames } = slices(player);
  const taints = hives.all[0].boxes[0].frames.map((id) => frames.byId[id].taint);
  expect(taints.every((taint) => taint.spores)).toBe(true);
});

test('kept comb whose bytes are damaged still opens', () => {
  const damaged = editedWithBytes(deadOf('cold'), ({ losses }) => losses.all[0].combs.faces.fill(255, 40));
  expect(view(noteAll(damaged.use('h1', 'postmortem'))).notes.length).toBeGreaterThan(0);
});
