export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** 0 at `from`, 1 at `to`, and level beyond either. `from` may be the greater. */
export const ramp = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  return total;
}

export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number): number =>
  items.reduce((total, item) => total + amountOf(item), 0);
