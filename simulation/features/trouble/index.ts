import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import type { DoorSign } from '#shared/domain/woodenware.ts';
import { SCENES } from '../../content/trouble.ts';
import { on, provide, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { besideHive } from '../brood-disease/index.ts';
import { today } from '../clock/index.ts';
import { doorSigns, hiveOf, hiveTended, livingHives, pressingOffers } from '../hives/index.ts';
import { urgentCalls, urgentVisits } from '../house-call/index.ts';
import { answered, playScene, scenesDue, summons } from '../people/index.ts';
import { weatherNow } from '../weather/index.ts';
import { foulbrood, watchFoulbrood } from './foulbrood.ts';
import {
  broodVisits,
  calling,
  callOffer,
  tellHarwick,
  untold,
  visitingFor,
  watchForHarwick,
  watchHerWork,
} from './harwick.ts';
import { coveredHives, covering, coverOffer, sprayThreatens, sprayToday, watchSpraying } from './pesticide.ts';
import { robbing, robToday, watchRobbing } from './robbing.ts';
import { hunger, isBare, watchStarvation } from './starvation.ts';
import { caseOf, dropVacatedCases, hiveIn, markAnswered, slice, type News } from './state.ts';
import { swarming, watchSwarm } from './swarm.ts';
import { counting, showsCrawlers, treating, watchVarroa } from './varroa.ts';

export { afterMoving, beforeMoving, sprayHint, waltWillPhone } from './pesticide.ts';
export { caseOf, isMarked, type Mark, type News, type Trouble } from './state.ts';
export { handOverKit, isRecountDue } from './varroa.ts';

/** What the day that is ending did to the yard, before the bees live it. */
export function sufferToday(game: Writer): void {
  sprayToday(game);
  robToday(game);
}

/** Signs are kept as they were found in the morning, so that no view depends on what is hidden. */
function lookAtDoors(game: Writer, flying: boolean): void {
  const lastDay = today(game);
  const { signs } = game.read(slice);
  const seen = livingHives(game).flatMap((hive) => [
    ...(flying && showsCrawlers(game, hive) ? [{ hive: hive.id, sign: 'crawlers' as const, lastDay }] : []),
    ...(caseOf(game, 'starvation')?.hive === hive.id && isBare(game, hive)
      ? [{ hive: hive.id, sign: 'starving' as const, lastDay }]
      : []),
  ]);
  if (signs.length + seen.length > 0)
    game.edit(slice).signs = [...signs.filter((old) => old.lastDay >= lastDay), ...seen];
}

/** What has gone wrong, or come right, since yesterday. */
export function troubleNews(game: Writer): News[] {
  const flying = FLIGHT_SHARE[weatherNow(game).sky] > 0;
  const news = [
    ...watchVarroa(game, flying),
    ...watchFoulbrood(game),
    ...watchForHarwick(game),
    ...watchStarvation(game),
    ...watchRobbing(game, flying),
    ...watchSpraying(game),
    ...watchSwarm(game),
  ];
  lookAtDoors(game, flying);
  return news;
}

function signsNow(game: Reader): { hive: string; sign: DoorSign }[] {
  const robbed = caseOf(game, 'robbing');
  return [
    ...game.read(slice).signs,
    ...(robbed ? [{ hive: robbed.hive, sign: 'robbed' as const }] : []),
    ...coveredHives(game).map(({ id }) => ({ hive: id, sign: 'covered' as const })),
  ];
}

export const trouble: Feature = {
  slices: [slice],
  handlers: [calling, covering],
  listeners: [
    treating,
    counting,
    ...hunger,
    ...robbing,
    ...foulbrood,
    ...swarming,
    on(hiveTended, dropVacatedCases),
    on(answered, (game, { scene, answer }) => {
      if (scene !== SCENES.walt.key || answer !== 'dusk' || !sprayThreatens(game)) return;
      markAnswered(game, 'pesticide', 'dusk');
    }),
  ],
  provisions: [
    provide(doorSigns, signsNow),
    provide(urgentVisits, broodVisits),
    provide(urgentCalls, (game) => [(hive) => callOffer(game, hive)]),
    provide(pressingOffers, (game) => [(hive) => coverOffer(game, hive) ?? callOffer(game, hive)]),
    provide(summons, (game) => {
      const business = visitingFor(game);
      return business ? [{ person: 'harwick' as const, ...besideHive(hiveIn(game, business)!) }] : [];
    }),
    provide(scenesDue, (game) => {
      const toTell = untold(game);
      return [
        ...(visitingFor(game) ? [{ person: 'harwick' as const, play: watchHerWork }] : []),
        ...(toTell ? [{ person: 'harwick' as const, play: (now: Writer) => tellHarwick(now, toTell) }] : []),
        ...(sprayThreatens(game)
          ? [{ person: 'walt' as const, play: (now: Writer) => playScene(now, SCENES.walt) }]
          : []),
      ];
    }),
  ],
  faults: (game) =>
    Object.values(game.read(slice).cases).map(
      ({ hive }) => !hiveOf(game, hive)?.colony && 'a hive in trouble has never had bees',
    ),
};
