import { describe, expect, test } from 'vitest';
import clubTexts from '#assets/locales/en/club.json' with { type: 'json' };
import { attend, meetingView, type Part } from '#shared/contracts/club.ts';
import { logView } from '#shared/contracts/knowledge.ts';
import { worldView } from '#shared/contracts/world.ts';
import { MONTHS } from '#shared/domain/calendar.ts';
import { GUESTS, MEMBERS, TALK_IDS } from '#shared/domain/club.ts';
import { BUSINESS, LATE_TALKS, PROGRAMMES, TALKS } from '#simulation/content/club.ts';
import { keysOf } from '#simulation/content/talk/scene.ts';
import { inTheHall, putAt, sitThrough } from '../support/club.ts';
import { Player } from '../support/player.ts';
import { alter, hearOut, jarsOf, talkTo, withInBag } from '../support/questing.ts';

const slices = (player: Player): any => player.game.snapshot().slices;
const standing = (player: Player) => slices(player).progress.standing;
const friendship = (player: Player, person: string) => slices(player).friendship[person] ?? 0;
const unwritten = (keys: string[]) => keys.filter((key) => !(key in clubTexts));
const refusalOf = (player: Player, part: Part) => {
  const { parts } = player.use('club-table', 'signIn').see(meetingView);
  player.leave();
  return parts.find((one) => JSON.stringify(one.part) === JSON.stringify(part))!.offer.refusals[0]?.key;
};

describe('a meeting', () => {
  test('is played with every member in the hall, teaches its subject, and cannot be sat twice', () => {
    const player = inTheHall(new Player(), 10, 17)
      .use('club-table', 'signIn')
      .do(attend({ part: { kind: 'listen' } }));
    expect(player.see(worldView).things.map(({ id }) => id)).toEqual(expect.arrayContaining([...MEMBERS]));
    expect(hearOut(player, 'pollen')).toEqual(
      expect.arrayContaining(['club.welcome.1', 'club.programme.quickening.pollen.1', 'club.adjourn.spring.1']),
    );
    expect(player.status.minute).toBe(20 * 60);
    expect(player.see(logView).found).toContain('first-pollen');
    expect(friendship(player, 'bob')).toBe(2);
    expect(player.offer('club-table', 'signIn').refusals).toMatchObject([{ values: { day: 38 } }]);
  });

  test.each([
    [12, 'club.refusal.early'],
    [21, 'club.refusal.missed'],
  ])('cannot be joined at %i o’clock', (hour, key) => {
    expect(inTheHall(new Player(), 10, hour).offer('club-table', 'signIn').refusals).toMatchObject([{ key }]);
  });

  test('ends a rest for someone who has been before', () => {
    const player = inTheHall();
    sitThrough(player);
    putAt(player, { day: 36 }).rest(40);
    expect(player.status.day).toBe(38);
  });

  test('setting up costs 2 energy, gives 2 Standing, and is remembered once', () => {
    const player = inTheHall();
    sitThrough(player, { kind: 'setUp' });
    expect([player.status.energy, standing(player)]).toEqual([98, 2]);
    expect(talkTo(putAt(player, { day: 11 }), 'lloyd')).toContain('club.chairs.2.1');
    expect(talkTo(player, 'lloyd')).not.toContain('club.chairs.2.1');
    expect(refusalOf(inTheHall(player, 38, 20), { kind: 'setUp' })).toBe('club.refusal.chairsOut');
  });

  test('a jar gives 3 Standing and 5 with everyone there, unless it has fermented', () => {
    expect(refusalOf(inTheHall(), { kind: 'donate' })).toBe('club.refusal.noJar');
    const player = withInBag(inTheHall(), jarsOf(2));
    sitThrough(player, { kind: 'donate' });
    expect([player.count('honey-jar'), standing(player), friendship(player, 'frank')]).toEqual([1, 3, 0]);
    expect(MEMBERS.map((member) => friendship(player, member))).toEqual([5, 5, 5, 5, 5, 5]);
    const careless = withInBag(inTheHall(), jarsOf(1, 'wildflower', 24));
    expect(sitThrough(careless, { kind: 'donate' })).toContain('club.wetJar.1');
    expect([careless.count('honey-jar'), standing(careless)]).toEqual([1, 0]);
  });

  test('staying late gives 5 friendship, and opens a question on another day', () => {
    const player = inTheHall();
    expect(sitThrough(player, { kind: 'stayLate', person: 'lloyd' }).at(-1)).toBe('club.late.lloyd.1.3');
    expect([friendship(player, 'lloyd'), player.status.minute]).toEqual([5, 20.5 * 60]);
    expect(talkTo(putAt(player, { day: 11 }), 'lloyd', 'keep')).toContain('club.afterward.lloyd.keep.1');
  });

  test('a talk needs Level 3 and the deed, pays once, and waits for the next season', () => {
    const [honey, mites] = [{ kind: 'present', talk: 'honey' } as const, { kind: 'present', talk: 'mites' } as const];
    const player = inTheHall();
    expect(refusalOf(player, honey)).toBe('refusal.needsLevel');
    alter(player, ({ progress }) => (progress.xp = 2800));
    expect(refusalOf(player, honey)).toBe('club.talk.honey.needs');
    alter(player, ({ deeds }) => (deeds.bottled = deeds['tested:roll'] = { times: 1, day: 0 }));
    expect(unwritten(sitThrough(player, honey, 'noise', 'capped', 'spoiled'))).toEqual([]);
    expect(slices(player).progress.xp).toBeGreaterThanOrEqual(2360);
    expect([standing(player), friendship(player, 'silas'), friendship(player, 'kacey')]).toEqual([9, 2, 0]);
    expect(refusalOf(inTheHall(player, 38), mites)).toBe('club.refusal.oneTalk');
    expect(refusalOf(inTheHall(player, 66), mites)).toBeUndefined();
    expect(refusalOf(player, honey)).toBe('club.refusal.given');
  });

  test('two years of them have every page written, and no programme twice', () => {
    const player = new Player();
    const heard = Array.from({ length: 16 }, (_, month) =>
      sitThrough(
        inTheHall(player, 10 + 28 * month),
        month < 3 ? { kind: 'setUp' } : { kind: 'stayLate', person: MEMBERS[month % 6]! },
      ),
    ).flat();
    expect(unwritten(heard)).toEqual([]);
    expect(new Set(heard.filter((key) => /^club\.(programme|sequel)\.\w+\.1$/.test(key))).size).toBe(16);
  });

  test('every answer, evening and pairing has its pages', () => {
    const scenes = [
      ...MONTHS.map((month) => ({ key: `club.programme.${month}`, ...PROGRAMMES[month] })),
      ...BUSINESS.map((pages, i) => ({ key: `club.business.${i + 1}`, pages })),
      ...TALK_IDS.flatMap((id) =>
        TALKS[id].questions.map((one, i) => ({ key: `club.talk.${id}.question${i + 1}`, ...one })),
      ),
      ...MEMBERS.flatMap((member) => [
        { key: `club.afterward.${member}`, ...LATE_TALKS[member].afterward },
        ...LATE_TALKS[member].evenings.map((pages, i) => ({ key: `club.late.${member}.${i + 1}`, pages })),
        ...GUESTS.map((guest) => ({ key: `club.pair.${guest}.${member}`, pages: 'p p p' })),
      ]),
      ...GUESTS.map((guest) => ({ key: `club.walk.${guest}`, pages: 'g' })),
    ];
    expect(unwritten(scenes.flatMap((scene) => keysOf({ person: 'lloyd', ...scene })))).toEqual([]);
    const cutShort = scenes.filter(({ key, pages }) => `${key}.${pages.split(' ').length + 1}` in clubTexts);
    expect(cutShort).toEqual([]);
  });
});
