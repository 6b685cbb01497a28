import { expect, test } from 'vitest';
import { joinIn } from '#shared/contracts/gatherings.ts';
import { bedView } from '#shared/contracts/rest.ts';
import { worldView } from '#shared/contracts/world.ts';
import { DAYS_A_YEAR, weekOf } from '#shared/domain/calendar.ts';
import { isWalkable, PLACES } from '#shared/maps/index.ts';
import { blockedBy, routeBeside } from '#shared/maps/route.ts';
import { GATHERING_IDS, gatheringOn, GATHERINGS, VENUES } from '#simulation/content/gatherings.ts';
import { isOpen } from '#simulation/content/hours.ts';
import { restoreGame } from '#simulation/index.ts';
import { missingTexts } from '../support/fair.ts';
import { Player } from '../support/player.ts';
import { alter, hearOut } from '../support/questing.ts';
import { saveAt } from '../support/world-saves.ts';

const DAYS = Array.from({ length: DAYS_A_YEAR }, (_, day) => day).filter(gatheringOn);
const NEW_GAME = new Player().game.snapshot();

function at(day: number, hoursLate = 0) {
  const { venue, fromMinute } = GATHERINGS[gatheringOn(day)!];
  const { place, x, y } = VENUES[venue];
  const setting = { place, at: { x, y: y + 1 }, day, hour: fromMinute / 60 + hoursLate };
  return new Player(restoreGame(saveAt(setting, NEW_GAME)));
}

const refusalsOf = (player: Player) => player.thing('gathering').offers[0]!.refusals.map(({ key }) => key);

test('every week of the year has a gathering of its own', () => {
  expect(DAYS.map(weekOf)).toEqual(Array.from({ length: 32 }, (_, week) => week));
  expect(DAYS.map((day) => gatheringOn(day + DAYS_A_YEAR))).toEqual(GATHERING_IDS);
});

test.each(DAYS.map((day) => [gatheringOn(day)!, day] as const))('%s can be joined, once a year', (id, day) => {
  const { host, venue, fromMinute, toMinute, item, standing } = GATHERINGS[id];
  const { place, x, y } = VENUES[venue];
  expect([-1, 0, 1, 2].every((along) => isWalkable(place, x + along, y))).toBe(true);
  expect([fromMinute, toMinute - 1].every((minute) => isOpen(place, day, minute))).toBe(true);
  const player = at(day);
  expect(player.thing(host).area).toMatchObject({ x: x - 1, y });
  const had = item ? player.count(item[0]) : 0;
  const first = hearOut(player.do(player.thing('gathering').offers[0]!));
  expect(item ? player.count(item[0]) - had : 0).toBe(item?.[1] ?? 0);
  expect(player.status.standing.points).toBe(standing ?? 0);
  expect(refusalsOf(player)).toEqual(['gathering.refusal.joined']);
  alter(player, ({ clock }) => (clock.day += DAYS_A_YEAR));
  const again = hearOut(player.do(joinIn({})));
  expect(again).toEqual([`gathering.${id}.again.1`]);
  expect(missingTexts([...first, ...again, `gathering.${id}`, `gathering.${id}.join`])).toEqual([]);
});

test.each(DAYS.map((day) => [gatheringOn(day)!, day] as const))('the crowd at %s cuts nothing off', (_, day) => {
  const { place, things, tile } = at(day).see(worldView);
  const [bare, crowded] = [things.filter(({ id }) => id !== 'gathering'), things].map(blockedBy);
  const cutOff = [...things, ...PLACES[place].exits].filter(
    ({ area }) => !routeBeside(place, tile, area, crowded) && routeBeside(place, tile, area, bare),
  );
  expect(cutOff).toEqual([]);
});

test('it keeps its hours', () => {
  expect(refusalsOf(at(DAYS[0]!, -1))).toEqual(['gathering.refusal.early']);
  expect(refusalsOf(at(DAYS[0]!, 12))).toEqual(['gathering.refusal.over']);
});

test('it is on the calendar, and ends only a rest until the next event', () => {
  const [first] = DAYS as [number];
  const onTheEve = () => new Player().restTo(first - 1);
  const { dates } = onTheEve().use('bed', 'openBed').see(bedView);
  const marked = dates.filter(({ marks }) => marks.some(({ key }) => key === 'mark.gathering')).map(({ day }) => day);
  expect(marked).toEqual(DAYS.filter((day) => day <= dates.at(-1)!.day));
  const woken = onTheEve().rest('event');
  expect([woken.day, woken.news.map(({ text }) => text.key)]).toEqual([
    first,
    expect.arrayContaining(['mark.gathering']),
  ]);
  const slept = onTheEve().rest(first + 2);
  expect(slept.day).toBe(first + 2);
  expect(slept.news.map(({ text }) => text.key)).not.toContain('mark.gathering');
});
