import { z } from 'zod';
import { flipFrame } from '#shared/contracts/inspection.ts';
import { sidePlace, stopWatching, watchInHand, watchSide, type TimeLapseView } from '#shared/contracts/timelapse.ts';
import type { Side } from '#shared/domain/comb.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Offer } from '#shared/protocol/offer.ts';
import { defineSlice, handle, type Reader } from '../../kernel/index.ts';
import { activityOf, during } from '../activity/index.ts';
import { today } from '../clock/index.ts';
import { allHives, boxName, hiveName, hiveOf, type Hive } from '../hives/index.ts';
import { holdingFrame, openNow } from '../inspection/index.ts';
import { reelOf, visitsTo } from './recording.ts';

type Place = z.infer<typeof sidePlace>;

/** What the player has up: a time-lapse of the side in hand or of one in the book, and the marks of what has changed. */
export const screen = defineSlice(
  'timelapse',
  z.object({ watching: z.union([z.literal('inHand'), sidePlace]).nullable(), marking: z.boolean() }),
  { watching: null, marking: false },
);

const idAt = (game: Reader, { hive, box, frame }: Place): string | null =>
  hiveOf(game, hive)?.boxes[box]?.frames[frame] ?? null;

function lastSeen(game: Reader, place: Place): number {
  const id = idAt(game, place);
  return (id === null ? undefined : visitsTo(game, id, place.side).at(-1)) ?? -1;
}

const sidesOf = (hive: Hive, box: number, frame: number): Place[] =>
  ([0, 1] as const).map((side) => ({ hive: hive.id, box, frame, side }));

/** The offer to watch whichever of these was seen last. */
function watchLatest(game: Reader, places: readonly Place[], label: Message): Offer {
  const latest = places.reduce((best, place) => (lastSeen(game, place) > lastSeen(game, best) ? place : best));
  return game.offer(watchSide(latest), label);
}

export function offersInBook(game: Reader): Record<string, Offer> | null {
  if (activityOf(game) !== 'book') return null;
  return Object.fromEntries(
    allHives(game).flatMap((hive) => {
      const places = hive.boxes.flatMap(({ frames }, box) => frames.flatMap((_, frame) => sidesOf(hive, box, frame)));
      return places.length > 0 ? [[hive.id, watchLatest(game, places, message('lapse.title'))]] : [];
    }),
  );
}

function placeWatched(game: Reader): Place | null {
  const { watching } = game.read(screen);
  if (watching !== 'inHand') return watching;
  const visit = openNow(game)?.visit;
  return visit?.lifted ? { hive: visit.hive, box: visit.box, ...visit.lifted } : null;
}

export function viewOf(game: Reader): TimeLapseView | null {
  const place = placeWatched(game);
  const id = place && idAt(game, place);
  const reel = place && id !== null && reelOf(game, id, place.side);
  if (!place || !reel) return null;
  const hive = hiveOf(game, place.hive)!;
  const inHand = game.read(screen).watching === 'inHand';
  const side: Side = place.side === 0 ? 1 : 0;
  return {
    hive: hiveName(hive),
    boxName: boxName(hive, hive.boxes[place.box]!),
    box: place.box,
    frame: place.frame,
    side: place.side,
    reel,
    today: today(game),
    flip: game.offer(inHand ? flipFrame({}) : watchSide({ ...place, side }), message('comb.flip')),
    boxes: (inHand ? [] : hive.boxes).map((box, level) => ({
      name: boxName(hive, box),
      frames: box.frames.map((_, frame) => {
        const sides = sidesOf(hive, level, frame);
        return {
          seen: [lastSeen(game, sides[0]!) >= 0, lastSeen(game, sides[1]!) >= 0],
          watch: watchLatest(game, sides, message('lapse.pick', { box: boxName(hive, box), frame: frame + 1 })),
        };
      }),
    })),
    close: game.offer(stopWatching({}), message('lapse.close')),
  };
}

function whyUnseen(game: Reader, place: Place): Message | null {
  const hive = hiveOf(game, place.hive);
  const isSeen = (id: string | null): boolean =>
    id !== null && visitsTo(game, id, 0).length + visitsTo(game, id, 1).length > 0;
  if (!hive) return message('refusal.nothingThere');
  if (!hive.boxes.some(({ frames }) => frames.some(isSeen))) return message('lapse.unseen.hive');
  if (idAt(game, place) === null) return message('refusal.noFrameThere');
  if (!isSeen(idAt(game, place))) return message('lapse.unseen.frame');
  return lastSeen(game, place) < 0 ? message('lapse.unseen.side') : null;
}

export const watching = [
  handle(watchInHand, {
    check: (game) => holdingFrame(game, () => ({})),
    apply: (game) => void (game.edit(screen).watching = 'inHand'),
  }),
  handle(watchSide, {
    check: (game, place) => ({ refusals: [during('book')(game) ?? whyUnseen(game, place)] }),
    apply: (game, place) => void (game.edit(screen).watching = place),
  }),
  handle(stopWatching, {
    check: (game) => ({ refusals: [game.read(screen).watching === null && message('refusal.notNow')] }),
    apply: (game) => void (game.edit(screen).watching = null),
  }),
];
