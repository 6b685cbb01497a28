import { expect, test } from 'vitest';
import { sum } from '#shared/domain/numbers.ts';
import { censusOf } from '#simulation/biology/comb/census.ts';
import { combsOf } from '#simulation/biology/comb/nest.ts';
import {
  dayOfDate,
  expose,
  giveAntibiotic,
  hangCage,
  workersIn,
  type BroodDisease,
  type Hive,
} from '#simulation/biology/index.ts';
import { typicalQueen } from '#simulation/biology/queens/descent.ts';
import { stream } from '#simulation/kernel/random.ts';
import { after, hiveOf, nextDay } from './hives.ts';

const EFB = 'europeanFoulbrood';
const deadOf = ({ colony }: Hive, disease: BroodDisease) => colony.broodDisease.infections[disease]?.dead ?? 0;

/** Seeds 1, 2 and 4 draw a strain that is not mild. */
function exposed(disease: BroodDisease, seed: number): Hive {
  const hive = hiveOf('overwintered', { seed, beeDay: dayOfDate('04-25'), supers: 2, mites: 10 });
  return { ...hive, colony: expose(hive.colony, disease, 50, stream(seed, 'x')) };
}

test.each([
  ['americanFoulbrood', 0.08],
  [EFB, 0.04],
] as const)('each cell dead of %s adds %d of another a day', (disease, rate) => {
  const rates = [1, 2, 4].map((seed) => {
    const early = after(20, exposed(disease, seed), seed);
    return (deadOf(after(40, early, seed), disease) / deadOf(early, disease)) ** (1 / 40) - 1;
  });
  expect(sum(rates) / rates.length).toBeCloseTo(rate, 2);
});

test('European foulbrood takes the colony at 40% of its larvae, unless a cure is begun when it smells', () => {
  let sour = exposed(EFB, 1);
  while (deadOf(sour, EFB) < 900) sour = nextDay(sour);
  let [eve, lost] = [sour, sour];
  while (!lost.colony.diedOf) [eve, lost] = [lost, nextDay(lost)];
  const { larvae } = censusOf(combsOf(eve.nest, eve.colony.heart));
  expect(deadOf(eve, EFB) / (deadOf(eve, EFB) + larvae)).toSatisfy((share: number) => share > 0.36 && share < 0.4);
  expect(lost.colony.diedOf).toBe('foulbrood');
  expect(lost.colony.today - sour.colony.today).toBeGreaterThanOrEqual(14);

  const late = after(10, sour);
  const { colony } = late;
  const bought = typicalQueen({ grade: 'B', stock: 'italian', bornOn: colony.today - 30 });
  for (const cured of [
    giveAntibiotic(colony, colony.today),
    hangCage({ ...colony, queen: null }, bought, stream(1, 'cage')),
  ])
    expect(after(30, { ...late, colony: cured }).colony.diedOf).toBeNull();
});

test('a winter with nosema costs about 15% of the bees that there would be on 1 May', () => {
  const [sound, sick] = [0, 0.1].map((gut) =>
    sum(
      [1, 2, 3, 4, 5].map((seed) => {
        const { colony, nest } = hiveOf('overwintered', {
          seed,
          beeDay: dayOfDate('11-01'),
          adults: 16_000,
          mites: 10,
        });
        const fall = { ...colony, nosema: 0, pests: { ...colony.pests, gut } };
        return workersIn(after(181, { colony: fall, nest }, seed).colony);
      }),
    ),
  );
  expect(1 - sick! / sound!).toBeCloseTo(0.15, 1);
});
