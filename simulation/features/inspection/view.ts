import { removeBox, smokeHive } from '#shared/contracts/hives.ts';
import {
  chooseBox,
  flipFrame,
  liftFrame,
  lowerFrame,
  spotQueen,
  takeFrame,
  takeOutFrame,
  type InspectionView,
  type LiftedView,
  type Reading,
} from '#shared/contracts/inspection.ts';
import { FRAMES_A_BOX, type Side } from '#shared/domain/comb.ts';
import { message } from '#shared/protocol/message.ts';
import { faceOf, honeyIn, lookOf, type Frame, type Nest } from '../../biology/index.ts';
import { wearOfBox } from '../../content/upkeep.ts';
import { stream, type Reader } from '../../kernel/index.ts';
import { beeDayNow } from '../clock/index.ts';
import { frameFinder } from '../frames/index.ts';
import { boxName, hiveName, livingColony, nestOf, smokeIn, TOO_MANY_PUFFS } from '../hives/index.ts';
import { namedLooks } from '../knowledge/index.ts';
import { levelOf } from '../progress/index.ts';
import { sparesOf } from './moving.ts';
import { inspectionActs } from './points.ts';
import { causesIn, remarksOn, signsOn, signsSeen } from './remarks.ts';
import { beesAt, odditiesOn, topBarsOf } from './showing.ts';
import { countFace, misread, readingOf, total, type Count } from './reading.ts';
import { openNow, queenInView, type Open } from './visit.ts';

/** Both sides of a deep frame, covered. */
const BEES_A_FULL_FRAME = 2400;

const isOversmoked = (game: Reader, { hive }: Open): boolean => smokeIn(game, hive).puffs >= TOO_MANY_PUFFS;

/** The summary goes over every side seen at each lift, and a frame that has not changed need not be counted again. */
const counts = new WeakMap<Frame, Map<string, Count>>();

function trueCount(frame: Frame, side: Side, beeDay: number): Count {
  const known = counts.get(frame) ?? new Map<string, Count>();
  const count = known.get(`${side}/${beeDay}`) ?? countFace(faceOf(frame, side, beeDay));
  counts.set(frame, known.set(`${side}/${beeDay}`, count));
  return count;
}

function countSide(game: Reader, open: Open, frame: string, side: Side): Count {
  const count = trueCount(frameFinder(game)(frame), side, beeDayNow(game));
  return isOversmoked(game, open) ? misread(count, stream(open.visit.haze, frame, side)) : count;
}

function liftedView(game: Reader, open: Open, nest: Nest): LiftedView | null {
  if (!open.visit.lifted || open.inHand === null) return null;
  const { frame: place, side } = open.visit.lifted;
  const frame = frameFinder(game)(open.inHand);
  const queen = queenInView(open);
  const bees = beesAt(open, nest, place, side);
  const face = faceOf(frame, side, beeDayNow(game));
  const oddities = odditiesOn(game, open, { frame: frame.id, side }, bees.workers);
  const { words, figures } = readingOf(countSide(game, open, frame.id, side), levelOf(game));
  const neighbour = (by: number): number => {
    const places = Array.from({ length: FRAMES_A_BOX }, (_, i) => (place + by * (i + 1) + FRAMES_A_BOX) % FRAMES_A_BOX);
    return places.find((other) => open.frames[other] !== null)!;
  };
  return {
    frame: place,
    side,
    face,
    ...bees,
    oddities,
    queen: queen && {
      column: queen.column,
      row: queen.row,
      found: queen.found,
      ...(open.hive.colony?.queen && { look: lookOf(open.hive.colony.queen, beeDayNow(game)) }),
      spot: game.offer(spotQueen({}), message('offer.spotQueen')),
    },
    reading: { figures, words: words.length > 0 ? [...remarksOn(game, open, signsOn(face, oddities)), ...words] : [] },
    flip: game.offer(flipFrame({}), message('offer.flip')),
    lower: game.offer(lowerFrame({}), message('offer.lower')),
    previous: game.offer(liftFrame({ frame: neighbour(-1) }), message('offer.previousFrame')),
    next: game.offer(liftFrame({ frame: neighbour(1) }), message('offer.nextFrame')),
    takeOut: game.offer(takeOutFrame({}), message('offer.takeOutFrame')),
    harvest:
      frame.depth === 'super'
        ? { cappedShare: honeyIn(frame).cappedShare, take: game.offer(takeFrame({}), message('offer.takeFrame')) }
        : null,
  };
}

export const countSeen = (game: Reader, open: Open): Count =>
  total(open.visit.seen.map(({ frame, side }) => countSide(game, open, frame, side)));

export function summaryOf(game: Reader, open: Open): Reading {
  const tier = levelOf(game);
  const { queen } = open.visit;
  const counted = tier < 3 ? total([]) : countSeen(game, open);
  const reading = readingOf(counted, tier);
  // A master judges a queen by her brood, so there must have been some to see.
  const grade = tier >= 5 && (queen?.found || counted.of.capped > 0) && livingColony(game, open.hive)?.queen?.grade;
  return {
    figures: reading.figures,
    words: [
      ...remarksOn(game, open, signsSeen(game, open)),
      ...(queen?.found ? [message('reading.queenSeen')] : []),
      ...(grade ? [message('reading.queenGrade', { grade })] : []),
      ...reading.words,
    ],
  };
}

export function viewOf(game: Reader): InspectionView | null {
  const open = openNow(game);
  if (!open) return null;
  const { visit, hive } = open;
  const nest = nestOf(game, hive);
  const wasSeen = (id: string | null, side: Side): boolean =>
    visit.seen.some((seen) => seen.frame === id && seen.side === side);
  return {
    name: hiveName(hive),
    tier: levelOf(game),
    tierAbout: message(`tier.${levelOf(game)}`),
    namedLooks: namedLooks(game),
    boxes: hive.boxes.map((box, index) => ({
      depth: box.depth,
      paint: box.paint,
      wear: wearOfBox(box).stage,
      name: boxName(hive, box),
      choose: game.offer(chooseBox({ box: index }), boxName(hive, box)),
    })),
    excluderAbove: nest.excluderAbove,
    box: visit.box,
    frames: open.frames.map((id, frame) => ({
      present: id !== null,
      crowd:
        id === null
          ? 0
          : Math.min(
              1,
              Math.round(
                (20 * (beesAt(open, nest, frame, 0).workers + beesAt(open, nest, frame, 1).workers)) /
                  BEES_A_FULL_FRAME,
              ) / 20,
            ),
      seen: [wasSeen(id, 0), wasSeen(id, 1)],
      lift: game.offer(liftFrame({ frame }), message('offer.lift', { number: frame + 1 })),
    })),
    lifted: liftedView(game, open, nest),
    spares: sparesOf(game, open),
    acts: game.gather(inspectionActs).flatMap((actsAt) => actsAt(open)),
    causes: causesIn(game, open),
    topBars: topBarsOf(game, open),
    cage: !!hive.colony?.lineage.cage && visit.box === hive.boxes.findLastIndex(({ depth }) => depth === 'deep'),
    sidesSeen: visit.seen.length,
    summary: summaryOf(game, open),
    puffs: smokeIn(game, hive).puffs,
    oversmoked: isOversmoked(game, open),
    mood: visit.mood,
    stings: visit.stings,
    smoke: game.offer(smokeHive({ hive: hive.id }), message('offer.smoke')),
    boxUp: game.offer(chooseBox({ box: visit.box + 1 }), message('offer.boxUp')),
    boxDown: game.offer(chooseBox({ box: visit.box - 1 }), message('offer.boxDown')),
    takeSuper:
      hive.boxes[visit.box]?.depth === 'super'
        ? game.offer(removeBox({ hive: hive.id, box: visit.box }), message('offer.takeSuper'))
        : null,
  };
}
