import { burnHive, cullFrame, scorchTool } from '#shared/contracts/brood-disease.ts';
import type { TreatmentAct } from '#shared/contracts/treatment.ts';
import { message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { on, provide, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { calendarMarks, minuteNow } from '../clock/index.ts';
import { confirmedIn, ruleOut } from '../diagnosis/index.ts';
import {
  betweenBeeDays,
  countyTags,
  doorSigns,
  hiveOf,
  hiveTended,
  pressingOffers,
  pyres,
  siteOf,
  type Hive,
  type HiveNews,
} from '../hives/index.ts';
import { inspectionActs } from '../inspection/index.ts';
import { summons } from '../people/index.ts';
import { treatmentActs } from '../treatment/index.ts';
import { arrive } from './arrival.ts';
import { besideHive } from './beside.ts';
import { burning, pyresNow, rakeAshes } from './burning.ts';
import { culling } from './culling.ts';
import { enforceOrders, orderFor, ordering, orderMarks, orderTags } from './orders.ts';
import { lookAtDoors } from './signs.ts';
import { slice } from './state.ts';
import { dirtying, scorching } from './tool.ts';

export { besideHive } from './beside.ts';
export { hiveBurned } from './burning.ts';
export { orderFor, stayOrder } from './orders.ts';
export { tell } from './signs.ts';

/** Bob stays until the fire is down. */
const VIGIL_MINUTES = 60;

export function broodNews(game: Writer): HiveNews[] {
  rakeAshes(game);
  return [...enforceOrders(game), ...lookAtDoors(game)];
}

const scorchOffer = (game: Reader, hive: string): Offer =>
  game.offer(scorchTool({ hive }), message('offer.scorchTool'));
const burnOffer = (game: Reader, hive: string): Offer => game.offer(burnHive({ hive }), message('offer.burnHive'));

function measuresFor(game: Reader, { id }: Hive): TreatmentAct[] {
  const order = orderFor(game, id);
  return [
    {
      id: 'scorch',
      shelf: 'measures',
      icon: 'measures/scorch',
      name: message('measure.scorch'),
      about: [message('measure.scorch.about')],
      offer: scorchOffer(game, id),
    },
    {
      id: 'burn',
      shelf: 'measures',
      icon: 'measures/burn',
      name: message('measure.burn'),
      about: [
        message('measure.burn.about'),
        ...(order ? [message('measure.burn.ordered', { dueDay: order.dueDay })] : []),
      ],
      offer: burnOffer(game, id),
      danger: true,
      due: order?.stayed === false,
    },
  ];
}

export const broodDisease: Feature = {
  slices: [slice],
  handlers: [scorching, culling, burning],
  listeners: [
    dirtying,
    ordering,
    // New bees have none of what the last lot had, but a burn order is on the comb.
    on(hiveTended, (game, { hive, deed }) => {
      if (deed !== 'installed') return;
      for (const found of confirmedIn(game, hive)) if (found !== 'americanFoulbrood') ruleOut(game, hive, found);
    }),
  ],
  provisions: [
    provide(betweenBeeDays, () => [arrive]),
    provide(doorSigns, (game) => game.read(slice).signs),
    provide(countyTags, orderTags),
    provide(pyres, pyresNow),
    provide(calendarMarks, orderMarks),
    provide(pressingOffers, (game) => [
      (hive) => (orderFor(game, hive)?.stayed === false ? burnOffer(game, hive) : null),
    ]),
    provide(treatmentActs, (game) => [(hive) => measuresFor(game, hive)]),
    provide(inspectionActs, (game) => [
      ({ hive }) => [
        { id: 'cull', icon: { item: 'frames' }, offer: game.offer(cullFrame({}), message('offer.cullFrame')) },
        { id: 'scorch', icon: { item: 'hive-tool' }, offer: scorchOffer(game, hive.id) },
      ],
    ]),
    provide(summons, (game) =>
      pyresNow(game).flatMap(({ hive: id, look }) => {
        const hive = hiveOf(game, id)!;
        const watching = look.daysOld === 0 && minuteNow(game) < look.litMinute + VIGIL_MINUTES;
        return watching && siteOf(hive) === 'home' ? [{ person: 'bob' as const, ...besideHive(hive) }] : [];
      }),
    ),
  ],
  faults(game) {
    const { orders, pyres: burned } = game.read(slice);
    return [...Object.keys(orders), ...burned.map(({ hive }) => hive)].map(
      (id) => !hiveOf(game, id) && 'a condemned hive is not there',
    );
  },
};

export { lookAtDoors } from './signs.ts';
