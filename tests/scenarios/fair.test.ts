import { describe, expect, test } from 'vitest';
import { callPlacings, judgingView } from '#shared/contracts/fair.ts';
import { worldView } from '#shared/contracts/world.ts';
import { DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import { HONEY_CLASSES } from '#shared/domain/fair.ts';
import { PERSON_IDS } from '#shared/domain/people.ts';
import { isWalkable } from '#shared/maps/index.ts';
import { blockedBy, isFree, routeBeside } from '#shared/maps/route.ts';
import { FAIR_CROWD, FAIR_DAY, FAIR_PIECES, FAIRGOERS, LAST_WORD_AFTER } from '#simulation/content/fair.ts';
import { rivalsIn } from '#simulation/features/fair/rivals.ts';
import { judge, totalOf } from '#simulation/features/fair/scoring.ts';
import { restoreGame } from '#simulation/index.ts';
import { atTheFair, FIRST_CROP, missingTexts, showJar } from '../support/fair.ts';
import { Player } from '../support/player.ts';
import { alter, hearOut } from '../support/questing.ts';
import { withFirstJars } from '../support/situations.ts';

const BEST = showJar(902, { borage: 0.95, wildflower: 0.05 }, 16.2, 0);
const SEEDS = Array.from({ length: 200 }, (_, seed) => seed);

const pointsFor = (change = {}, exhibit = {}) =>
  totalOf(judge({ blend: { ...FIRST_CROP.honey.blend, ...change }, daysInJar: 20, entered: 'light', ...exhibit }));

const inTheTent = (...jars: object[]) => atTheFair(...jars).use('honey-tent', 'showHoney');
const classOf = (player: Player, id: string) => player.see(judgingView).classes.find((shown) => shown.id === id)!;
const entryFor = (player: Player, id: string) => classOf(player, id).choices[0]!.enter;

describe('judging', () => {
  test.each([
    ['drier', { moisturePercent: 16.7 }, {}],
    ['purer', { shares: { whiteClover: 0.85, wildflower: 0.15 } }, {}],
    ['cleanly extracted', { spunOutdoors: 0 }, {}],
  ])('a %s jar scores higher', (_, change, exhibit) => {
    expect(pointsFor(change, exhibit)).toBeGreaterThan(pointsFor());
  });

  test.each([
    ['too wet', { moisturePercent: 18.8 }, {}],
    ['touched with syrup', { shares: { ...FIRST_CROP.honey.blend.shares, wildflower: 0.15, syrup: 0.06 } }, {}],
    ['old', {}, { daysInJar: 200 }],
    ['in the wrong class', {}, { entered: 'dark' }],
  ])('a jar that is %s scores lower', (_, change, exhibit) => {
    expect(pointsFor(change, exhibit)).toBeLessThan(pointsFor());
  });

  test('a careful first crop usually places, and seldom wins', () => {
    const beatenBy = SEEDS.map(
      (seed) => rivalsIn(seed, 1, 'light').filter(({ points }) => points > pointsFor()).length,
    );
    expect(beatenBy.filter((rivals) => rivals < 3).length).toBeGreaterThan(SEEDS.length / 2);
    expect(beatenBy.filter((rivals) => rivals === 0).length).toBeLessThan(SEEDS.length / 10);
  });

  test.each(HONEY_CLASSES)('Darlene is the one to beat in the %s class', (id) => {
    const wins = SEEDS.filter(
      (seed) => rivalsIn(seed, 1, id).toSorted((a, b) => b.points - a.points)[0]!.who === 'darlene',
    );
    expect(wins.length).toBeGreaterThan(0.8 * SEEDS.length);
  });

  test('every remark that a jar can earn has its words', () => {
    const jars = [16, 17.3, 18.3, 19, 22].flatMap((water, i) =>
      [
        { buckwheat: 1 },
        { wildflower: 1 },
        { whiteClover: 0.7, aster: 0.25, syrup: 0.05 },
        { goldenrod: 0.7, locust: 0.3 },
      ].map((shares) => showJar(1, shares, water, i % 2)),
    );
    const keys = jars.flatMap(({ honey: { blend } }, i) =>
      HONEY_CLASSES.flatMap((entered) => Object.entries(judge({ blend, entered, daysInJar: (i % 3) * 90 }))),
    );
    expect(
      missingTexts(keys.flatMap(([name, { note }]) => [`fair.says.${name}.${note}`, `fair.card.${name}.${note}`])),
    ).toEqual([]);
  });
});

test('a long rest stops for the fair', () => {
  const player = alter(new Player(), ({ clock, hives }) => {
    clock.day = FAIR_DAY - 1;
    for (const hive of hives.all) hive.colony = null;
  });
  const { day, news } = player.rest(FAIR_DAY + 10);
  expect(day).toBe(FAIR_DAY);
  expect(news.filter(({ text }) => text.key === 'mark.fair')).toHaveLength(1);
});

test('all eleven people are there, each with something to say of it', () => {
  const player = atTheFair();
  const tiles = [...Object.values(FAIRGOERS), ...FAIR_CROWD];
  expect(tiles.filter(({ x, y }) => !isWalkable('fairgrounds', x, y))).toEqual([]);
  for (const person of PERSON_IDS) {
    expect(hearOut(player.use(person, 'talk')).at(-1)).toBe(`fair.talk.${person}.1.1`);
    expect(player.see(worldView).place).toBe('fairgrounds');
  }
  expect(missingTexts(PERSON_IDS.flatMap((person) => [2, 3].map((year) => `fair.talk.${person}.${year}.1`)))).toEqual(
    [],
  );
});

test('an entry takes one jar and earns 2 to 4 XP, and a win brings money, Standing and a ribbon at home', () => {
  const player = inTheTent(BEST);
  const before = player.status;
  player.do(entryFor(player, 'varietal'));
  expect(player.count('honey-jar')).toBe(1);
  expect([2, 3, 4]).toContain(player.status.xp - before.xp);
  expect(classOf(player, 'varietal').jars.every(({ ribbon }) => ribbon === null)).toBe(true);
  player.do(callPlacings({}));
  expect(classOf(player, 'varietal').jars.find(({ own }) => own)!.ribbon).toBe('blue');
  expect(player.status.cents - before.cents).toBe(40_00);
  expect(player.status.standing.points - before.standing.points).toBe(6);
  expect(entryFor(player, 'varietal').refusals).toEqual([{ key: 'fair.refusal.entered' }]);
  expect(player.leave().travelTo('farmhouse').use('ribbons', 'look').thing('ribbons').look).toMatchObject({
    pieces: [{ sprite: 'ribbon-blue' }],
  });
});

test('a prize is paid once, though the player saves and walks out before the placings', () => {
  const first = inTheTent(BEST);
  const { cents } = first.do(entryFor(first, 'light')).status;
  const player = new Player(restoreGame(first.game.snapshot())).leave().use('honey-tent', 'showHoney').leave();
  expect(player.status.cents - cents).toBe(40_00);
  expect(JSON.stringify(player.events).match(/"fair\.sentOn".*?\}/g)).toEqual([expect.stringContaining('"place":1,')]);
});

test.each([
  [17.2, null, 'hruska', 'you'],
  [17.4, 'white', 'you', 'hruska'],
])('a tie with a jar of %d percent water goes to the drier, and is announced', (water, ribbon, drier, wetter) => {
  const player = alter(inTheTent(FIRST_CROP), ({ fair }) => {
    const points = { darlene: 95, pastor: 90, hruska: pointsFor(), lloyd: 40, twins: 30 };
    for (const rival of fair.rivals.light)
      Object.assign(rival, { points: points[rival.who as keyof typeof points], moisturePercent: water });
  });
  const { jars, card } = classOf(player.do(entryFor(player, 'light')).do(callPlacings({})), 'light');
  expect(jars.find(({ own }) => own)!.ribbon).toBe(ribbon);
  expect(card!.verdict!.values).toMatchObject({
    second: { key: 'fair.exhibitor.pastor' },
    tie: { values: { drier: { key: `fair.exhibitor.${drier}` }, wetter: { key: `fair.exhibitor.${wetter}` } } },
  });
});

test('nobody speaks at the third fair of a turn in their story that has not come', () => {
  const inYearThree = () => alter(atTheFair(), ({ clock }) => (clock.day += 2 * DAYS_A_YEAR));
  const player = inYearThree();
  for (const person of Object.keys(LAST_WORD_AFTER)) {
    const said = hearOut(player.use(person, 'talk'));
    expect(said.at(-1)).toBe(`fair.talk.${person}.meanwhile.1`);
    expect(missingTexts(said.slice(-1))).toEqual([]);
  }
  const later = alter(inYearThree(), ({ people }) => (people.saidOn['talk.tanner.asked'] = 1));
  expect(hearOut(later.use('tanner', 'talk')).at(-1)).toBe('fair.talk.tanner.3.1');
});

test('onlookers and side tables are in the way, and cut nobody off', () => {
  const { things, tile } = atTheFair().see(worldView);
  const blocked = blockedBy(things);
  const tables = FAIR_PIECES.filter(({ shaded }) => shaded).map(({ x, y }) => ({ x: Math.floor(x), y: y - 1 }));
  expect([...FAIR_CROWD, ...tables].filter((taken) => isFree('fairgrounds', taken, blocked))).toEqual([]);
  expect(things.filter(({ area }) => !routeBeside('fairgrounds', tile, area, blocked)).map(({ id }) => id)).toEqual([]);
});

test('syrup is handed back, and the class stays open', () => {
  const player = inTheTent(showJar(903, { syrup: 0.4, whiteClover: 0.6 }, 17));
  const { xp } = player.status;
  player.do(entryFor(player, 'light'));
  expect(player.see(judgingView).says.key).toBe('fair.says.syrup');
  expect([player.count('honey-jar'), player.status.xp, classOf(player, 'light').card]).toEqual([2, xp, null]);
});

test('a mixed honey is no varietal, a wrong colour is warned of, and somebody else’s honey is refused', () => {
  const player = inTheTent(FIRST_CROP);
  expect(entryFor(player, 'varietal').refusals).toEqual([{ key: 'fair.refusal.notVarietal' }]);
  expect(entryFor(player, 'dark').warnings.map(({ key }) => key)).toEqual(['fair.warning.colour']);
  const gift = {
    ...FIRST_CROP,
    honey: { ...FIRST_CROP.honey, blend: { moisturePercent: 17, shares: { buckwheat: 1 } } },
  };
  expect(entryFor(inTheTent(gift), 'dark').refusals).toEqual([{ key: 'fair.refusal.notYours' }]);
});

test('the judge can tell honey that went through Bob’s extractor', () => {
  const { slots } = (withFirstJars().game.snapshot().slices as any).inventory;
  const jar = slots.find((stack: any) => stack?.item === 'honey-jar');
  const player = inTheTent({ ...jar, honey: { ...jar.honey, day: FAIR_DAY } });
  const { marks } = classOf(player.do(entryFor(player, 'amber')), 'amber').card!;
  expect(marks.map(({ remark }) => remark.key)).toContain('fair.card.handling.specks');
});
