import { z } from 'zod';
import { noticed } from '#shared/contracts/notices.ts';
import { cutToDry, fillRack, takeDownHerbs } from '#shared/contracts/wax.ts';
import { dayOfYear } from '#shared/domain/calendar.ts';
import { CROPS } from '#shared/domain/crops.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { DRIED_HERBS, RACK_HOOKS, type DriedHerb } from '#shared/domain/wax.ts';
import { message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { defineSlice, handle, refuse, stream, type Reader, type Verdict, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { cutBack, plantsOf, type GardenPlant } from '../garden/index.ts';
import { give, noRoomFor, type Stack } from '../inventory/index.ts';
import { gainXp } from '../progress/index.ts';
import { daysLeftIn, type SeasonalWindow } from '../windows/index.ts';
import { fixtureOf, outOfReach, scenery, type Placed } from '../world/index.ts';

const ENERGY_A_BED = 5;
const MINUTES_A_BED = 10;
const DAYS_TO_DRY = 4;
const PACKETS_A_BED = [3, 6] as const;

export const rack = defineSlice(
  'herbRack',
  z.object({
    /** A bed's worth on each hook. How many packets it gives is not known until it is taken down. */
    bunches: z
      .array(z.object({ item: z.enum(DRIED_HERBS), count: z.int().min(1), readyDay: z.int().min(0) }))
      .max(RACK_HOOKS),
  }),
  { bunches: [] },
);

function driedFrom({ crop, ripe }: GardenPlant): DriedHerb | null {
  if (!ripe) return null;
  if (crop === 'lavender' || crop === 'chili') return `dried-${crop}`;
  return CROPS[crop].kind === 'herb' ? 'spice-packet' : null;
}

export const DRYING: SeasonalWindow = {
  text: message('window.dryHerbs'),
  opens: dayOfYear('fullEarth', 1),
  closes: dayOfYear('reaping', 14),
  matters: (game) => plantsOf(game).some(driedFrom),
};

const inSeason = (game: Reader): boolean => daysLeftIn(DRYING, today(game)) !== null;
const freeHooks = (game: Reader): number => RACK_HOOKS - game.read(rack).bunches.length;
const dry = (game: Reader) => game.read(rack).bunches.filter(({ readyDay }) => readyDay <= today(game));
const atRack = (game: Reader) => outOfReach(game, fixtureOf('farmhouse', 'herb-rack'));

/** The kinds take turns, so that a rack too small for everything holds some of each. */
function bedsFor(game: Reader, beds: 'each' | 'all'): GardenPlant[] {
  const kinds = DRIED_HERBS.map((item) => plantsOf(game).filter((plant) => driedFrom(plant) === item));
  return Array.from({ length: beds === 'each' ? 1 : RACK_HOOKS }, (_, turn) =>
    kinds.flatMap((kind) => kind[turn] ?? []),
  )
    .flat()
    .slice(0, freeHooks(game));
}

const judge = (game: Reader, plants: readonly GardenPlant[], tooFar: ReturnType<typeof outOfReach>): Verdict => ({
  cost: { energy: ENERGY_A_BED * plants.length, minutes: MINUTES_A_BED * plants.length },
  refusals: [
    tooFar,
    !inSeason(game) && message('wax.notDryingSeason'),
    freeHooks(game) === 0 && message('wax.rackFull'),
    plants.length === 0 && message('wax.nothingToDry'),
  ],
  warnings: [plants.some(({ inFlower }) => inFlower) && message('wax.dryingBloom')],
});

function hang(game: Writer, plants: readonly GardenPlant[]): void {
  const readyDay = today(game) + DAYS_TO_DRY;
  for (const plant of plants) {
    const count = stream(game.seed, 'dried', plant.id, today(game)).int(...PACKETS_A_BED);
    game.edit(rack).bunches.push({ item: driedFrom(plant)!, count, readyDay });
    cutBack(game, plant.id);
  }
  const text = message('wax.hung', { count: plants.length, readyDay });
  game.emit(noticed, { tone: 'good', text, icon: { item: plants[0]!.crop } });
}

const packets = (game: Reader): Stack[] =>
  DRIED_HERBS.map((item) => ({
    item,
    count: sumOf(dry(game), (bunch) => (bunch.item === item ? bunch.count : 0)),
  })).filter(({ count }) => count > 0);

export const drying = [
  handle(cutToDry, {
    check(game, { plant: id }) {
      const plant = plantsOf(game).find((one) => one.id === id && driedFrom(one));
      if (!plant) return refuse(message('wax.nothingToDry'));
      return judge(game, [plant], outOfReach(game, { place: 'home', area: { ...plant.tile, w: 1, h: 1 } }));
    },
    apply: (game, { plant: id }) =>
      hang(
        game,
        plantsOf(game).filter((one) => one.id === id),
      ),
  }),
  handle(fillRack, {
    check: (game, { beds }) => judge(game, bedsFor(game, beds), atRack(game)),
    apply: (game, { beds }) => hang(game, bedsFor(game, beds)),
  }),
  handle(takeDownHerbs, {
    check(game) {
      const [first] = game.read(rack).bunches;
      return {
        cost: { minutes: 5 },
        refusals: [
          atRack(game),
          dry(game).length === 0 &&
            (first ? message('wax.stillGreen', { readyDay: first.readyDay }) : message('wax.rackBare')),
          noRoomFor(game, ...packets(game)),
        ],
      };
    },
    apply(game) {
      const stacks = packets(game);
      gainXp(game, dry(game).length);
      give(game, ...stacks);
      game.edit(rack).bunches = game.read(rack).bunches.filter(({ readyDay }) => readyDay > today(game));
      for (const { item, count } of stacks)
        game.emit(noticed, {
          tone: 'good',
          text: message('wax.tookDown', { item: message(`item.${item}`), count }),
          icon: { item },
        });
    },
  }),
];

export const dryingOffer = (game: Reader, plant: GardenPlant): Offer | null =>
  inSeason(game) && driedFrom(plant) ? game.offer(cutToDry({ plant: plant.id }), message('offer.cutToDry')) : null;

function rackOffers(game: Reader): Offer[] {
  const [each, all] = [bedsFor(game, 'each').length, bedsFor(game, 'all').length];
  const hanging = game.read(rack).bunches.length > 0;
  const cutting = inSeason(game) && each > 0;
  return [
    ...(hanging ? [game.offer(takeDownHerbs({}), message('offer.takeDownHerbs'))] : []),
    ...(cutting || !hanging ? [game.offer(fillRack({ beds: 'each' }), message('offer.dryEach', { count: each }))] : []),
    ...(cutting && all > each ? [game.offer(fillRack({ beds: 'all' }), message('offer.dryAll', { count: all }))] : []),
  ];
}

export function rackThing(game: Reader): Placed {
  const bare = scenery('farmhouse', 'herb-rack', () => rackOffers(game));
  const [sprite, ...also] = game
    .read(rack)
    .bunches.map(({ item, readyDay }, hook) => `${item}-${readyDay <= today(game) ? 'dry' : 'fresh'}-${hook}`);
  return sprite ? { ...bare, look: { kind: 'sprite', sprite, also } } : bare;
}

export const driedOvernight = (game: Reader): boolean =>
  game.read(rack).bunches.some(({ readyDay }) => readyDay === today(game));
