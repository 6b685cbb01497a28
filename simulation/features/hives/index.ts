import { hiveStackView, openStack, turnToHive } from '#shared/contracts/hives.ts';
import { message } from '#shared/protocol/message.ts';
import { handle, on, provide, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { activityEnded, activityOf, during, turnTo } from '../activity/index.ts';
import { frameFinder, heldFrames } from '../frames/index.ts';
import { things } from '../world/index.ts';
import { careHandlers } from './care.ts';
import { pyreAt } from './door.ts';
import { naming } from './naming.ts';
import { origins } from './origins.ts';
import { hiveThings } from './outside.ts';
import { smoking } from './smoke.ts';
import { hiveTipped } from './deeds.ts';
import { guessedGrams, stackViewOf } from './stack-view.ts';
import { inheritYard, stockingHandlers } from './stocking.ts';
import { workHandlers } from './work.ts';
import { atHive, hivesAtWork } from './working.ts';
import { allHives, hiveOf, hivesAt, siteOf, slice, type Hive } from './yard.ts';

export {
  beeDaysLived,
  betweenBeeDays,
  liveBeeDays,
  rehearseDay,
  type NightLived,
  type Resident,
  type YardStep,
} from './bee-days.ts';
export { BOX_ITEMS, boxAsItem, makeBox, boxTaken, liftOff } from './boxes.ts';
export { hiveReported, hiveTended, hiveTipped, noteDeed, noteHoneyTaken } from './deeds.ts';
export {
  costOfFeeding,
  helpingsOf,
  feedInSeason,
  feedWarnings,
  giveFeed,
  whyNotFeed,
  winterShortfall,
} from './feeding.ts';
export { gapsIn } from './care.ts';
export { countyTags, doorSigns, pressingOffers, pyreAt, pyres, signsAt } from './door.ts';
export { dressOf } from './fittings.ts';
export { broodLeftOut, chillLooseBrood, hasLiveBrood, looseFrame } from './loose-frames.ts';
export { whyYardShut } from './gates.ts';
export { keepOrigins, originOf } from './origins.ts';
export { grangeLots } from './lots.ts';
export { addNectar, homeBlooms, nectarAdded, plantings } from './nectar.ts';
export { beesSlot, feedOffer, flightAt, flownShare, flyingAt } from './outside.ts';
export { collectHiveNews, hasCappedSuper, isCappedSuper, needsTreating } from './overnight.ts';
export { CALMING_STRENGTH, smokeIn, TOO_MANY_PUFFS } from './smoke.ts';
export { cagedQueen, cagedQueenDied, queenOf, tendCagedBees } from './caged.ts';
export { guessedGrams, isMostlyFoundation, stackViewOf } from './stack-view.ts';
export { emptyHives, setUpHive, freeStands, hiveBees, KITCHEN_FRAMES, roomToPlace } from './stocking.ts';
export { framesIn, hasSupers, holdsBrood, honeyOf, reserveOf, storesWanted, takingWarnings } from './stores.ts';
export { boxMends, isPolished, partOf, polishOn, timberOf } from './timber.ts';
export { handlerOfWork } from './work.ts';
export { atHive, hivesAtWork, hivesOpen, lidsStayOn, stillSettling, tooCold, tooDark, tooWet } from './working.ts';
export {
  allHives,
  boxName,
  changeBoxes,
  changeHive,
  hiveName,
  hiveOf,
  hivesAt,
  holdsLiveBees,
  livingColony,
  livingHives,
  nestOf,
  partsOf,
  putColony,
  putHives,
  siteOf,
  standSite,
  type Hive,
} from './yard.ts';

const hiveAtWork = (game: Reader): Hive | undefined => hiveOf(game, game.read(slice).atWork);

const isInRow = (game: Reader, hive: string): boolean =>
  !pyreAt(game, hive) && hivesAt(game, siteOf(hiveAtWork(game)!)).some(({ id }) => id === hive);

function tipBoxes(game: Writer, hive: string): void {
  game.edit(slice).atWork = hive;
  const tipped = hiveOf(game, hive)!;
  if (tipped.colony) game.emit(hiveTipped, { hive, grams: guessedGrams(game, tipped) });
}

export const hives: Feature = {
  slices: [slice, origins],
  begin: inheritYard,
  handlers: [
    ...workHandlers,
    ...careHandlers,
    ...stockingHandlers,
    naming,
    smoking,
    handle(openStack, {
      check: (game, { hive }) =>
        atHive(game, hive, () => ({
          refusals: [![null, 'cutaway', 'checks', 'treatment'].includes(activityOf(game)) && message('refusal.busy')],
        })),
      apply(game, { hive }) {
        turnTo(game, 'stack');
        tipBoxes(game, hive);
      },
    }),
    handle(turnToHive, {
      check: (game, { hive }) => ({
        refusals: [during('stack')(game) ?? (!isInRow(game, hive) && message('refusal.nothingThere'))],
      }),
      apply: (game, { hive }) => tipBoxes(game, hive),
    }),
  ],
  listeners: [
    on(activityEnded, (game, activity) => {
      if (activity === 'stack') game.edit(slice).atWork = null;
    }),
  ],
  provisions: [
    provide(things, hiveThings),
    provide(hivesAtWork, (game) => [game.read(slice).atWork].filter((id) => id !== null)),
    provide(heldFrames, (game) =>
      allHives(game).flatMap((hive) => hive.boxes.flatMap((box) => box.frames.filter((id) => id !== null))),
    ),
  ],
  views: [
    show(hiveStackView, (game) => {
      const hive = hiveAtWork(game);
      return hive ? stackViewOf(game, hive) : null;
    }),
  ],
  faults(game) {
    const frameOf = frameFinder(game);
    const all = allHives(game);
    const boxes = all.flatMap((hive) => hive.boxes);
    return [
      (activityOf(game) === 'stack') !== !!hiveAtWork(game) && 'the hive being worked on is not there',
      new Set(all.flatMap((hive) => [hive.id, hive.stand])).size < 2 * all.length && 'two hives share an id or a stand',
      all.some((hive) => hive.boxes[0]?.depth !== 'deep') && 'a hive has no deep at the bottom',
      boxes.some((box) => box.frames.some((id) => id !== null && frameOf(id).depth !== box.depth)) &&
        'a frame does not fit its box',
    ];
  },
};
export type { HiveNews } from './overnight.ts';
