import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chestView } from '#shared/contracts/chest.ts';
import { guideView, pointAtCell, skipLessons } from '#shared/contracts/guide.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { summaryView } from '#shared/contracts/rest.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { isLiveBees } from '#simulation/features/inventory/index.ts';
import { restoreGame } from '#simulation/index.ts';
import lessons from '../../assets/locales/en/lessons.json' with { type: 'json' };
import { Player } from '../support/player.ts';
import { followGuide, lessonOf, newPupil, pupilAt } from '../support/pupil.ts';
import { edited, withFirstJars } from '../support/situations.ts';
import { withRobbers } from '../support/trouble-saves.ts';
import { findAll, wander } from '../support/wandering.ts';

const { egg, larva, cappedBrood, beeBread, cappedHoney } = CellLook;
const FIVE = [cappedBrood, cappedHoney, beeBread, larva, egg];

const said = (player: Player) => lessonOf(player)!.says.key.replace('lesson.says.', '');
const faceOf = (player: Player) => player.see(inspectionView).lifted!.face;
const pointAt = (player: Player, look: number) => player.do(pointAtCell({ cell: faceOf(player).looks.indexOf(look) }));
const isTeaching = (player: Player) => (player.game.snapshot().slices as any).guide.teaching;
const workersIn = (player: Player, hive: string) => (player.wait(240).walkTo(hive).thing(hive).look as any).flying;

test('a game that did not come through the creator has no lessons', () => {
  expect(new Player().game.view(guideView.id)).toBeNull();
});

test('following Bob hives the package, reads a frame, and sells the first jars to Frank on the second day', () => {
  const player = newPupil();
  const shown = followGuide(player);
  expect([...new Set(shown.map(({ lesson }) => lesson))].join(' ')).toBe(
    'greet install inspect harvest supers garden sleep sale resting',
  );
  expect(new Set(shown.flatMap(({ move }) => (move.kind === 'point' ? move.look : [])))).toEqual(new Set(FIVE));
  expect(player.status.day).toBe(1);
  expect(player.status.cents).toBeGreaterThan(54_000);
  expect(isTeaching(player)).toBe(false);
  expect(workersIn(player, 'h2')).toBeGreaterThan(0);
});

test('the first day ends with the super whole and the garden watered, and the bed asks no questions', () => {
  const player = pupilAt('sleep');
  const { hives, inventory } = player.game.snapshot().slices as any;
  expect(hives.all[0].boxes.at(-1)).toMatchObject({ depth: 'super', frames: expect.not.arrayContaining([null]) });
  expect(inventory.slots.map((stack: any) => stack?.item)).not.toContain('drawn-frame');
  const [sleep] = player.walkTo('bed').thing('bed').offers;
  expect(sleep.warnings).toEqual([]);
  const { news } = player.do(sleep).see(summaryView);
  expect(news.map(({ text }) => text.key)).not.toContain('news.garden.dry');
});

test('the bed still questions an early night that Bob has not called for', () => {
  expect(pupilAt('smoke').walkTo('bed').thing('bed').offers[0].warnings).toMatchObject([{ key: 'warning.earlyNight' }]);
});

test('Bob owns up to opening a hive early, and only when it is early', () => {
  expect(said(pupilAt('openEarly'))).toBe('openEarly');
  expect(followGuide(pupilAt('smoke').wait(300)).map(({ says }) => says.key)).toContain('lesson.says.open');
});

test.each(['lesson.finished', 'lesson.skipped'] as const)('%s names the books by their keys', (key) => {
  expect(lessons[key]).toContain('journal ({journalKey})');
  expect(lessons[key]).toContain('Field Notes ({logKey})');
});

test('no hint urges extracting until the robbing is over', () => {
  const player = withRobbers();
  const urging = expect.stringMatching(/takeSuper|extract/);
  expect(player.status.hint?.key).not.toEqual(urging);
  expect(player.restTo(player.status.day + 6).status.hint?.key).toEqual(urging);
});

test('Bob never says more than a few short sentences at once', () => {
  expect(Object.entries(lessons).filter(([key, text]) => key.includes('.says.') && text.length > 120)).toEqual([]);
});

describe('telling the cells apart', () => {
  test('a wrong cell gets its true name and a hint, and a second miss a ring on the right one', () => {
    const player = pointAt(pupilAt('find.cappedBrood'), larva);
    expect(lessonOf(player)).toMatchObject({
      verdict: { right: false, text: { key: 'lesson.thats.larva' } },
      says: { key: 'lesson.says.where.cappedBrood' },
      move: { ring: null },
    });
    const { ring } = lessonOf(pointAt(player, egg))!.move as any;
    expect(faceOf(player).looks[ring]).toBe(cappedBrood);
    expect(player.do(pointAtCell({ cell: ring })).see(guideView)).toMatchObject({
      verdict: { right: true },
      move: { look: cappedHoney, ring: null },
    });
    expect(player.see(inspectionView).namedLooks).toContain(cappedBrood);
  });

  test('on a frame that has none, Bob names one that does', () => {
    const player = pupilAt('lift');
    const { move } = lessonOf(player.do(player.see(inspectionView).frames[0].lift))!;
    expect(said(player)).toBe('otherFrame');
    expect(faceOf(player.do((move as any).offer)).looks).toContain(cappedBrood);
  });

  test('pointing needs a frame in hand and a cell that is on it', () => {
    const refusal = (player: Player, cell: number) =>
      (player.game.run(pointAtCell({ cell }), 'player') as any).refusals[0].key;
    expect(refusal(newPupil(), 0)).toBe('refusal.notNow');
    expect(refusal(pupilAt('lift'), 0)).toBe('refusal.noFrameInHand');
    expect(refusal(pupilAt('find.egg'), 3500)).toBe('refusal.badInput');
  });
});

test('skipping asks first, and Bob still names the cells', () => {
  const player = pupilAt('lift');
  expect(player.see(guideView).skip.warnings).toHaveLength(1);
  expect(player.do(skipLessons({})).see(inspectionView).namedLooks).toEqual(expect.arrayContaining(FIVE));
  expect(player.game.view(guideView.id)).toBeNull();
  expect(player.status.hint).not.toBeNull();
});

describe('out of order', () => {
  const jarred = () => pupilAt('sleep');
  const stored = (player: Player) => player.do(player.use('chest', 'openChest').see(chestView).putAll).leave();
  const teaching = (player: Player) => edited(player, ({ guide }) => (guide.teaching = true));

  test.each<[string, string, () => Player]>([
    ['jars filled before anything else', 'package', () => teaching(withFirstJars())],
    ['jars put in the chest', 'inChest', () => stored(jarred()).restTo(1)],
    ['Frank slept through', 'marketDay', () => jarred().restTo(2)],
    ['winter, with no hive opened', 'kitchenFirst', () => pupilAt('smoke').restTo(180)],
    ['the new bees long settled', 'smokeFirst', () => pupilAt('smoke').restTo(10).restUntilSunny()],
    ['the hive closed halfway through', 'smokeBack', () => pupilAt('find.larva').leave().wait(60)],
    ['the super left with gaps', 'combs', () => pupilAt('combs').leave()],
    ['no energy', 'tired', () => edited(pupilAt('smoke'), ({ energy }) => (energy.left = 0))],
    ['nightfall', 'kitchenFirst', () => edited(pupilAt('smoke'), ({ clock }) => (clock.minute = 22 * 60))],
    ['the colony dead', 'kitchenFirst', () => edited(pupilAt('smoke'), ({ hives }) => (hives.all[0].colony = null))],
  ])('%s', (_, next, situation) => {
    const player = situation();
    expect(said(player)).toBe(next);
    followGuide(player);
    expect(isTeaching(player)).toBe(false);
  });

  test('rain puts the hive off until tomorrow', () => {
    const player = newPupil();
    while (player.status.weather.sky !== 'rainy') player.rest('tomorrow');
    const shown = followGuide(player, ({ says }) => says.key === 'lesson.says.rain');
    expect(shown.map(({ lesson }) => lesson)).not.toContain('inspect');
    expect(said(player)).toBe('rain');
    expect(followGuide(player).some(({ move }) => move.kind === 'point')).toBe(true);
  });
});

test('Darlene installs a package that is left on the porch, and the player is told', () => {
  const player = new Player().restTo(5);
  expect(player.rest('tomorrow').news.map(({ text }) => text.key)).toContain('lesson.rescued');
  expect(workersIn(player.restUntilSunny(), 'h2')).toBeGreaterThan(0);
  expect(() => player.thing('porch-package')).toThrow('There is no');
});

/** Things that befall a player who is not following along. */
const MISHAPS: ((player: Player) => Player)[] = [
  (player) => player,
  (player) => new Player(restoreGame(player.game.snapshot())),
  (player) => edited(player, ({ energy }) => (energy.left = 0)),
  (player) => edited(player, ({ clock }) => (clock.minute = Math.max(clock.minute, 23 * 60))),
  (player) => outdoors(player).restTo(player.status.day + 1),
  (player) => outdoors(player).restTo(player.status.day + 28),
  (player) => edited(outdoors(player), ({ hives }) => (hives.all[0].colony = null)),
  (player) =>
    edited(outdoors(player), ({ inventory }) => {
      const kept = (stack: any) => !stack || isLiveBees(stack);
      const stowed = [...inventory.chest, ...inventory.slots.filter((stack: any) => !kept(stack))].filter(Boolean);
      inventory.chest = inventory.chest.map((_: unknown, slot: number) => stowed[slot] ?? null);
      inventory.slots = inventory.slots.map((stack: any) => (kept(stack) ? stack : null));
    }),
];

function outdoors(player: Player) {
  for (lessonOf(player); player.activity; lessonOf(player)) player.leave();
  return player;
}

test('after any aimless play, following only the guide finishes the first hour', async () => {
  const spell = fc.record({
    obeyed: fc.noBias(fc.nat(25)),
    dice: fc.array(fc.noBias(fc.nat(999_999)), { maxLength: 12, size: 'max' }),
    mishap: fc.noBias(fc.nat(MISHAPS.length - 1)),
  });
  let unfinished = 0;
  const property = fc.property(fc.nat(50), fc.tuple(spell, spell), (seed, spells) => {
    let player = newPupil(seed);
    for (const { obeyed, dice, mishap } of spells) {
      let moves = 0;
      followGuide(player, () => moves++ === obeyed);
      for (const die of dice) {
        const before = player.game.snapshot();
        wander(player, die);
        // Skipping is one of the offers that aimless play may take, and would prove nothing.
        if ((player.game.snapshot().slices as any).guide.tried.includes(skipLessons.id))
          player = new Player(restoreGame(before));
      }
      player = MISHAPS[mishap](player);
    }
    const shown = followGuide(player);
    unfinished += Number(shown.length > 0);
    const keys = findAll(shown, ({ key }) => key?.startsWith('lesson.')).map(({ key }) => key);
    expect(keys.filter((key) => !(key in lessons))).toEqual([]);
    expect(isTeaching(player.wait(player.activity ? 0 : 1))).toBe(false);
  });
  await fc.assert(property, { seed: 6, numRuns: 20, endOnFailure: true });
  expect(unfinished).toBeGreaterThan(15);
});
