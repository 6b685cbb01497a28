import { z } from 'zod';
import { CUPS_A_BAR, MATING_NUCS, NUC_COMBS, OUTLETS } from '#shared/domain/rearing.ts';
import { SITES } from '#shared/domain/yards.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { GRAFT, graftSchema, queenSchema, type Queen } from '../../biology/index.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { beeDayNow, dayReaching } from '../clock/index.ts';

export const CAGES_IN_THE_BANK = 6;

const cupSchema = graftSchema.extend({
  state: z.enum(['grafted', 'fed', 'capped', 'empty', 'hatched', 'torn']),
  queen: queenSchema.nullable(),
});

const barSchema = z.object({
  mother: queenSchema,
  /** The hive that the larvae came from. */
  from: z.string(),
  /** A bee day. */
  graftedOn: z.int(),
  builder: z.string().nullable(),
  /** Each day's jelly so far, added up. */
  fed: z.number().min(0),
  cups: z.array(cupSchema).max(CUPS_A_BAR),
});

const nucSchema = z.object({
  site: z.enum(SITES),
  /** The bee day by which its bees will have dwindled away, unless a queen lays for them. */
  beesUntil: z.int().nullable(),
  /** The bee day on which the cell that it was given is due to hatch. It is kept until the keeper knows the outcome. */
  dueOn: z.int().nullable(),
  /** Until she is born she is in her cell. */
  queen: queenSchema.nullable(),
  seen: z.object({ day: z.int(), comb: z.enum(NUC_COMBS), queen: z.boolean() }).nullable(),
});

export type Cup = z.infer<typeof cupSchema>;
export type Bar = z.infer<typeof barSchema>;
export type Nuc = z.infer<typeof nucSchema>;

export const EMPTY_NUC: Nuc = { site: 'home', beesUntil: null, dueOn: null, queen: null, seen: null };

export const slice = defineSlice(
  'rearing',
  z.object({
    /** The frame under the magnifier. */
    bench: z.object({ hive: z.string(), frame: z.string(), side: z.literal([0, 1]) }).nullable(),
    bar: barSchema.nullable(),
    nucs: z.array(nucSchema).length(MATING_NUCS),
    /** The queens lately caged from the nucs. Only these can be sold. */
    reared: z.array(z.string()),
    bank: z.array(z.object({ queen: queenSchema, outlet: z.enum(OUTLETS) })).max(CAGES_IN_THE_BANK),
    traded: z.object({ week: z.int(), queens: z.int().min(0) }),
  }),
  {
    bench: null,
    bar: null,
    nucs: Array.from({ length: MATING_NUCS }, () => EMPTY_NUC),
    reared: [],
    bank: [],
    traded: { week: 0, queens: 0 },
  },
);

export const barOf = (game: Reader): Bar | null => game.read(slice).bar;
export const nucsOf = (game: Reader): readonly Nuc[] => game.read(slice).nucs;
export const nucName = (nuc: number): Message => message(`rearing.nuc.${nuc}`);

export function changeNuc(game: Writer, index: number, change: Partial<Nuc>): void {
  game.edit(slice).nucs = nucsOf(game).map((nuc, i) => (i === index ? { ...nuc, ...change } : nuc));
}

export const isAlive = ({ state }: Cup): boolean => state === 'grafted' || state === 'fed' || state === 'capped';
export const isStunted = (queen: Queen): boolean => queen.grade === 'C' || queen.grade === 'D';
export const ripeDay = (game: Reader, bar: Bar): number => dayReaching(game, bar.graftedOn + GRAFT.ripeAt);
export const lastDay = (game: Reader, bar: Bar): number => dayReaching(game, bar.graftedOn + GRAFT.lastDay + 1) - 1;

export function ripeCells(game: Reader): number {
  const bar = barOf(game);
  return bar && beeDayNow(game) >= bar.graftedOn + GRAFT.ripeAt ? bar.cups.filter(isAlive).length : 0;
}

/** Cuts a ripe cell from the bar, the long ones first. A bar with none left is put away. */
export function cutCell(game: Writer): Queen {
  const bar = barOf(game)!;
  const living = bar.cups.filter(isAlive);
  const cut = living.find(({ queen }) => !isStunted(queen!)) ?? living[0]!;
  const cups = bar.cups.map((cup): Cup => (cup === cut ? { ...cup, state: 'empty', queen: null } : cup));
  game.edit(slice).bar = living.length > 1 ? { ...bar, cups } : null;
  return cut.queen!;
}
