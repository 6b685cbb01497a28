import { expect, test } from 'vitest';
import { CellLook, SEVERAL_EGGS } from '#shared/domain/comb.ts';
import type { CaseKind } from '#shared/domain/practice.ts';
import { framesIn, liveOn } from '#simulation/biology/cases/apiary.ts';
import { debrief, growCase, runOn } from '#simulation/biology/cases/index.ts';
import { applyPatch, blankLikeness, faceOf, patchBack, patchOfSide, type Frame } from '#simulation/biology/index.ts';
import { asText } from '../support/timelapse.ts';
import { worded } from './cases.ts';

test.each([0, 2])('a debrief never says that a cure doesn’t show while its chart falls (seed %i)', (seed) => {
  const grown = growCase({ kind: 'chalkbrood', seed });
  const { why } = debrief(grown, 'chalkbrood', ['requeen']).acts[0]!;
  const { rows } = runOn(grown, ['requeen']).treated;
  expect(rows.at(-1)!.spoiled).toBeLessThan(rows[0]!.spoiled / 2);
  expect(why.key).not.toBe('case.why.slow');
  worded(why);
});

test('syrup that a hive does not need is a mistake while it has supers on', () => {
  const [fed] = debrief(growCase({ kind: 'supersedure', seed: 1 }), 'supersedure', ['syrup']).acts;
  expect(fed).toMatchObject({ verdict: 'harmed', why: { key: 'case.why.sugared' } });
  worded(fed!.why);
});

const eggDetailsIn = (frames: Frame[]): Set<number> =>
  new Set(
    frames
      .map((frame) => faceOf(frame, 0, frame.tendedOn))
      .flatMap(({ looks, details }) => [...details].filter((_, at) => looks[at] === CellLook.egg)),
  );

test('workers lay several eggs to a cell, and a drone-laying queen lays one', () => {
  const most = (kind: CaseKind) => Math.max(...eggDetailsIn(framesIn(growCase({ kind, seed: 7 }).hive.nest)));
  expect(most('layingWorkers')).toBeGreaterThanOrEqual(SEVERAL_EGGS);
  expect(most('droneLayer')).toBe(SEVERAL_EGGS - 1);
});

test('the time-lapse shows crowded eggs again after they have hatched', () => {
  const { hive, worldSeed } = growCase({ kind: 'layingWorkers', seed: 7 });
  const after = framesIn(liveOn(hive, worldSeed, 'test').nest);
  expect(eggDetailsIn(framesIn(hive.nest))).toContain(SEVERAL_EGGS + 2);
  framesIn(hive.nest).forEach((before, place) => {
    const likeness = blankLikeness(before.id, before.depth);
    applyPatch(likeness, patchOfSide(after[place]!, 0));
    applyPatch(likeness, patchBack(before, after[place]!));
    const [shown, real] = [likeness, before].map((frame) => asText(faceOf(frame, 0, before.tendedOn)));
    expect(shown === real).toBe(true);
  });
});
