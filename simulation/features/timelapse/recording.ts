import { z } from 'zod';
import type { Reel } from '#shared/contracts/timelapse.ts';
import { beeDayOf, DAYS_A_YEAR } from '#shared/domain/calendar.ts';
import type { CombFace, Side } from '#shared/domain/comb.ts';
import { applyPatch, blankLikeness, faceOf, patchBack, patchOfSide, type Frame } from '../../biology/index.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { today } from '../clock/index.ts';
import { frameFinder, type Replacement } from '../frames/index.ts';
import { keeping, numberOf, pagesSchema, patchesOn, writeOn } from './pages.ts';

const DAYS_BACK = 12 * 7;
const [CHANGED, MADE] = [0, 1];

/** A day's page holds the patches that undo that day, and the night before it. */
export const changes = defineSlice('frameChanges', z.object({ pages: pagesSchema }), { pages: [] });

/** Each side as it was last seen, on the page of that day, and the days on which it was seen, by `keyOf`. */
export const looks = defineSlice(
  'frameLooks',
  z.object({ pages: pagesSchema, visits: z.record(z.string(), z.array(z.int().min(0)).min(1)) }),
  { pages: [], visits: {} },
);

const keyOf = (frame: number, side: number): string => `${frame}/${side}`;

/** The days on which a side was seen, oldest first. */
export const visitsTo = (game: Reader, frame: string, side: Side): readonly number[] =>
  game.read(looks).visits[keyOf(numberOf(frame), side)] ?? [];

/** A side that has not been looked at for a year keeps only its last picture. */
const firstDayOf = (lastSeen: number, now: number): number =>
  now - lastSeen > DAYS_A_YEAR ? lastSeen : Math.max(0, lastSeen - DAYS_BACK);

export function recordChanges(game: Writer, replaced: readonly Replacement[]): void {
  const { pages } = game.read(changes);
  game.edit(changes).pages = writeOn(pages, Math.max(today(game), pages.at(-1)?.day ?? 0), (add) => {
    for (const { before, after } of replaced)
      if (before) add(numberOf(after.id), CHANGED, patchBack(before, after));
      else add(numberOf(after.id), MADE, new Uint8Array());
  });
}

export function recordLook(game: Writer, id: string, side: Side): void {
  const [frame, day] = [numberOf(id), today(game)];
  const others = game
    .read(looks)
    .pages.flatMap((page) => (page.day === day ? keeping(page, (of, tag) => of !== frame || tag !== side) : [page]));
  const earlier = visitsTo(game, id, side).filter((seen) => seen < day);
  const patch = patchOfSide(frameFinder(game)(id), side);
  const state = game.edit(looks);
  state.pages = writeOn(others, day, (add) => add(frame, side, patch));
  // However long ago the last visit was, today is compared with it.
  state.visits[keyOf(frame, side)] = [
    ...earlier.filter((seen) => seen >= day - DAYS_BACK || seen === earlier.at(-1)),
    day,
  ];
}

/** At nightfall: opens tomorrow's page, and drops whatever no time-lapse can show any more. */
export function windReels(game: Writer): void {
  const tomorrow = today(game) + 1;
  const { visits, pages: pictures } = game.read(looks);
  const lastSeen = (frame: number, side: number): number | undefined => visits[keyOf(frame, side)]?.at(-1);
  if (pictures.at(-1)?.day === today(game))
    game.edit(looks).pages = pictures.flatMap((page) =>
      keeping(page, (frame, side) => lastSeen(frame, side) === page.day),
    );

  const shows = (day: number, seen?: number): boolean =>
    seen !== undefined && day <= seen && day > firstDayOf(seen, tomorrow);
  // The page that has just grown old is thinned at once, and the older ones weekly.
  const isDue = (day: number): boolean =>
    day === tomorrow - DAYS_BACK || (day < tomorrow - DAYS_BACK && tomorrow % 7 === 0);
  const kept = game
    .read(changes)
    .pages.flatMap((page) =>
      isDue(page.day)
        ? keeping(page, (frame) => shows(page.day, lastSeen(frame, 0)) || shows(page.day, lastSeen(frame, 1)))
        : [page],
    );
  game.edit(changes).pages = writeOn(kept, tomorrow, () => {});
}

export function forgetFrames(game: Writer, ids: readonly string[]): void {
  const gone = new Set(ids.map(numberOf));
  for (const slice of [changes, looks]) {
    const { pages } = game.read<{ pages: z.infer<typeof pagesSchema> }>(slice);
    // An empty page may be tomorrow's, which dates the night's changes.
    game.edit<{ pages: typeof pages }>(slice).pages = pages.flatMap((page) =>
      page.bytes.length === 0 ? [page] : keeping(page, (frame) => !gone.has(frame)),
    );
  }
  for (const frame of gone) for (const side of [0, 1]) delete game.edit(looks).visits[keyOf(frame, side)];
}

function likenessOn(game: Reader, id: string, side: Side, day: number): Frame {
  const likeness = blankLikeness(id, frameFinder(game)(id).depth);
  const page = game.read(looks).pages.find((other) => other.day === day);
  const [patch] = page ? patchesOn(page, (frame, tag) => frame === numberOf(id) && tag === side) : [];
  if (patch) applyPatch(likeness, patch);
  return likeness;
}

/** A side as it was when last seen, or, until nightfall, at the visit before today's. */
export const faceSeenOn = (game: Reader, id: string, side: Side, day: number): CombFace =>
  faceOf(likenessOn(game, id, side, day), side, beeDayOf(day));

/** Starts from the last look at a side, and undoes a day at a time. The frame as it is now plays no part. */
export function reelOf(game: Reader, id: string, side: Side): Reel | null {
  const visits = visitsTo(game, id, side);
  const last = visits.at(-1);
  if (last === undefined) return null;
  const pages = new Map(game.read(changes).pages.map((page) => [page.day, page]));
  const number = numberOf(id);
  const patches = (day: number, kind: number): Uint8Array[] =>
    pages.has(day) ? patchesOn(pages.get(day)!, (frame, tag) => frame === number && tag === kind) : [];
  const likeness = likenessOn(game, id, side, last);
  const faces = [faceOf(likeness, side, beeDayOf(last))];
  let day = last;
  while (day > firstDayOf(last, today(game)) && patches(day, MADE).length === 0) {
    for (const patch of patches(day, CHANGED).toReversed()) applyPatch(likeness, patch);
    faces.push(faceOf(likeness, side, beeDayOf(--day)));
  }
  return { firstDay: day, faces: faces.toReversed(), visits: visits.filter((seen) => seen >= day) };
}
