import { describe, expect, test } from 'vitest';
import { dateOf, DAYS_A_YEAR, MONTHS } from '#shared/domain/calendar.ts';
import { PERSON_IDS } from '#shared/domain/people.ts';
import { SKIES } from '#shared/domain/weather.ts';
import { whereabouts } from '#simulation/content/people.ts';
import { QUESTS } from '#simulation/content/quests/index.ts';
import { LINES, VOICES } from '#simulation/content/talk/index.ts';
import { keysOf, pagesOf } from '#simulation/content/talk/scene.ts';
import { gathering } from '../support/gathering.ts';
import { textsOf } from '../support/script.ts';
import { CUSTOMARY, METRIC, readIn } from '../support/units.ts';

const TEXTS = Object.assign({}, ...PERSON_IDS.map(textsOf));
const numbered = (key, count) => Array.from({ length: count }, (_, i) => `${key}.${i + 1}`);
const lengthOf = (key) => Math.max(...[CUSTOMARY, METRIC].map((units) => readIn(units, TEXTS[key]).length));
const wordsOf = (key) =>
  readIn(CUSTOMARY, TEXTS[key])
    .toLowerCase()
    .match(/[\p{L}\d’]+/gu) ?? [];

const SEASONAL_SIGNS = { light: ['fullEarth', 'reaping'], untreated: ['fullEarth', 'deepcold'] };
const CLASHING_SIGNS = [
  ['strong', 'weak'],
  ['supered', 'noSuper'],
  ['capped', 'noSuper'],
  ['treated', 'untreated'],
];
const SETTLED = ['dates', 'years', 'hours', 'months', 'weekday', 'sky', 'at'];
const RANGES = { friends: 100, level: 5, colonies: 50 };

/** Whether a moment allows a condition. What the calendar and the schedules do not settle is up to the player. */
function allows(condition, now) {
  const figure = { dates: now.dayOfMonth, years: now.year, hours: now.hour }[condition.is];
  if (figure !== undefined) return figure >= condition.from && figure <= condition.to;
  const month = MONTHS.indexOf(now.month);
  switch (condition.is) {
    case 'months':
      return month >= MONTHS.indexOf(condition.first) && month <= MONTHS.indexOf(condition.last);
    case 'weekday':
      return now.weekday === condition.weekday;
    case 'sky':
      return condition.sky === 'snowy' ? month >= 5 && now.sky === 'cold' : now.sky === condition.sky;
    case 'snowLying':
      return now.season === 'winter';
    case 'at':
      return now.place === condition.place;
    case 'hive':
      return condition.signs.every((sign) =>
        sign === 'flying'
          ? now.hour < 20 && !['rainy', 'cold'].includes(now.sky)
          : (SEASONAL_SIGNS[sign]?.includes(now.month) ?? true),
      );
    case 'not':
      return !SETTLED.includes(condition.condition.is) || !allows(condition.condition, now);
    default:
      return true;
  }
}

function resolves(condition) {
  const line = LINES.find(({ key }) => key === `talk.${condition.topic}`);
  const { is, signs = [] } = condition;
  if (is === 'not') return resolves(condition.condition);
  if (is === 'heard') return !!line;
  if (is === 'chose') return condition.answer in (line?.answers ?? {}) || askedInQuest(condition);
  if (is === 'afterQuest') return QUESTS.some(({ id }) => id === condition.quest);
  if (is in RANGES) return condition.from <= Math.min(condition.to, RANGES[is]);
  const lifeless = signs.length > 1 && signs.some((sign) => sign === 'silent' || sign === 'empty');
  return !lifeless && !CLASHING_SIGNS.some((pair) => pair.every((sign) => signs.includes(sign)));
}

const askedInQuest = ({ topic, answer }) =>
  QUESTS.some((quest) => topic.startsWith(`quest.${quest.id}.`) && JSON.stringify(quest).includes(`"${answer}"`));

function* momentsOf(person) {
  for (let day = 0; day < 4 * DAYS_A_YEAR; day++)
    for (const sky of SKIES)
      for (let hour = 6; hour < 26; hour++) {
        const place = whereabouts(person, { day, sky, minute: hour * 60 + 30 })?.place;
        if (place) yield { ...dateOf(day), sky, hour, place };
      }
}

describe.each(PERSON_IDS)('%s', (person) => {
  const lines = LINES.filter((line) => line.person === person);
  const { tastes, hails, enough } = VOICES[person];

  test('has a text for every page, and none left unsaid', () => {
    const gifts = [...tastes.loves, ...tastes.dislikes, 'likes.1', 'likes.2', 'takes.1', 'takes.2', 'fermented'];
    const keys = [
      ...lines.flatMap(keysOf),
      ...gifts.map((gift) => `talk.${person}.gift.${gift}.1`),
      ...numbered(`hail.${person}`, hails),
      ...numbered(`enough.${person}`, enough),
    ];
    expect(keys.toSorted()).toEqual(Object.keys(textsOf(person)).toSorted());
  });

  test('names a hive only in a line about one, and fits every page in the box', () => {
    const aboutNoHive = lines.filter(({ when }) => !when.some(({ is }) => is === 'hive' || is === 'lostTo'));
    expect(aboutNoHive.flatMap(keysOf).filter((key) => TEXTS[key].includes('{hive}'))).toEqual([]);
    expect(Object.keys(textsOf(person)).filter((key) => lengthOf(key) > 240)).toEqual([]);
  });

  test('has no line whose conditions cannot be met', () => {
    expect(lines.filter(({ when }) => !when.every(resolves)).map(({ key }) => key)).toEqual([]);
    let waiting = lines;
    for (const now of momentsOf(person)) {
      waiting = waiting.filter(({ when }) => !when.every((condition) => allows(condition, now)));
      if (waiting.length === 0) break;
    }
    expect(waiting.map(({ key }) => key)).toEqual([]);
  });

  test('has enough to say', () => {
    expect(lines.length).toBeGreaterThanOrEqual(person === 'bob' ? 200 : 60);
    expect(hails).toBeGreaterThanOrEqual(7);
    expect(tastes.loves.length).toBeGreaterThan(0);
    expect(lines.filter(({ kind }) => kind === 'story').length).toBeGreaterThanOrEqual(3);
  });

  test('talked out daily for a year, has something every day and nothing twice in a week', () => {
    const game = gathering();
    const saidOn = new Map();
    for (let day = 0; day < DAYS_A_YEAR; day++) {
      game.turnTo(day);
      let things = 0;
      for (let key; (key = game.hear(person)); things++) {
        expect(key).not.toBe('talk.nothing');
        expect(day - (saidOn.get(key) ?? -7), key).toBeGreaterThanOrEqual(7);
        saidOn.set(key, day);
      }
      expect(things).toBeGreaterThan(0);
    }
  });
});

test('no two lines open alike, close alike or share a run of six words', () => {
  const owners = new Map();
  const clashes = LINES.flatMap((line) => {
    const pages = pagesOf(line).map(({ key }) => wordsOf(key));
    const shapes = [
      `${pages[0].slice(0, 4).join(' ')} ...`,
      `... ${pages.flat().slice(-4).join(' ')}`,
      ...pages.flatMap((words) => words.slice(5).map((_, i) => words.slice(i, i + 6).join(' '))),
    ];
    return shapes.flatMap((shape) => {
      if (!owners.has(shape)) owners.set(shape, line.key);
      return owners.get(shape) === line.key ? [] : `${owners.get(shape)} and ${line.key}: ${shape}`;
    });
  });
  expect(clashes).toEqual([]);
});
