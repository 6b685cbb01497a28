import { dateOf } from '#shared/domain/calendar.ts';
import { CROP_IDS, CROPS, type CropId } from '#shared/domain/crops.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import {
  VISITOR_KINDS,
  VISITOR_PICTURES,
  VISITORS,
  type VisitorKind,
  type VisitorPicture,
} from '#shared/domain/visitors.ts';
import type { Site } from '#shared/domain/yards.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { HABITS, HOTEL_FACTOR, THRESHOLD } from '../../content/visitors.ts';
import type { Random, Reader } from '../../kernel/index.ts';
import { isBuilt } from '../building/index.ts';
import { minuteNow, today } from '../clock/index.ts';
import { hivesAt, type Hive } from '../hives/index.ts';
import { weatherNow } from '../weather/index.ts';
import { pollination } from './state.ts';

/** A flower's commonest visitor counts for 1, the next for a half, and so on. Anything may stray onto it. */
const STRAY = 0.2;
/** How much commoner a kind is in a garden that has only ever grown its favourite. */
const HISTORY_WEIGHT = 3;

/** Only the home yard's bees come to the garden. */
export const liveHives = (game: Reader, site: Site = 'home'): Hive[] =>
  hivesAt(game, site).filter(({ colony }) => colony?.diedOf === null);

export function likingOf(kind: VisitorKind, crop: CropId): number {
  const rank = CROPS[crop].visitors.indexOf(kind);
  return rank < 0 ? 0 : 1 / (rank + 1);
}

const inSeason = (game: Reader): VisitorKind[] =>
  VISITOR_KINDS.filter((kind) => VISITORS[kind].months.includes(dateOf(today(game)).month));

function outToday(game: Reader): VisitorKind[] {
  const { sky, highC, windMs } = weatherNow(game);
  return inSeason(game).filter(
    (kind) =>
      sky !== 'rainy' &&
      highC >= VISITORS[kind].minHighC &&
      windMs <= VISITORS[kind].maxWindMs &&
      (kind !== 'honeyBee' || liveHives(game).length > 0),
  );
}

const outAt = (game: Reader, minute: number): VisitorKind[] =>
  outToday(game).filter((kind) => minute >= HABITS[kind].hours[0] * 60 && minute < HABITS[kind].hours[1] * 60);

/** Why nothing is over the garden, if nothing is. */
export function whyQuiet(game: Reader): Message | null {
  const short = THRESHOLD + 1 - game.read(pollination).factor;
  if (short > 0) return message('visitors.quiet.unknown', { short });
  if (inSeason(game).length === 0) return message('visitors.quiet.winter');
  if (outToday(game).length === 0) return message('visitors.quiet.weather');
  return outAt(game, minuteNow(game)).length === 0 ? message('visitors.quiet.hour') : null;
}

/** Wild insects nest near what fed them, so past harvests decide who is about now. */
function fondness(game: Reader, kind: VisitorKind): number {
  const { history, factor } = game.read(pollination);
  const fed = sumOf(CROP_IDS, (crop) => (history[crop] ?? 0) * likingOf(kind, crop));
  return 1 + (HISTORY_WEIGHT * fed) / Math.max(1, factor);
}

/** Who comes to a crop's flower at this minute of today, and how it is seen. Null for the crop is a weed's flower. */
export function drawVisitor(game: Reader, random: Random, crop: CropId | null, minute: number): VisitorPicture | null {
  const odds = outAt(game, minute).map((kind) => {
    const { abundance, nestsInTubes } = HABITS[kind];
    const housed = nestsInTubes && isBuilt(game, 'bee-hotel') ? HOTEL_FACTOR : 1;
    return { kind, weight: abundance * housed * fondness(game, kind) * (STRAY + (crop ? likingOf(kind, crop) : 0)) };
  });
  let roll = random.next() * sumOf(odds, ({ weight }) => weight);
  const drawn = odds.find(({ weight }) => (roll -= weight) < 0);
  return drawn ? drawPicture(random, drawn.kind) : null;
}

export const drawPicture = (random: Random, kind: VisitorKind): VisitorPicture =>
  random.pick(VISITOR_PICTURES.filter((picture) => picture.kind === kind));
