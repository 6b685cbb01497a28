import { GRAMS_A_POUND } from '#shared/domain/units.ts';
import { scenarioSchema, summarise, type Colony, type Summary } from '#simulation/biology/index.ts';
import { playScenario } from '#simulation/biology/scenario/run.ts';
import type { z } from 'zod';

export interface Morning extends Summary {
  mites: number;
  honeyLb: number;
  harvestedLb: number;
  ledger: Colony['ledger'];
}

export type Plan = z.input<typeof scenarioSchema>;
export type Run = Morning[];

const SEEDS = 20;
export const seeds = (count = SEEDS): number[] => Array.from({ length: count }, (_, i) => i + 1);

const played = new Map<string, Run[]>();

/** The plan's runs for seeds 1, 2, 3 and so on. Several outcomes are read from the same runs, so they are kept. */
export function trial(plan: Plan, count = SEEDS): Run[] {
  const key = JSON.stringify([plan, count]);
  const runs =
    played.get(key) ??
    seeds(count).map((seed) =>
      Array.from(playScenario(scenarioSchema.parse({ ...plan, seed })), ({ colony, nest, harvestedGrams }) => {
        const summary = summarise(colony, nest);
        return Object.assign(summary, {
          mites: summary.mitesRiding + summary.mitesInBrood,
          honeyLb: summary.honeyGrams / GRAMS_A_POUND,
          harvestedLb: harvestedGrams / GRAMS_A_POUND,
          ledger: colony.ledger,
        });
      }),
    );
  played.set(key, runs);
  return runs;
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return sorted[Math.floor(at)]! + (at % 1) * (sorted[Math.ceil(at)]! - sorted[Math.floor(at)]!);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
export const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
export const shareOf = <T>(list: readonly T[], holds: (item: T) => boolean): number =>
  list.filter(holds).length / list.length;
