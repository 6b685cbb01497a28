import { worldView, type Thing } from '#shared/contracts/world.ts';
import { dateOf, MONTHS, type Month } from '#shared/domain/calendar.ts';
import type { CropId } from '#shared/domain/crops.ts';
import type { PlaceId } from '#shared/maps/place.ts';
import type { Message } from '#shared/protocol/message.ts';
import { newNotes, type HiveNotes } from './husbandry.ts';
import type { Seat } from './seat.ts';
import { goTo } from './walking.ts';

/** Kept back from luxuries and new bees, for sugar, jars and treatments. */
export const RAINY_DAY_CENTS = 150_00;

export interface Page extends HiveNotes {
  id: string;
  name: Message;
  place: PlaceId;
  tendedWeek: number;
  inspectedWeek: number;
}

/** All that the careful bot remembers from one day to the next. */
export interface Notebook {
  hives: Map<string, Page>;
  /** Where it has set up hives. */
  yards: PlaceId[];
  onOrder: number;
  /** Moths or grubs have been seen in the spare comb. */
  combAtRisk: boolean;
  /** A hive has been fouled by its own bees since the yard was last dosed. */
  streaks: boolean;
  /** A heat wave calls for water at home. */
  thirsty: boolean;
  /** What somebody wants from the back field. */
  toGrow: CropId | null;
  /** Something is half built. */
  building: boolean;
  /** The hive that was given a queen to breed from. */
  breeder: string | null;
}

export const until = (seat: Seat, last: Month): boolean =>
  MONTHS.indexOf(dateOf(seat.status().day).month) <= MONTHS.indexOf(last);

export const isNamed =
  (hive: unknown) =>
  ({ name }: Page): boolean =>
    JSON.stringify(name) === JSON.stringify(hive);

const hivesHere = (seat: Seat): Thing[] =>
  seat.see(worldView).things.filter(({ look }) => look.kind === 'hive' && look.parts.length > 0);

/** Goes to a yard, and brings its pages up to date with what stands there. */
export function visitYard(seat: Seat, book: Notebook, place: PlaceId): Page[] {
  if (!goTo(seat, place)) return [];
  const here = hivesHere(seat);
  for (const page of book.hives.values())
    if (page.place === place && !here.some(({ id }) => id === page.id)) book.hives.delete(page.id);
  return here.map(({ id, name }) => {
    const page = book.hives.get(id) ?? { ...newNotes(), id, name, place, tendedWeek: -1, inspectedWeek: -2 };
    book.hives.set(id, page);
    return page;
  });
}

/** The pages that answer, a yard at a time. */
export const pagesOf = (book: Notebook, only: (page: Page) => boolean = () => true): Page[] =>
  book.yards.flatMap((place) => [...book.hives.values()].filter((page) => page.place === place && only(page)));
