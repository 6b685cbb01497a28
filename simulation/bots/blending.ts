import {
  openStand,
  ordersView,
  type BatchView,
  type NoteView,
  type OrdersView,
  type Reading,
  type Wants,
} from '#shared/contracts/orders.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import type { Seat } from './seat.ts';
import { use } from './walking.ts';

/** The batch of each pound to pour. */
type Recipe = BatchView[];

function suits({ colour, flavour, moisture }: Wants, recipe: Recipe): boolean {
  const mean = (of: (reading: Reading) => number): number =>
    Math.round(sumOf(recipe, ({ reading }) => of(reading)) / recipe.length);
  const shade = mean((reading) => reading.colour);
  return (
    (!colour || (shade >= colour.from && shade <= colour.to)) &&
    (!flavour || mean((reading) => reading.flavours[flavour.name]) >= flavour.least) &&
    (!moisture || mean((reading) => reading.moisture ?? Infinity) <= moisture.most)
  );
}

function* handfuls(batches: readonly BatchView[], pounds: number, used: Recipe): Generator<Recipe> {
  const [first, ...others] = batches;
  if (pounds === 0) yield [];
  if (pounds === 0 || !first) return;
  const left = first.pounds - used.filter((batch) => batch === first).length;
  for (let some = Math.min(pounds, left); some >= 0; some--)
    for (const rest of handfuls(others, pounds - some, used)) yield [...Array<BatchView>(some).fill(first), ...rest];
}

/** A recipe for each of the notes that leaves enough for the others, found by trying them all, or null. */
export function solve(notes: readonly NoteView[], batches: readonly BatchView[], used: Recipe = []): Recipe[] | null {
  const [note, ...others] = notes;
  if (!note) return [];
  const fit = batches.filter(({ unfit }) => !unfit);
  for (const recipe of handfuls(fit, note.wants.pounds, used)) {
    const rest = suits(note.wants, recipe) && solve(others, batches, [...used, ...recipe]);
    if (rest) return [recipe, ...rest];
  }
  return null;
}

/** Tests whatever is untested, and fills every order that can be filled. */
export function fillOrders(seat: Seat): void {
  if (!use(seat, 'honey-stand', openStand)) return;
  const stand = (): OrdersView => seat.see(ordersView)!;
  for (const { test } of stand().batches) if (test) seat.give(test.command);
  for (const { id } of stand().notes) {
    const { notes, batches } = stand();
    const note = notes.find((other) => other.id === id)!;
    const others = notes.filter((other) => other !== note && !other.short);
    const recipe = !note.short && (solve([note, ...others], batches) ?? solve([note], batches))?.[0];
    seat.take(note.choose);
    if (note.short) seat.take(stand().blend!.drop);
    if (recipe && recipe.every(({ more }) => seat.give(more.command))) seat.take(stand().blend!.fill);
  }
  seat.leave();
}
