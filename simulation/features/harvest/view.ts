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
import { SOURCE_COLOURS, SOURCES } from '#shared/domain/plants.ts';
import { message } from '#shared/protocol/message.ts';
import { faceOf, honeyIn } from '../../biology/index.ts';
import { measure, nameOf, shadeOf } from '../../content/honey.ts';
import type { Reader } from '../../kernel/index.ts';
import { activityOf } from '../activity/index.ts';
import { beeDayNow } from '../clock/index.ts';
import { frameFinder } from '../frames/index.ts';
import { countOf } from '../inventory/index.ts';
import { extractorOf, framesAt, slice, waxGrams } from './table.ts';

function frameView(game: Reader, id: string): HarvestFrameView {
  const frame = frameFinder(game)(id);
  const { grams, cappedShare, gramsBySource } = honeyIn(frame);
  const darkness = SOURCES.reduce(
    (sum, source) => sum + (gramsBySource[source] ?? 0) * SOURCE_COLOURS[source].honey,
    0,
  );
  const beeDay = beeDayNow(game);
  return {
    id,
    faces: [faceOf(frame, 0, beeDay), faceOf(frame, 1, beeDay)],
    grams,
    cappedShare,
    shade: Math.round(darkness / Math.max(1, grams)),
  };
}

function tankView(game: Reader): TankView | null {
  const { tank } = game.read(slice);
  if (!tank) return null;
  const measured = measure(tank.blend);
  const runny = measured.grade === 'economy' || measured.grade === 'fermented';
  return {
    grams: tank.grams,
    shade: shadeOf(tank.blend),
    name: nameOf(tank.blend),
    body: message(runny ? 'extracting.runny' : 'extracting.thick'),
    measured: countOf(game, 'refractometer') > 0 ? measured : null,
  };
}

export function viewOf(game: Reader): HarvestView | null {
  if (activityOf(game) !== 'harvest') return null;
  const { kind, basketFrames } = extractorOf(game);
  return {
    extractor: kind,
    basketFrames,
    capped: framesAt(game, 'capped').map((id) => frameView(game, id)),
    uncapped: framesAt(game, 'uncapped').map((id) => frameView(game, id)),
    drawnFrames: framesAt(game, 'spun').length + countOf(game, 'drawn-frame'),
    tank: tankView(game),
    emptyJars: countOf(game, 'empty-jar'),
    fullJars: countOf(game, 'honey-jar'),
    waxGrams: waxGrams(game),
    uncapOne: game.offer(uncap({ all: false }), message('offer.uncapOne')),
    uncapAll: game.offer(uncap({ all: true }), message('offer.uncapAll')),
    spinOne: game.offer(spin({ all: false }), message('offer.spinOne')),
    spinAll: game.offer(spin({ all: true }), message('offer.spinAll')),
    jarOne: game.offer(fillJars({ all: false }), message('offer.jarOne')),
    jarAll: game.offer(fillJars({ all: true }), message('offer.jarAll')),
    bucket: game.offer(fillBucket({}), message('offer.bucket')),
    batch: game.offer(runBatch({}), message('offer.batch')),
  };
}
