import { freezeComb, openTreatment, renewComb, type TreatmentAct } from '#shared/contracts/treatment.ts';
import { message } from '#shared/protocol/message.ts';
import { hasCrawlers, pestSignsOf, worstOf } from '../../biology/index.ts';
import { on, provide, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { confirm, ruleOut } from '../diagnosis/index.ts';
import {
  holdsLiveBees,
  betweenBeeDays,
  doorSigns,
  framesIn,
  hiveOf,
  type Hive,
  type HiveNews,
} from '../hives/index.ts';
import { inspectionActs, inspectionClosed, showingInside } from '../inspection/index.ts';
import { treatmentActs } from '../treatment/index.ts';
import { pestsArrive } from './arrivals.ts';
import { renewing } from './renewing.ts';
import { pestNews, showingIn, slice } from './signs.ts';
import { combIn, combToFreeze, freezing, weatherSpareComb } from './spare-comb.ts';

export { pestNews } from './signs.ts';

export function tendPests(game: Writer): HiveNews[] {
  weatherSpareComb(game);
  return pestNews(game);
}

const measuresFor = (game: Reader, hive: Hive): TreatmentAct[] => [
  {
    id: 'renewComb',
    shelf: 'measures',
    icon: 'icons/frames',
    name: message('pests.renew.name'),
    about: [message('pests.renew.about')],
    offer: game.offer(renewComb({ hive: hive.id }), message('offer.renewComb')),
  },
  {
    id: 'freezeComb',
    shelf: 'measures',
    icon: 'treatment/freeze',
    name: message('pests.freeze.name'),
    about: [message('pests.freeze.about'), message('pests.freeze.count', { count: combToFreeze(game).length })],
    offer: game.offer(freezeComb({}), message('offer.freezeComb')),
  },
];

/** With this many in the hive, one runs across most sides. */
const BEETLES_IN_SIGHT = 25;
const SIDES_TO_JUDGE = 2;

/** Beetles, moths and shrivelled wings look like nothing else, so the eye is test enough. */
const judgingByEye = on(inspectionClosed, (game, { hive: id, sides }) => {
  const hive = hiveOf(game, id);
  if (!hive || sides.length === 0) return;
  const lifted = worstOf(
    framesIn(
      game,
      sides.map(({ frame }) => frame),
    ),
  );
  const whole = worstOf(combIn(game, hive));
  const bees = holdsLiveBees(hive) && sides.length >= SIDES_TO_JUDGE ? pestSignsOf(hive.colony!, []) : null;
  if (lifted.webbing > 0) confirm(game, id, 'waxMoth');
  else if (whole.webbing === 0) ruleOut(game, id, 'waxMoth');
  if (lifted.slime > 0 || (bees?.beetles ?? 0) >= BEETLES_IN_SIGHT) confirm(game, id, 'hiveBeetle');
  else if (bees && whole.slime === 0) ruleOut(game, id, 'hiveBeetle');
  if (bees) (hasCrawlers(hive.colony!) ? confirm : ruleOut)(game, id, 'wingVirus');
});

export const pests: Feature = {
  slices: [slice],
  handlers: [freezing, renewing],
  listeners: [judgingByEye],
  provisions: [
    provide(betweenBeeDays, () => [pestsArrive]),
    provide(doorSigns, (game) => game.read(slice).signs),
    provide(showingInside, (game) => [(hive) => showingIn(game, hive)]),
    provide(inspectionActs, (game) => [
      ({ hive }) => [
        {
          id: 'medicine-box',
          icon: { item: 'formic' },
          offer: game.offer(openTreatment({ hive: hive.id }), message('offer.openTreatment')),
        },
      ],
    ]),
    provide(treatmentActs, (game) => [(hive) => measuresFor(game, hive)]),
  ],
};
