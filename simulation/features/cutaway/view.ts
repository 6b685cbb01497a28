import { watchAnHour, type CutawayView, type CutFrame, type Store } from '#shared/contracts/cutaway.ts';
import { openStack } from '#shared/contracts/hives.ts';
import { Fill } from '#shared/domain/cutaway.ts';
import { HONEY_TINTS, tintOfParts } from '#shared/domain/honey.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { SOURCES } from '#shared/domain/plants.ts';
import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { message } from '#shared/protocol/message.ts';
import { honeyIn, type Frame } from '../../biology/index.ts';
import { blendIn, combHolds, tintOf } from '../../content/honey.ts';
import type { Reader } from '../../kernel/index.ts';
import { isBetween } from '../clock/index.ts';
import { frameFinder } from '../frames/index.ts';
import {
  boxName,
  dressOf,
  flownShare,
  flyingAt,
  hiveName,
  hiveOf,
  honeyOf,
  livingColony,
  nestOf,
  tooCold,
} from '../hives/index.ts';
import { cappedGramsIn, framesOf, helpedToday, slice, type Outlook } from './outlook.ts';
import { storesOf } from './patches.ts';
import { lastSeen } from './sightings.ts';

const WORKERS_A_HANDFUL = 5000;
const BEES_A_HANDFUL = 6;
const GOLDEN_RATIO = 0.618;
/** A day's nectar that is worth calling a flow. */
const FLOW_GRAMS = 3 * GRAMS_A_POUND;

const toNearest = (grams: number, pounds: number): number =>
  Math.round(Math.round(grams / GRAMS_A_POUND / pounds) * pounds * GRAMS_A_POUND);

/** Each hexagon has its own moment in the day, spread evenly from dawn to dusk. */
const momentOf = (hex: number): number => ((hex + 1) * GOLDEN_RATIO) % 1;

function cutFrame(frame: Frame, gains: Outlook['gains'][string], flown: number): Omit<CutFrame, 'seen'> {
  const stores = storesOf(frame);
  const [fills, tints] = [[...stores.fills], [...stores.tints]];
  for (const { hex, fill, tint } of gains)
    if (momentOf(hex) < flown && hex < fills.length) [fills[hex], tints[hex]] = [fill, tint];
  const blend = blendIn([frame]);
  const { grams, cappedShare } = honeyIn(frame);
  return {
    fills,
    tints,
    honey: blend && {
      tint: tintOf(blend),
      holds: combHolds(blend),
      grams: toNearest(grams, 0.1),
      cappedShare: Math.round(cappedShare * 20) / 20,
    },
  };
}

/** The mean colour of the hexagons at one stage. */
function storeOf(frames: readonly CutFrame[], grams: number, isAt: (fill: number) => boolean): Store {
  const all = frames.flatMap(({ fills, tints }) => tints.filter((_, hex) => isAt(fills[hex]!)));
  const mean = (shift: number): number => Math.round(sumOf(all, (tint) => (tint >> shift) & 255) / all.length) << shift;
  return { grams: toNearest(grams, 0.1), tint: all.length > 0 ? mean(16) | mean(8) | mean(0) : HONEY_TINTS.wildflower };
}

export function viewOf(game: Reader): CutawayView | null {
  const { outlook } = game.read(slice);
  const hive = outlook && hiveOf(game, outlook.hive);
  if (!hive) return null;
  const colony = livingColony(game, hive);
  const flown = flownShare(game);
  const boxes = hive.boxes.map((box) => ({
    id: box.id,
    kind: box.depth,
    paint: box.paint,
    name: boxName(hive, box),
    underExcluder: hive.excluderOn === box.id,
    frames: box.frames.map((id) =>
      id === null
        ? null
        : { ...cutFrame(frameFinder(game)(id), outlook.gains[id] ?? [], flown), seen: colony && lastSeen(game, id) },
    ),
  }));
  const cut = boxes.flatMap(({ frames }) => frames.filter((frame) => frame !== null));
  const frames = framesOf(nestOf(game, hive));
  const cappedGrams = cappedGramsIn(frames) + flown * outlook.cappedGrams;

  const helped = helpedToday(game)[hive.id] ?? {};
  const byDusk = SOURCES.map((source) => [source, (outlook.nectar[source] ?? 0) + (helped[source] ?? 0)] as const)
    .filter(([, grams]) => grams > 0)
    .toSorted(([, a], [, b]) => b - a);
  const dayGrams = sumOf(byDusk, ([, grams]) => grams);
  const soFar = SOURCES.reduce((sum, source) => sum + flown * (outlook.nectar[source] ?? 0) + (helped[source] ?? 0), 0);

  const flying = flyingAt(game, hive);
  const bees = colony ? (tooCold(game) ? 'clustered' : 'working') : hive.colony ? 'dead' : 'none';
  const honeyBound = colony?.congestion === 'honeyBound' || colony?.congestion === 'fullyCongested';
  const work = flying === 0 ? 'indoors' : dayGrams >= FLOW_GRAMS ? 'flow' : dayGrams > 0 ? 'trickle' : 'dearth';
  const full = isBetween(game, 'quickening', 'fullEarth') ? 'honeyBound' : 'stocked';
  return {
    name: hiveName(hive),
    about: message(`cutaway.${bees === 'working' ? (honeyBound ? full : work) : bees}`),
    bees,
    honeyBound: honeyBound && full === 'honeyBound',
    crowd: Math.ceil((colony?.workers ?? 0) / WORKERS_A_HANDFUL) * BEES_A_HANDFUL,
    flying,
    dress: dressOf(game, hive),
    boxes,
    flowers: byDusk
      .map(([source, grams]) => ({ source, percent: Math.round((20 * grams) / dayGrams) * 5 }))
      .filter(({ percent }) => percent > 0),
    nectar: { grams: toNearest(soFar, 0.1), tint: dayGrams > 0 ? tintOfParts(byDusk) : HONEY_TINTS.wildflower },
    curing: storeOf(
      cut,
      Math.max(0, honeyOf(frames).grams - cappedGrams),
      (fill) => fill >= Fill.low && fill < Fill.capped,
    ),
    capped: storeOf(cut, cappedGrams, (fill) => fill === Fill.capped),
    watch: game.offer(watchAnHour({}), message('cutaway.watch')),
    manage: game.offer(openStack({ hive: hive.id }), message('offer.openStack')),
  };
}
