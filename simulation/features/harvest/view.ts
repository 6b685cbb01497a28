import {
  fillBucket,
  fillJars,
  runBatch,
  spin,
  uncap,
  type HarvestFrameView,
  type HarvestView,
  type TankView,
} from '#shared/contracts/harvest.ts';
import type { Command } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { faceOf, honeyIn } from '../../biology/index.ts';
import { blendIn, combHolds, isRunny, labelOf, tintOf } from '../../content/honey.ts';
import type { Reader } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { beeDayNow } from '../clock/index.ts';
import { frameFinder } from '../frames/index.ts';
import { countOf } from '../inventory/index.ts';
import { isIndoors } from './honey-house.ts';
import { lotsOf } from './lots.ts';
import { batchOf } from './steps.ts';
import { stintsOf, toBucket, type Stint } from './stint.ts';
import { extractorOf, framesAt, slice, waxGrams } from './table.ts';

function frameView(game: Reader, id: string): HarvestFrameView {
  const frame = frameFinder(game)(id);
  const { grams, cappedShare } = honeyIn(frame);
  const blend = blendIn([frame])!;
  const beeDay = beeDayNow(game);
  return {
    id,
    faces: [faceOf(frame, 0, beeDay), faceOf(frame, 1, beeDay)],
    grams,
    cappedShare,
    tint: tintOf(blend),
    holds: combHolds(blend),
  };
}

function tankView(game: Reader): TankView | null {
  const { tank } = game.read(slice);
  if (!tank) return null;
  return {
    grams: tank.grams,
    label: labelOf(batchOf(game, tank.blend), countOf(game, 'refractometer') > 0),
    body: message(isRunny(tank.blend) ? 'extracting.runny' : 'extracting.thick'),
  };
}

export function viewOf(game: Reader): HarvestView | null {
  if (activityOf(game) !== 'harvest') return null;
  const { kind, basketFrames } = extractorOf(game);
  const stints = stintsOf(game);
  const stintOffer = ({ most, of }: Stint, command: (limit: { most?: number }) => Command, name: string): Offer =>
    most === undefined
      ? game.offer(command({}), message(`offer.${name}`))
      : game.offer(command({ most }), message(`offer.${name}.some`, { count: most, of }));
  return {
    indoors: isIndoors(game),
    extractor: kind,
    basketFrames,
    lot: game.read(slice).lot,
    lots: lotsOf(game),
    capped: framesAt(game, 'capped').map((id) => frameView(game, id)),
    uncapped: framesAt(game, 'uncapped').map((id) => frameView(game, id)),
    drawnFrames: framesAt(game, 'spun').length + countOf(game, 'drawn-frame'),
    tank: tankView(game),
    emptyJars: countOf(game, 'empty-jar'),
    fullJars: countOf(game, 'honey-jar'),
    waxGrams: waxGrams(game),
    uncapOne: game.offer(uncap({ all: false }), message('offer.uncapOne')),
    uncapAll: stintOffer(stints.uncap, (limit) => uncap({ all: true, ...limit }), 'uncapAll'),
    spinOne: game.offer(spin({ all: false }), message('offer.spinOne')),
    spinAll: stintOffer(stints.spin, (limit) => spin({ all: true, ...limit }), 'spinAll'),
    jarOne: game.offer(fillJars({ all: false }), message('offer.jarOne')),
    jarAll: game.offer(fillJars({ all: true }), message('offer.jarAll')),
    bucket: game.offer(fillBucket({}), message('offer.bucket', { count: Math.max(1, toBucket(game).length) })),
    batch: stintOffer(stints.batch, runBatch, 'batch'),
  };
}
