import { z } from 'zod';
import { WILD_FLOWERS } from '#shared/domain/flowers.ts';
import { bloomsOf, growingSeasonOf, opennessOf } from '../../biology/index.ts';
import { defineSlice, type Writer } from '../../kernel/index.ts';
import { stream } from '../../kernel/random.ts';
import { beeDayNow } from '../clock/index.ts';
import { meadowYearOf, rollSchema, type Roll } from './season.ts';

const landSchema = z.object({
  /** Where the patches lie follows from this and the year. */
  sowing: z.int(),
  /** This year's roll for each plant. No view may depend on a quality before its plant opens. */
  blooms: z.array(rollSchema),
});

export type Land = z.infer<typeof landSchema>;

export const slice = defineSlice('flowers', landSchema, { sowing: 0, blooms: [] });

/** A wild flower keeps its roll for as long as its dead stalks stand, which is after the maples have begun the next year. */
export function rollsOn(seed: number, beeDay: number): Roll[] {
  const standing = bloomsOf(seed, meadowYearOf(beeDay));
  return bloomsOf(seed, growingSeasonOf(beeDay)).map((newest, i) => {
    const isWild = WILD_FLOWERS.some((flower) => flower === newest.source);
    const { source, opensOn, days, quality, lateness } = isWild ? standing[i]! : newest;
    return { source, opensOn, days, quality, lateness };
  });
}

export function rollBlooms(game: Writer): void {
  game.edit(slice).blooms = rollsOn(game.seed, beeDayNow(game));
}

export function sow(game: Writer): void {
  game.edit(slice).sowing = stream(game.seed, 'sowing').int(0, 0x40000000);
  rollBlooms(game);
}

export const openOn = ({ blooms }: Land, beeDay: number): Roll[] =>
  blooms.filter((roll) => opennessOf(roll, beeDay) > 0);
