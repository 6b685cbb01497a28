import { describe, expect, test } from 'vitest';
import { invite, walkOver } from '#shared/contracts/club.ts';
import { worldView } from '#shared/contracts/world.ts';
import { GUESTS } from '#shared/domain/club.ts';
import { stepsTo } from '#simulation/features/world/index.ts';
import { inTheHall, putAt, sitThrough } from '../support/club.ts';
import { Player } from '../support/player.ts';
import { alter, goTo, hearOut } from '../support/questing.ts';

const slices = (player: Player): any => player.game.snapshot().slices;
const standing = (player: Player) => slices(player).progress.standing;
const friendship = (player: Player, person: string) => slices(player).friendship[person] ?? 0;

describe('a guest', () => {
  const friendly = (points: number, day: number) =>
    alter(putAt(new Player(), { day }), (all) =>
      Object.assign(all.friendship, { walt: points, frank: points, june: points }),
    );
  const asking = (player: Player, person: (typeof GUESTS)[number]) =>
    goTo(player, person).game.run(invite({ person }), 'player');

  test.each([
    [39, 9, 'walt', 'club.refusal.notFriends'],
    [40, 6, 'walt', 'club.refusal.tooSoon'],
    [40, 9, 'june', 'club.refusal.atWork'],
  ] as const)('at friendship %i on day %i, %s cannot be asked', (points, day, person, key) => {
    expect(asking(friendly(points, day), person)).toMatchObject({ refusals: [{ key }] });
  });

  test('waits at the door, comes in, and meets a different member each time', () => {
    const player = friendly(40, 9);
    hearOut(goTo(player, 'walt').use('walt', 'invite'));
    expect(asking(player, 'frank')).toMatchObject({ refusals: [{ key: 'club.refusal.oneGuest' }] });
    putAt(player, { place: 'cedar-bend', at: 'from-grange-hall', day: 10, hour: 18.5 }).thing('walt');
    expect(player.travelTo('grange-hall').thing('walt').area).toMatchObject({ x: 10, y: 11 });
    expect(sitThrough(player)).toContain('club.pair.walt.kacey.1');
    expect([friendship(player, 'walt'), standing(player)]).toEqual([50, 4]);
    hearOut(goTo(putAt(player, { day: 37 }), 'walt').use('walt', 'invite'));
    expect(sitThrough(inTheHall(player, 38))).toContain('club.pair.walt.silas.1');
    expect(standing(player)).toBe(5);
  });

  test('can be called for from 5 pm, and then follows two steps behind from place to place, as far as their seat', () => {
    const player = friendly(40, 9);
    hearOut(goTo(player, 'walt').use('walt', 'invite'));
    const calling = (hour: number) =>
      goTo(putAt(player, { day: 10, hour }), 'walt').game.run(walkOver({ person: 'walt' }), 'player').ok;
    expect([calling(16), calling(17)]).toEqual([false, true]);
    expect(hearOut(player)).toEqual(['club.walk.walt.1']);
    for (const thing of ['notice-board', 'club-table']) {
      player.travelTo(thing === 'club-table' ? 'grange-hall' : 'cedar-bend').walkTo(thing);
      const { area, offers } = player.thing('walt');
      expect([stepsTo(player.see(worldView).tile, area), offers]).toEqual([2, []]);
    }
    expect(sitThrough(player)).toContain('club.pair.walt.kacey.1');
    expect(player.thing('walt').area).toMatchObject({ x: 11, y: 8 });
  });

  test('stops following when the meeting has been missed', () => {
    const player = friendly(40, 9);
    hearOut(goTo(player, 'walt').use('walt', 'invite'));
    hearOut(goTo(putAt(player, { day: 10, hour: 17 }), 'walt').use('walt', 'walkOver'));
    player.travelTo('home').thing('walt');
    expect(
      player
        .wait(4 * 60)
        .see(worldView)
        .things.map(({ id }) => id),
    ).not.toContain('walt');
  });
});
