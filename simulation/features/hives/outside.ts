import { openChecks } from '#shared/contracts/checks.ts';
import { openCutaway } from '#shared/contracts/cutaway.ts';
import {
  addBox,
  addExcluder,
  feedHive,
  fitHive,
  installBees,
  introduceQueen,
  openStack,
  placeHive,
  returnFrames,
  smokeHive,
} from '#shared/contracts/hives.ts';
import { openHive } from '#shared/contracts/inspection.ts';
import { openTreatment } from '#shared/contracts/treatment.ts';
import { LAST_MINUTE, WAKE_MINUTE } from '#shared/domain/calendar.ts';
import { REMEDY_IDS } from '#shared/domain/remedies.ts';
import { FLIGHT_SHARE } from '#shared/domain/weather.ts';
import { FITTINGS, type Feed } from '#shared/domain/woodenware.ts';
import { slideBoard } from '#shared/contracts/sampling.ts';
import { siteAt } from '#shared/domain/yards.ts';
import { message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import type { Reader } from '../../kernel/index.ts';
import { isBetween, minuteNow } from '../clock/index.ts';
import { countOf, heldSlot, slotsOf, stackAt } from '../inventory/index.ts';
import { weatherNow } from '../weather/index.ts';
import { placeNow, type Placed } from '../world/index.ts';
import { BOX_ITEMS } from './boxes.ts';
import { isCovered, pressingOffers, pyreAt } from './door.ts';
import { feedInSeason, feedMadeUp, feedSlot } from './feeding.ts';
import { dressOf } from './fittings.ts';
import { freeStands } from './stocking.ts';
import { isFedUp, reserveOf } from './stores.ts';
import { lidsStayOn } from './working.ts';
import { allHives, hiveName, livingColony, partsOf, standSite, type Hive } from './yard.ts';

const WORKERS_A_BEE_SHOWN = 450;
const MOST_OFFERS = 3;
const STANDS_OFFERED = 4;

/** Traffic at the entrance builds through the morning and dies away toward dusk. */
const trafficAt = (hour: number): number => Math.max(0, Math.min(1, (hour - 4.5) / 5, (20.5 - hour) / 3));

/** How busy the air was at a minute of today, from 0 at dawn, at dusk and in foul weather to 1 on a fine noon. */
export const flightAt = (game: Reader, minute: number): number =>
  FLIGHT_SHARE[weatherNow(game).sky] * Math.max(0, 2 * trafficAt(minute / 60) - 1);

/** How much of the day's flying has been done, from 0 at waking to 1 at dusk. */
export function flownShare(game: Reader): number {
  const flownBy = (end: number): number => {
    let flown = 0;
    for (let minute = WAKE_MINUTE; minute < end; minute += 10) flown += trafficAt(minute / 60);
    return flown;
  };
  return flownBy(minuteNow(game)) / flownBy(LAST_MINUTE);
}

export function flyingAt(game: Reader, hive: Hive): number {
  if (isCovered(game, hive.id)) return 0;
  const daylight = trafficAt(Math.floor(minuteNow(game) / 30) / 2);
  return Math.round(
    ((livingColony(game, hive)?.workers ?? 0) / WORKERS_A_BEE_SHOWN) * FLIGHT_SHARE[weatherNow(game).sky] * daylight,
  );
}

export const beesSlot = (game: Reader): number => {
  const isBees = (slot: number): boolean => ['package-bees', 'nuc'].includes(stackAt(game, slot)?.item ?? '');
  return [heldSlot(game), ...slotsOf(game).keys()].find(isBees) ?? -1;
};

export const feedOffer = (game: Reader, hive: Hive, kind: Feed): Offer =>
  game.offer(
    feedHive({ hive: hive.id, with: kind }),
    message(stackAt(game, feedSlot(game, kind))?.item === 'candy-board' ? 'offer.feed.candy' : `offer.feed.${kind}`),
  );

export const checksOffer = (game: Reader, hive: Hive): Offer =>
  game.offer(openChecks({ hive: hive.id }), message('offer.openChecks', { cold: String(lidsStayOn(game)) }));

export const cutawayOffer = (game: Reader, hive: Hive): Offer =>
  game.offer(openCutaway({ hive: hive.id }), message('offer.openCutaway'));

/** The held item chooses the first offer. With nothing fitting in hand, the player reaches for what the hive needs. */
function offersAt(game: Reader, hive: Hive): Offer[] {
  const target = { hive: hive.id };
  const slot = heldSlot(game);
  const held = stackAt(game, slot)?.item;
  const alive = livingColony(game, hive) !== null;
  const open = game.offer(openHive(target), message('offer.openHive'));
  const stack = game.offer(openStack(target), message('offer.openStack'));
  const smoke = alive ? [game.offer(smokeHive(target), message('offer.smoke'))] : [];
  const check = checksOffer(game, hive);
  const instead = (first: Offer): Offer[] => [first, stack, ...smoke];

  if (alive && (held === 'smoker' || held === 'old-smoker')) return [...smoke, stack, open];
  if (held === 'empty-jar' || held === 'honey-jar') return [cutawayOffer(game, hive), stack, open];
  if (held === 'gloves') return hive.colony ? [stack, check, open] : [stack, open];
  if (held && BOX_ITEMS[held]) return instead(game.offer(addBox({ ...target, slot }), message(`offer.add.${held}`)));
  if (held === 'excluder') return instead(game.offer(addExcluder(target), message('offer.add.excluder')));
  if (held === 'sticky-board') return instead(game.offer(slideBoard(target), message('offer.slideBoard')));
  if (held === 'drawn-frame') return instead(game.offer(returnFrames(target), message('offer.returnFrames')));
  const madeUp = feedMadeUp(held);
  if (madeUp) return instead(feedOffer(game, hive, madeUp));
  if (held === 'sugar') return instead(feedOffer(game, hive, feedInSeason(game)));
  if (held === 'pollen-patty') return instead(feedOffer(game, hive, 'pollenPatty'));
  if (held === 'queen-bee')
    return [
      game.offer(introduceQueen({ ...target, slot }), message('offer.hangCage')),
      game.offer(introduceQueen({ ...target, slot, search: true }), message('offer.requeen')),
      stack,
    ];
  if (REMEDY_IDS.some((remedy) => remedy === held))
    return instead(game.offer(openTreatment(target), message('offer.openTreatment')));
  const fitting = FITTINGS.find((item) => item === held);
  if (fitting) return instead(game.offer(fitHive({ ...target, with: fitting }), message(`offer.fit.${fitting}`)));
  const bees = beesSlot(game);
  if (bees >= 0 && (!alive || bees === slot))
    return instead(game.offer(installBees({ ...target, slot: bees }), message('offer.install')));
  return hive.colony && isBetween(game, 'deepcold', 'kindlemonth') ? [check, stack, open] : [open, stack, ...smoke];
}

export function hiveThings(game: Reader): Placed[] {
  const hives = allHives(game).map((hive): Placed => ({
    id: hive.id,
    name: hiveName(hive),
    ...standSite(hive.stand),
    // Only the hives of the place where the player is are ever looked at.
    get look(): Placed['look'] {
      return (
        pyreAt(game, hive.id) ?? {
          kind: 'hive',
          parts: partsOf(game, hive),
          dress: dressOf(game, hive),
          flying: flyingAt(game, hive),
          reserve: isFedUp(game, hive) ? 'enough' : reserveOf(game, hive),
        }
      );
    },
    offers() {
      if (pyreAt(game, hive.id)) return [game.offer(openStack({ hive: hive.id }), message('offer.rakeAshes'))];
      const usual = [...offersAt(game, hive), cutawayOffer(game, hive)];
      const pressing = game.gather(pressingOffers).flatMap((offerAt) => offerAt(hive.id) ?? []);
      // It takes the last place, so that the keys for opening the hive and its stack do what they always do.
      return [...usual.slice(0, MOST_OFFERS - 1), ...pressing, ...usual.slice(MOST_OFFERS - 1)].slice(0, MOST_OFFERS);
    },
  }));
  const here = siteAt(placeNow(game));
  const stands = [
    ...(countOf(game, 'complete-hive') > 0 ? freeStands(game, 'home').slice(0, STANDS_OFFERED) : []),
    ...(here && here !== 'home' ? freeStands(game, here) : []),
  ];
  return hives.concat(
    stands.map((stand) => ({
      id: `stand${stand}`,
      name: message('thing.stand'),
      ...standSite(stand),
      look: { kind: 'hive', parts: [], dress: { fitted: [], syrup: 0, signs: [] }, flying: 0, reserve: 'enough' },
      offers: () => [game.offer(placeHive({ stand }), message('offer.placeHive'))],
    })),
  );
}
