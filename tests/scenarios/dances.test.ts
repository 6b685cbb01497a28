import { expect, test } from 'vitest';
import { followersAt, stepAt } from '#renderer/screens/inspection/dances/figure.ts';
import { cutawayView, openCutaway } from '#shared/contracts/cutaway.ts';
import { dancesView, decodeDance, patchesView } from '#shared/contracts/dances.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { METRES_A_DOT, yardSpot } from '#shared/domain/dances.ts';
import { SOURCE_COLOURS } from '#shared/domain/plants.ts';
import { SITES } from '#shared/domain/yards.ts';
import { bearingOf, BLOOMS, dayOfDate, signedDegrees, sunAzimuth } from '#simulation/biology/index.ts';
import { placeOf } from '#simulation/features/dances/patches.ts';
import { restoreGame } from '#simulation/index.ts';
import { decode, eachDancer, meanRun, openedAt } from '../support/dancing.ts';
import { Player } from '../support/player.ts';

const morning = new Player().restTo(20).restUntilSunny().game.snapshot();
const inSpring = () => new Player(restoreGame(morning));

// From the astronomy-engine library, for 42.03 N, 93.62 W in 2025, on Central Daylight Time.
test.each([
  ['04-08', 9, 102.3],
  ['05-10', 10, 106],
  ['06-21', 8, 78.8],
  ['06-21', 12, 133.5],
  ['06-21', 13.5, 189.7],
  ['06-21', 18, 276.2],
  ['08-15', 15, 225.3],
  ['10-10', 11, 142.9],
])('the sun over Ames on %s at hour %d bears %d°', (date, hour, azimuth) => {
  expect(Math.abs(sunAzimuth(dayOfDate(date), hour * 60) - azimuth)).toBeLessThan(0.1);
});

test('bearings are true all round the compass', () => {
  for (let degrees = 1; degrees < 360; degrees += 7)
    expect(bearingOf(Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180))).toBeCloseTo(degrees, 3);
});

test('every yard has a patch of every wild plant within an ordinary flight', () => {
  for (const site of SITES)
    for (const { source } of BLOOMS)
      expect(placeOf({ site, source, garden: false }).wild!.metres, `${source} from ${site}`).toBeLessThan(2300);
});

test('angle and duration lead to the patch at any hour, though the dance swings round with the sun', () => {
  const angles = [9, 13, 17].map((hour) => {
    const player = openedAt(inSpring(), hour);
    const dancer = eachDancer(player).next().value!;
    const { degrees, ms } = meanRun(dancer);
    const bearing = ((player.see(dancesView).sun + degrees) * Math.PI) / 180;
    const [[x, y], { at }] = [yardSpot('home'), decode(player, dancer)];
    const [east, north] = [(at[0] - x) * METRES_A_DOT, (y - at[1]) * METRES_A_DOT];
    expect(Math.hypot(Math.sin(bearing) * ms - east, Math.cos(bearing) * ms - north)).toBeLessThan(0.12 * ms);
    return degrees;
  });
  expect(signedDegrees(angles[0] - angles[1])).toBeGreaterThan(45);
  expect(signedDegrees(angles[1] - angles[2])).toBeGreaterThan(45);
});

test('the dancers are shared among the plants as the day’s nectar is, and each plant is marked once', () => {
  const { flowers } = inSpring()
    .walkTo('h1')
    .do(openCutaway({ hive: 'h1' }))
    .see(cutawayView);
  const player = openedAt(inSpring(), 11);
  const [danced, forNectar]: string[][] = [[], []];
  for (const dancer of eachDancer(player)) {
    const [xp, before] = [player.status.xp, danced.length];
    const { source } = decode(player, dancer);
    if (dancer.pollen === null) forNectar.push(source);
    else expect(dancer.pollen).toBe(SOURCE_COLOURS[source].pollen);
    expect(player.status.xp - xp).toBe(danced.slice(0, before).includes(source) ? 0 : 3);
    danced.push(source);
  }
  expect(forNectar.length).toBeGreaterThan(8);
  expect(danced.length).toBeGreaterThan(forNectar.length);
  expect(flowers.length).toBeGreaterThan(2);
  for (const { source, percent } of flowers) {
    const share = forNectar.filter((one) => one === source).length / forNectar.length;
    expect(Math.abs(share - percent / 100)).toBeLessThan(1 / forNectar.length + 0.025);
  }
  const reloaded = new Player(restoreGame(player.leave().game.snapshot()));
  expect(reloaded.see(patchesView).map(({ source }) => source)).toEqual([...new Set(danced)]);
});

test('a miss says which way it was wrong, and marks nothing', () => {
  const player = openedAt(inSpring(), 11);
  const dancer = eachDancer(player).next().value!;
  const { degrees, ms } = meanRun(dancer);
  const tried = (turn: number, length: number) =>
    player
      .do(decodeDance({ degrees: signedDegrees(degrees + turn), ms: length }))
      .see(dancesView)
      .watched!.verdict.map(({ key }) => key.replace('dance.miss.', ''));
  expect(player.game.run(decodeDance({ degrees, ms }), 'player').ok).toBe(false);
  player.do(player.see(inspectionView).acts.find(({ id }) => id === 'dance')!.offer);
  expect(tried(-30, ms)).toEqual(['clockwise']);
  expect(tried(30, ms + 700)).toEqual(['anticlockwise', 'nearer']);
  expect(tried(0, 200)).toEqual(['farther']);
  expect(tried(0, 0)).toEqual(['notRound']);
  expect(player.see(patchesView)).toEqual([]);
});

test('nobody dances before the foragers are out', () => {
  const player = openedAt(inSpring(), 7);
  expect([...eachDancer(player)]).toEqual([]);
  const { offer } = player.see(inspectionView).acts.find(({ id }) => id === 'dance')!;
  expect(offer.refusals).toEqual([{ key: 'dance.none.flying' }]);
});

test('the figure on the comb waggles along its angle for its duration, and loops to each side by turns', () => {
  const runs = [0, 1].map(() => ({ degrees: 90, ms: 1200 }));
  const [start, end] = [stepAt(runs, 0), stepAt(runs, 1.19)];
  expect([start.waggling, end.waggling, stepAt(runs, 1.21).waggling]).toEqual([true, true, false]);
  expect(end.x - start.x).toBeGreaterThan(50);
  expect(end.y).toBeCloseTo(start.y);
  expect(stepAt(runs, 1.95).y).toBeCloseTo(-stepAt(runs, 4.65).y);
  expect(Math.abs(stepAt(runs, 1.95).y)).toBeGreaterThan(25);
  expect(followersAt(runs, 0.6).filter(({ x }) => x < 0).length).toBeGreaterThan(1);
});
