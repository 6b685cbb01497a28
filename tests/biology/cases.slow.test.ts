import { expect, test } from 'vitest';
import { CASE_KINDS, CASE_REMEDIES, diagnosisOf, type CaseKind, type CaseRemedy } from '#shared/domain/practice.ts';
import { debrief, growCase, runOn } from '#simulation/biology/cases/index.ts';
import { textbookFor } from '#simulation/biology/cases/practice.ts';
import { gainOf, prospectsOf } from '#simulation/biology/cases/prospects.ts';
import { colonySchema, workersIn } from '#simulation/biology/index.ts';
import { growAndCheck, worded } from './cases.ts';

const SEEDS = [0, 1, 2, 3, 4, 77_777, 5_000_011, 16_777_215];

test.each(CASE_KINDS)('%s shows its own signs and no others, on every seed', (kind) => {
  const colonies = SEEDS.map((seed) => growAndCheck(kind, seed).hive.colony);
  expect(new Set(colonies.map(({ today }) => today)).size).toBeGreaterThan(3);
  expect(new Set(colonies.map(workersIn)).size).toBeGreaterThan(6);
});

const curable = CASE_KINDS.filter((kind) => textbookFor(diagnosisOf(kind)).some((remedy) => remedy !== 'burn'));

function gains(kind: CaseKind, remedies: CaseRemedy[]): number[] {
  return [1, 2, 3].map((seed) => {
    const grown = growCase({ kind, seed });
    return gainOf(prospectsOf(grown, remedies), prospectsOf(grown, []));
  });
}

test.each(curable)('the textbook beats neglect for %s', (kind) => {
  expect(Math.min(...gains(kind, textbookFor(diagnosisOf(kind))))).toBeGreaterThan(0.02);
});

test.each<[CaseKind, CaseRemedy]>([
  ['supersedure', 'cutCells'],
  ['emergencyCells', 'cutCells'],
  ['swarmed', 'cutCells'],
  ['fallBreak', 'split'],
  ['summerFlow', 'reduceSpace'],
])('for %s, %s really does harm', (kind, remedy) => {
  expect(Math.max(...gains(kind, [remedy]))).toBeLessThan(-0.02);
});

test.each(CASE_KINDS)('the textbook answer to %s is called sound, in words', (kind) => {
  const truth = diagnosisOf(kind);
  const { diagnosis, acts, missed, care, outcome } = debrief(growCase({ kind, seed: 4 }), truth, textbookFor(truth));
  expect({ diagnosis, missed, care }).toEqual({ diagnosis: 'right', missed: [], care: 'sound' });
  expect(acts.filter(({ verdict }) => verdict !== 'helped')).toEqual([]);
  for (const line of [...acts.map(({ why }) => why), ...outcome.treated, ...outcome.alone]) worded(line);
});

test('the debrief tells a cure from a harm, a waste and neglect', () => {
  const verdicts = (kind: CaseKind, remedies: CaseRemedy[]) => {
    const { diagnosis, acts, care } = debrief(growCase({ kind, seed: 1 }), 'starving', remedies);
    expect(diagnosis).toBe('wrong');
    for (const { why } of acts) worded(why);
    return [...acts.map(({ verdict }) => verdict), care];
  };
  expect(verdicts('mites', [])).toEqual(['harmed', 'poor']);
  expect(verdicts('mites', ['formic', 'beetleTrap'])).toEqual(['helped', 'needless', 'partly']);
  expect(verdicts('springBuildUp', ['oxalic'])).toEqual(['needless', 'partly']);
  expect(verdicts('summerFlow', ['reduceSpace'])).toEqual(['harmed', 'poor']);
  expect(verdicts('supersedure', ['cutCells'])).toEqual(['harmed', 'poor']);
  expect(verdicts('sacbrood', ['burn'])).toEqual(['harmed', 'poor']);
});

test.each(CASE_KINDS)('every remedy at once leaves %s a valid hive', (kind) => {
  const everything = CASE_REMEDIES.filter((remedy) => remedy !== 'burn');
  const { hive, split, rows } = runOn(growCase({ kind, seed: 5 }), everything).treated;
  for (const { colony, nest } of [hive, split!]) {
    colonySchema.parse(colony);
    const ids = nest.boxes.flatMap(({ frames }) => frames.map((frame) => frame!.id));
    expect(new Set(ids).size).toBe(ids.length);
  }
  expect(rows.flatMap((row) => Object.values(row)).filter((value) => !(value >= 0))).toEqual([]);
});
