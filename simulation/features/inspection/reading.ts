import type { Reading } from '#shared/contracts/inspection.ts';
import { CellLook, QueenCellStage, SEVERAL_EGGS, type CombFace } from '#shared/domain/comb.ts';
import { sumOf } from '#shared/domain/numbers.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import type { Random } from '../../kernel/index.ts';

/** What a keeper counts, and the looks that make up each. The first look stands for the kind. */
const KINDS = {
  eggs: [CellLook.egg],
  larvae: [CellLook.larva, CellLook.mite],
  capped: [CellLook.cappedBrood, CellLook.sunkenCap, CellLook.chewedCap, CellLook.baldBrood],
  drone: [CellLook.cappedDrone],
  pollen: [CellLook.beeBread],
  nectar: [CellLook.nectar, CellLook.curing],
  honey: [CellLook.cappedHoney, CellLook.ripeHoney],
  empty: [CellLook.drawn, CellLook.vacated, CellLook.frass],
  foundation: [CellLook.foundation],
} as const;

type Kind = keyof typeof KINDS;
const KIND_NAMES = Object.keys(KINDS) as Kind[];

export interface Count {
  cells: number;
  of: Record<Kind, number>;
  queenCells: number;
  sunkenCaps: number;
  /** Cells with several eggs. */
  crowded: number;
}

const byKind = (count: (kind: Kind) => number): Count['of'] =>
  Object.fromEntries(KIND_NAMES.map((kind) => [kind, count(kind)])) as Count['of'];

export function countFace({ looks, details }: CombFace): Count {
  const found = new Uint16Array(Object.keys(CellLook).length);
  let queenCells = 0;
  let crowded = 0;
  looks.forEach((look, i) => {
    found[look]! += 1;
    if (look === CellLook.egg && details[i]! >= SEVERAL_EGGS) crowded++;
    if (look === CellLook.queenCell && (details[i] === QueenCellStage.charged || details[i] === QueenCellStage.capped))
      queenCells++;
  });
  const of = byKind((kind) => sumOf(KINDS[kind], (look) => found[look]!));
  return { cells: looks.length, of, queenCells, crowded, sunkenCaps: found[CellLook.sunkenCap]! };
}

/** Through too much smoke and running bees, every count is out by up to a third, and eggs may be missed altogether. */
export function misread(count: Count, random: Random): Count {
  const missedEggs = random.chance(0.4);
  const of = byKind((kind) =>
    kind === 'eggs' && missedEggs
      ? 0
      : Math.min(count.cells, Math.round(count.of[kind] * (2 / 3 + (random.next() * 2) / 3))),
  );
  return { ...count, of };
}

export function total(counts: readonly Count[]): Count {
  const sum = (of: (count: Count) => number): number => sumOf(counts, of);
  return {
    cells: sum((count) => count.cells),
    of: byKind((kind) => sum((count) => count.of[kind])),
    queenCells: sum((count) => count.queenCells),
    crowded: sum((count) => count.crowded),
    sunkenCaps: sum((count) => count.sunkenCaps),
  };
}

function inWords({ cells, of, queenCells, crowded }: Count): Message[] {
  const brood = of.eggs + of.larvae + of.capped + of.drone;
  const amount = (count: number): string =>
    count === 0 ? 'none' : count / cells < 0.1 ? 'little' : count / cells < 0.4 ? 'some' : 'much';
  return [
    of.foundation / cells > 0.5 && message('reading.foundation'),
    message('reading.brood', { amount: amount(brood) }),
    of.eggs > 0 ? message('reading.eggs') : brood > 0 && message('reading.noEggs'),
    of.eggs > 0 && crowded > 0 && message('reading.severalEggs'),
    of.drone > of.capped && of.drone > 50 && message('reading.drones'),
    queenCells > 0 && message('reading.queenCells', { count: queenCells }),
    message('reading.honey', { amount: amount(of.honey) }),
    of.nectar / cells >= 0.05 && message('reading.nectar'),
    of.pollen > 0 && message('reading.pollen', { amount: amount(of.pollen) }),
  ].filter((line) => line !== false);
}

export const roughly = (count: number): number => {
  const step = count < 100 ? 10 : count < 1000 ? 50 : count < 10_000 ? 100 : 500;
  return Math.max(10, Math.round(count / step) * step);
};

export const countsAt = ({ of }: Count, tier: number): Count['of'] | null =>
  tier < 4 ? null : byKind((kind) => (tier >= 5 || of[kind] === 0 ? of[kind] : roughly(of[kind])));

export function readingOf(count: Count, tier: number): Reading {
  if (tier < 3 || count.cells === 0) return { words: [], figures: [] };
  const figures = KIND_NAMES.filter((kind) => tier >= 4 && count.of[kind] > 0).map((kind) => ({
    look: KINDS[kind][0],
    label: message(`reading.kind.${kind}`),
    value:
      tier >= 5
        ? message('reading.exact', { count: count.of[kind], percent: Math.round((100 * count.of[kind]) / count.cells) })
        : message('reading.rough', { count: roughly(count.of[kind]) }),
  }));
  return { words: inWords(count), figures };
}
