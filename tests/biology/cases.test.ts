import { expect, test } from 'vitest';
import { CASE_KINDS, CASE_REMEDIES, DIAGNOSES, diagnosisOf } from '#shared/domain/practice.ts';
import { debrief, growCase, runOn } from '#simulation/biology/cases/index.ts';
import { PLOTS } from '#simulation/biology/cases/plots.ts';
import { PRACTICE } from '#simulation/biology/cases/practice.ts';
import { growAndCheck, texts } from './cases.ts';

test('every kind, diagnosis, remedy and mistake has its words', () => {
  expect(new Set(DIAGNOSES)).toEqual(new Set(CASE_KINDS.map(diagnosisOf)));
  const keys = [
    ...CASE_KINDS.flatMap((kind) => ['name', 'tells', 'confused', 'todo'].map((part) => `kind.${kind}.${part}`)),
    ...DIAGNOSES.map((diagnosis) => `diagnosis.${diagnosis}`),
    ...[...CASE_REMEDIES, 'leave'].flatMap((remedy) => [`remedy.${remedy}`, `remedy.${remedy}.about`]),
    ...Object.values(PRACTICE).flatMap(({ mistakes = {} }) => Object.values(mistakes).map((why) => `why.${why}`)),
    ...Object.values(PLOTS).flatMap(({ complaints }) => complaints.map((complaint) => `complaint.${complaint}`)),
  ];
  expect(keys.filter((key) => !texts[`case.${key}`])).toEqual([]);
});

test('no complaint gives its case away', () => {
  for (const complaint of Object.values(PLOTS).flatMap(({ complaints }) => complaints)) {
    const sharing = CASE_KINDS.filter((kind) => PLOTS[kind].complaints.includes(complaint));
    expect(new Set(sharing.map(diagnosisOf)).size, complaint).toBeGreaterThan(2);
  }
});

test('a seed always grows the same hive, and running on leaves it as it was', () => {
  const grown = growAndCheck('emergencyCells', 1);
  const { treated, alone } = runOn(grown, ['cutCells']);
  expect(treated.rows.map(({ day }) => day)).toEqual(Array.from({ length: 29 }, (_, day) => day));
  expect(treated.rows[0]).toEqual(alone.rows[0]);
  expect(treated.hive.colony.queen).toBeNull();
  const again = growCase({ kind: 'emergencyCells', seed: 1 });
  expect(again.hive.colony).toEqual(grown.hive.colony);
  expect(again.signs).toEqual(grown.signs);
});

test('fire is the answer to American foulbrood, and an antibiotic is not', () => {
  const grown = growAndCheck('americanFoulbrood', 1);
  expect(debrief(grown, 'americanFoulbrood', ['syrup', 'burn'])).toMatchObject({
    diagnosis: 'right',
    acts: [{ remedy: 'burn', verdict: 'helped' }],
    missed: [],
    care: 'sound',
  });
  expect(debrief(grown, 'europeanFoulbrood', ['antibiotic'])).toMatchObject({
    diagnosis: 'near',
    acts: [{ verdict: 'harmed' }],
    missed: ['burn'],
    care: 'poor',
  });
});
