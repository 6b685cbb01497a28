import type { LotView } from '#shared/contracts/trade.ts';

/** The lot that Frank looks at until the player picks one: honey that he will pay for, or else anything that he will. */
export function firstLot(lots: readonly Pick<LotView, 'measured' | 'unitCents'>[]): number {
  const paid = lots.filter(({ unitCents }) => unitCents > 0);
  const first = paid.find(({ measured }) => measured) ?? paid[0];
  return first ? lots.indexOf(first) : 0;
}
