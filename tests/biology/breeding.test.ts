import { expect, test } from 'vitest';
import { CellLook, WAX_DRONE_SIZED } from '#shared/domain/comb.ts';
import type { Site } from '#shared/domain/yards.ts';
import { framesOf } from '#simulation/biology/comb/census.ts';
import {
  congregationAt,
  daughterOf,
  faceOf,
  hangCage,
  matingFlight,
  receptionOf,
  releaseQueen,
  traitsOf,
  weatherOn,
  type Colony,
  type Hive,
  type Queen,
} from '#simulation/biology/index.ts';
import { broodTraitsOf, typicalQueen } from '#simulation/biology/queens/descent.ts';
import { TRAITS, WILD } from '#simulation/biology/queens/traits.ts';
import { judgeBrood } from '#simulation/features/queens/observing.ts';
import { stream, type Random } from '#simulation/kernel/random.ts';
import { after, hiveOf } from './hives.ts';

const JUNE = 70;
const FINE = { ...weatherOn(1, JUNE), sky: 'sunny', highC: 26, lowC: 15, rainMm: 0, windMs: 1 } as const;
const founder = typicalQueen({ grade: 'B', stock: 'italian', bornOn: 0 });
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const virginOf = (mother: Queen, random: Random) => daughterOf(mother, 'B', JUNE - 6, random);

const flights = (count: number, mother: Queen, site: Site, random: Random, colonies: Colony[] = []) =>
  Array.from({ length: count }, () =>
    matingFlight(virginOf(mother, random), congregationAt(site, colonies), FINE, JUNE, random),
  );

test.each([
  ['home', 0.65],
  ['countyRoad', 0.5],
  ['timber', 0.8],
  ['riverBottom', 0.85],
] as const)('at %s, one virgin in ten is lost and %f of the rest mate well', (site, well) => {
  const home = flights(2000, founder, site, stream(1, site)).filter((queen) => queen !== null);
  expect(home.length / 2000).toBeCloseTo(0.9, 1);
  expect(mean(home.map(({ grade, spentOn }) => Number(grade === 'B' && spentOn > 1400)))).toBeCloseTo(well, 1);
});

test('a virgin waits for warmth and for drones, and if she waits too long lays no workers', () => {
  const random = stream(1);
  const [virgin, drones] = [virginOf(founder, random), congregationAt('home', [])];
  expect(matingFlight(virgin, drones, { ...FINE, highC: 15 }, JUNE, random)).toBe(virgin);
  const wintry = daughterOf(founder, 'B', 230, random);
  expect(matingFlight(wintry, drones, FINE, 240, random)).toBe(wintry);
  expect(matingFlight(wintry, drones, FINE, 260, random)).toMatchObject({ grade: 'F', mates: null });
});

test('the keeper’s drones father their share', () => {
  const gentle = { ...hiveOf('overwintered', { stock: 'buckfast' }).colony, drones: 1500 };
  const { traits, kept } = congregationAt('home', [gentle]);
  expect([kept, traits.temper]).toEqual([0.5, expect.closeTo((WILD.temper + TRAITS.buckfast.temper) / 2)]);
});

test('four generations from the gentlest of six are gentler than four from any', () => {
  const bred = (seed: number, choose: (sisters: Queen[]) => Queen): number => {
    const random = stream(seed, 'line');
    let mother = founder;
    for (let generation = 0; generation < 4; generation++)
      mother = choose(flights(6, mother, 'home', random).filter((queen) => queen !== null));
    // Her daughters are not chosen, so whatever they gain is inherited.
    return mean(flights(6, mother, 'home', random).flatMap((queen) => (queen ? broodTraitsOf(queen).temper : [])));
  };
  const gentlest = (sisters: Queen[]) =>
    sisters.toSorted((a, b) => broodTraitsOf(a).temper - broodTraitsOf(b).temper)[0]!;
  const seeds = Array.from({ length: 60 }, (_, seed) => seed);
  expect(mean(seeds.map((seed) => bred(seed, gentlest)))).toBeLessThan(
    0.92 * mean(seeds.map((seed) => bred(seed, ([first]) => first!))),
  );
});

test('a colony’s temper follows its new queen over weeks', () => {
  const { colony, nest } = hiveOf('overwintered', { stock: 'russian', beeDay: 30, supers: 3 });
  const queen = { ...typicalQueen({ grade: 'B', stock: 'buckfast', bornOn: 0 }), readyOn: 30 };
  const early = after(19, { colony: { ...colony, queen }, nest });
  const middling = after(16, early);
  const [first, second, last] = [early, middling, after(50, middling)].map((hive) => traitsOf(hive.colony).temper);
  expect(first).toBe(TRAITS.russian.temper);
  expect(second).toBeGreaterThan(1);
  expect(second).toBeLessThan(1.5);
  expect(last).toBeLessThan(0.7);
});

const facesOf = ({ colony, nest }: Hive) =>
  framesOf(nest).flatMap(({ frame }) => [faceOf(frame, 0, colony.today), faceOf(frame, 1, colony.today)]);

test.each([
  ['sound', {}],
  ['spotty', { bornOn: -1150 }],
  ['drones', { spentOn: 80 }],
] as const)('brood that looks %s', (verdict, change) => {
  const { colony, nest } = hiveOf('overwintered', { beeDay: 20, supers: 2 });
  const faces = facesOf(after(22, { colony: { ...colony, queen: { ...colony.queen!, ...change } }, nest }));
  expect(judgeBrood(faces)).toBe(verdict);
  const strays = faces.some(({ looks, wax }) =>
    looks.some((look, at) => look === CellLook.cappedDrone && !(wax[at]! & WAX_DRONE_SIZED)),
  );
  expect(strays).toBe(verdict === 'drones');
});

test('acceptance wants no queen, no cells, no laying workers, a flow and time', () => {
  const { colony } = hiveOf('overwintered', { beeDay: 60 });
  const ready = { ...colony, queen: null, incomeMg: 2 * colony.upkeepMg };
  const accepted = (bees: Colony, days = 4, cells = 0) => {
    const random = stream(1, 'cages');
    const cages = Array.from({ length: 500 }, () => hangCage(bees, founder, random).lineage.cage!);
    const later = { ...bees, today: bees.today + days };
    return mean(cages.map((cage) => Number(receptionOf(later, cage, cells) === 'feeding')));
  };
  expect(accepted(ready)).toBeGreaterThan(0.9);
  expect(accepted({ ...ready, incomeMg: 0 })).toBeLessThan(accepted(ready) - 0.05);
  expect(accepted(ready, 0)).toBeLessThan(0.3);
  expect(accepted(ready, 4, 2)).toBeLessThan(0.5);
  expect(accepted({ ...ready, hopelessDays: 30 })).toBeLessThan(0.5);
  expect(accepted(colony)).toBe(0);
});

test('an accepted queen lays one to two weeks after she walks out', () => {
  const { colony } = hiveOf('overwintered', { beeDay: 60 });
  const random = stream(1, 'cages');
  const waits = Array.from({ length: 200 }, () => {
    const { queen } = releaseQueen({ ...hangCage({ ...colony, queen: null }, founder, random), today: 64 }, 0, random);
    return queen ? [queen.readyOn - 64] : [];
  }).flat();
  expect([Math.min(...waits), Math.max(...waits)]).toEqual([7, 14]);
});
