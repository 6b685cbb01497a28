import { z } from 'zod';
import { joinIn } from '#shared/contracts/gatherings.ts';
import { noticed } from '#shared/contracts/notices.ts';
import type { Onlooker } from '#shared/contracts/world.ts';
import type { GatheringId } from '#shared/domain/gatherings.ts';
import { isWalkable } from '#shared/maps/index.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { GATHERING_IDS, gatheringOn, GATHERINGS, VENUES, type Gathering } from '../../content/gatherings.ts';
import { defineSlice, handle, provide, refuse, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { calendarMarks, minuteNow, today } from '../clock/index.ts';
import { changeEnergy, energyLeft } from '../energy/index.ts';
import { befriend } from '../friendship/index.ts';
import { give, noRoomFor, type Stack } from '../inventory/index.ts';
import { playScene, summons } from '../people/index.ts';
import { gainStanding } from '../progress/index.ts';
import { moveMoney } from '../wallet/index.ts';
import { outOfReach, things, type Placed, type Site } from '../world/index.ts';

const MINUTES = 60;
const FRIENDSHIP = 2;
const SHOPPERS = 6;

/** Where people stand, from the west end of the centrepiece. */
const PLACES_TO_STAND = [
  { x: 3, y: 0, facing: 'w' },
  { x: 1, y: -1, facing: 's' },
  { x: -2, y: 1, facing: 'ne' },
  { x: 4, y: 1, facing: 'nw' },
  { x: -3, y: 0, facing: 'se' },
] as const;

const slice = defineSlice('gatherings', z.partialRecord(z.enum(GATHERING_IDS), z.int().min(0)), {});

function siteOf({ venue }: Gathering): Site {
  const { place, x, y } = VENUES[venue];
  return { place, area: { x, y, w: 3, h: 1 } };
}

const isOn = (game: Reader, { fromMinute, toMinute }: Gathering): boolean =>
  minuteNow(game) >= fromMinute && minuteNow(game) < toMinute;

const stacksOf = ({ item }: Gathering): Stack[] => (item ? [{ item: item[0], count: item[1] }] : []);

function crowdAt({ place, area }: Site, day: number): Onlooker[] {
  return PLACES_TO_STAND.map(({ x, y, facing }, i) => ({
    who: `shopper-${((day + i) % SHOPPERS) + 1}`,
    x: area.x + x,
    y: area.y + y,
    facing,
  })).filter(({ x, y }) => isWalkable(place, x, y));
}

function setUp(game: Reader): Placed[] {
  const id = gatheringOn(today(game));
  if (!id) return [];
  const gathering = GATHERINGS[id];
  const site = siteOf(gathering);
  const { x, y } = site.area;
  const pieces = [
    { sprite: `banner-${id}`, x: x + 1.5, y: y - 0.5 },
    { sprite: gathering.centrepiece, x: x + 1.5, y: y + 1, shaded: true },
    ...(gathering.sideTables ?? []).map(({ sprite, ...west }) => ({
      sprite,
      x: west.x + 1.5,
      y: west.y + 1,
      shaded: true,
      takes: { ...west, w: 3, h: 1 },
    })),
  ];
  return [
    {
      id: 'gathering',
      name: message(`gathering.${id}`),
      ...site,
      look: { kind: 'dressing', pieces, crowd: isOn(game, gathering) ? crowdAt(site, today(game)) : [] },
      offers: () => [game.offer(joinIn({}), message(`gathering.${id}.join`))],
    },
  ];
}

function markOf(day: number) {
  const id = gatheringOn(day);
  if (!id) return null;
  const { venue, fromMinute, toMinute } = GATHERINGS[id];
  const text = message('mark.gathering', { name: message(`gathering.${id}`), venue, fromMinute, toMinute });
  return { text, routine: false, fleeting: true };
}

function reward(game: Writer, id: GatheringId): void {
  const { energy, paidCents, standing } = GATHERINGS[id];
  const name = message(`gathering.${id}`);
  const tell = (what: Message, stack?: Stack): void =>
    game.emit(noticed, {
      tone: 'good',
      text: message('gathering.got', { name, what }),
      ...(stack && { icon: { item: stack.item } }),
    });
  for (const stack of stacksOf(GATHERINGS[id])) {
    give(game, stack);
    tell(message('gathering.got.item', { item: message(`item.${stack.item}`), count: stack.count }), stack);
  }
  const before = energyLeft(game);
  if (energy) changeEnergy(game, energy);
  if (energyLeft(game) > before) tell(message('gathering.got.energy', { energy: energyLeft(game) - before }));
  if (paidCents) {
    moveMoney(game, paidCents, 'otherIncome', name);
    tell(message('gathering.got.paid', { cents: paidCents }));
  }
  if (standing) {
    gainStanding(game, standing);
    tell(message('gathering.got.standing', { standing }));
  }
}

export const gatherings: Feature = {
  slices: [slice],
  provisions: [
    provide(calendarMarks, () => [markOf]),
    provide(things, setUp),
    provide(summons, (game) => {
      const id = gatheringOn(today(game));
      if (!id || !isOn(game, GATHERINGS[id])) return [];
      const { place, x, y } = VENUES[GATHERINGS[id].venue];
      return [{ person: GATHERINGS[id].host, place, tile: { x: x - 1, y }, facing: 'se' as const }];
    }),
  ],
  handlers: [
    handle(joinIn, {
      check(game) {
        const id = gatheringOn(today(game));
        if (!id) return refuse(message('refusal.nothingThere'));
        if (game.read(slice)[id] === today(game)) return refuse(message('gathering.refusal.joined'));
        const gathering = GATHERINGS[id];
        const { cents, work, fromMinute, toMinute } = gathering;
        return {
          cost: {
            minutes: MINUTES,
            ...(work && { energy: work }),
            ...(cents && { cents, memo: message(`gathering.${id}`) }),
          },
          refusals: [
            outOfReach(game, siteOf(gathering)),
            minuteNow(game) < fromMinute && message('gathering.refusal.early', { fromMinute }),
            minuteNow(game) >= toMinute && message('gathering.refusal.over'),
            noRoomFor(game, ...stacksOf(gathering)),
          ],
        };
      },
      apply(game) {
        const id = gatheringOn(today(game))!;
        const { host, pages } = GATHERINGS[id];
        const isNew = game.read(slice)[id] === undefined;
        game.edit(slice)[id] = today(game);
        reward(game, id);
        playScene(game, {
          key: `gathering.${id}.${isNew ? 'first' : 'again'}`,
          person: host,
          pages: pages[isNew ? 0 : 1],
          gained: befriend(game, host, FRIENDSHIP),
        });
      },
    }),
  ],
};
