import type { Reading, Wants } from '#shared/contracts/orders.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { FLAVOURS, type Flavour } from '#shared/domain/plants.ts';

export interface Lot {
  batch: number;
  pounds: number;
  reading: Reading;
}

export const byFlavour = (percent: (flavour: Flavour) => number): Reading['flavours'] =>
  Object.fromEntries(FLAVOURS.map((flavour) => [flavour, percent(flavour)])) as Reading['flavours'];

/** The blend of a pound of each. */
export function blendOf(pounds: readonly Reading[]): Reading {
  const mean = (of: (reading: Reading) => number): number => Math.round(sumOf(pounds, of) / pounds.length);
  return {
    colour: mean(({ colour }) => colour),
    flavours: byFlavour((flavour) => mean(({ flavours }) => flavours[flavour])),
    moisture: pounds.some(({ moisture }) => moisture === null) ? null : mean(({ moisture }) => moisture!),
  };
}

interface Limit {
  want: Exclude<keyof Wants, 'pounds'>;
  from: number;
  to: number;
  of: (reading: Reading) => number;
}

/** Untested honey counts as too wet. */
export const limitsOf = ({ colour, flavour, moisture }: Wants): Limit[] =>
  [
    colour && { want: 'colour' as const, ...colour, of: (reading: Reading) => reading.colour },
    flavour && {
      want: 'flavour' as const,
      from: flavour.least,
      to: 100,
      of: (reading: Reading) => reading.flavours[flavour.name],
    },
    moisture && {
      want: 'moisture' as const,
      from: 0,
      to: moisture.most,
      of: (reading: Reading) => reading.moisture ?? Infinity,
    },
  ].filter((limit) => limit !== null);

export const isWithin = (limit: Limit, reading: Reading): boolean =>
  limit.of(reading) >= limit.from && limit.of(reading) <= limit.to;

/** The same honey, supposing that whatever has not been tested turns out dry. */
export const atBest = (lots: readonly Lot[]): Lot[] =>
  lots.map((lot) => ({ ...lot, reading: { ...lot.reading, moisture: lot.reading.moisture ?? 0 } }));

export const without = (lots: readonly Lot[], poured: readonly number[]): Lot[] =>
  lots
    .map((lot) => ({ ...lot, pounds: lot.pounds - poured.filter((batch) => batch === lot.batch).length }))
    .filter(({ pounds }) => pounds > 0);

/** Every way to fill an order, as the batch of each pound. A branch ends once the lots left could not bring it back. */
function* waysToFill(wants: Wants, lots: readonly Lot[], poured: readonly Lot[] = []): Generator<number[]> {
  const left = wants.pounds - poured.length;
  if (sumOf(lots, ({ pounds }) => pounds) < left) return;
  for (const limit of limitsOf(wants)) {
    const sum = sumOf(poured, ({ reading }) => limit.of(reading));
    const rest = left > 0 ? lots.map(({ reading }) => limit.of(reading)) : [0];
    const ending = (value: number): number => Math.round((sum + left * value) / wants.pounds);
    if (ending(Math.min(...rest)) > limit.to || ending(Math.max(...rest)) < limit.from) return;
  }
  if (left === 0) yield poured.map(({ batch }) => batch);
  else
    for (const [i, lot] of lots.entries())
      yield* waysToFill(wants, without(lots.slice(i), [lot.batch]), [...poured, lot]);
}

/** What would be left once all of the orders were filled, or null if they cannot all be. */
export function leftAfter(orders: readonly Wants[], lots: readonly Lot[]): readonly Lot[] | null {
  const [first, ...others] = orders;
  if (!first) return lots;
  if (!leftAfter(others, lots)) return null;
  for (const poured of waysToFill(first, lots)) {
    const left = leftAfter(others, without(lots, poured));
    if (left) return left;
  }
  return null;
}
