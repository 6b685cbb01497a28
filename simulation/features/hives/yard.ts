import { z } from 'zod';
import { DEPTHS, FRAMES_A_BOX, MOST_BOXES } from '#shared/domain/comb.ts';
import { lengthOf, LONGEST_NAME, tidyName } from '#shared/domain/names.ts';
import { FITTINGS, PAINTS, type HivePart } from '#shared/domain/woodenware.ts';
import { PLACE_OF, type Site } from '#shared/domain/yards.ts';
import { STANDS } from '#shared/maps/stands.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { colonySchema, moveFrames, summarise, type Colony, type Nest, type Summary } from '../../biology/index.ts';
import { timberSchema } from '../../content/upkeep.ts';
import { defineSlice, type Reader, type Writer } from '../../kernel/index.ts';
import { frameFinder, putFrames } from '../frames/index.ts';
import type { Site as Whereabouts } from '../world/index.ts';
import { partOf } from './timber.ts';

export { MOST_BOXES };

const boxSchema = timberSchema.extend({
  id: z.string(),
  depth: z.enum(DEPTHS),
  paint: z.enum(PAINTS),
  frames: z.array(z.string().nullable()).length(FRAMES_A_BOX),
});

const hiveSchema = z.object({
  id: z.string(),
  /** Until the player names them, hives go by the order in which they were set up, and the first is Bob's. */
  number: z.int().min(1),
  name: z
    .string()
    .refine((name) => name !== '' && name === tidyName(name) && lengthOf(name) <= LONGEST_NAME, 'not a name')
    .nullable(),
  stand: z
    .int()
    .min(0)
    .max(STANDS.length - 1),
  /** From the bottom up. */
  boxes: z.array(boxSchema).min(1).max(MOST_BOXES),
  /** The id of the box on which the excluder lies. */
  excluderOn: z.string().nullable(),
  fitted: z.array(z.enum(FITTINGS)).max(FITTINGS.length),
  colony: colonySchema.nullable(),
  /** A new package may leave or kill its queen if it is opened before this day. */
  settledDay: z.int().min(0),
  /** The day of the last mite treatment. */
  treatedOn: z.int().nullable(),
  smoke: z.object({ puffs: z.int().min(0), strength: z.number().min(0), day: z.int(), minute: z.int() }).nullable(),
  /** The day on which the player was last told each piece of news of this hive, so that it is not told daily. */
  toldOn: z.record(z.string(), z.int()),
});

export type Box = z.infer<typeof boxSchema>;
export type Hive = z.infer<typeof hiveSchema>;

export const slice = defineSlice(
  'hives',
  z.object({
    hivesMade: z.int().min(0),
    boxesMade: z.int().min(0),
    all: z.array(hiveSchema),
    atWork: z.string().nullable(),
  }),
  { hivesMade: 0, boxesMade: 0, all: [], atWork: null },
);

export const allHives = (game: Reader): readonly Hive[] => game.read(slice).all;
export const hiveOf = (game: Reader, id: string | null): Hive | undefined =>
  allHives(game).find((hive) => hive.id === id);

export function changeHive(game: Writer, id: string, change: Partial<Hive>): void {
  game.edit(slice).all = allHives(game).map((hive) => (hive.id === id ? { ...hive, ...change } : hive));
}

export function putHives(game: Writer, all: Hive[]): void {
  game.edit(slice).all = all;
}

/** Changes the boxes or what hangs in them, and keeps the colony's ledger straight. */
export function changeBoxes(game: Writer, id: string, boxes: Box[]): void {
  const hive = hiveOf(game, id)!;
  const colony = hive.colony && moveFrames(hive.colony, nestOf(game, hive), nestOf(game, { ...hive, boxes }));
  changeHive(game, id, { boxes, colony });
}

export const hiveName = ({ number, name }: Pick<Hive, 'number' | 'name'>): Message =>
  name === null ? message('hive.name', { number }) : message('hive.named', { name });

export function standSite(stand: number): Whereabouts {
  const { site, x, y } = STANDS[stand]!;
  return { place: PLACE_OF[site], area: { x, y, w: 1, h: 1 } };
}

export const siteOf = ({ stand }: Pick<Hive, 'stand'>): Site => STANDS[stand]!.site;

export const hivesAt = (game: Reader, site: Site): Hive[] => allHives(game).filter((hive) => siteOf(hive) === site);

export function boxName(
  hive: { boxes: readonly Pick<Box, 'id' | 'depth'>[] },
  box: Pick<Box, 'id' | 'depth'>,
): Message {
  const alike = hive.boxes.filter(({ depth }) => depth === box.depth);
  const number = alike.findIndex(({ id }) => id === box.id) + 1;
  if (box.depth === 'deep' && alike.length === 2) return message(number === 1 ? 'box.lowerDeep' : 'box.upperDeep');
  return message(`box.${box.depth}`, { number, of: alike.length });
}

export const partsOf = (game: Reader, hive: Hive): HivePart[] =>
  hive.boxes.flatMap((box): HivePart[] => [
    partOf(game, box),
    ...(hive.excluderOn === box.id ? [{ kind: 'excluder' as const }] : []),
  ]);

export function nestOf(game: Reader, hive: Hive): Nest {
  const frameOf = frameFinder(game);
  const under = hive.boxes.findIndex(({ id }) => id === hive.excluderOn);
  return {
    boxes: hive.boxes.map(({ depth, frames }) => ({
      depth,
      frames: frames.map((id) => (id === null ? null : frameOf(id))),
    })),
    excluderAbove: under < 0 ? null : under,
    reduced: hive.fitted.includes('entrance-reducer'),
    wrapped: hive.fitted.includes('winter-wrap'),
  };
}

export function putColony(game: Writer, id: string, { colony, nest }: { colony: Colony; nest: Nest }): void {
  putFrames(
    game,
    nest.boxes.flatMap((box) => box.frames.filter((frame) => frame !== null)),
  );
  changeHive(game, id, { colony });
}

export const holdsLiveBees = ({ colony }: Hive): boolean => colony?.diedOf === null;

/** The truth about a hive's bees, or null if it has none alive. It is not for views as it stands. */
export function livingColony(game: Reader, hive: Hive): Summary | null {
  const summary = hive.colony && summarise(hive.colony, nestOf(game, hive));
  return summary?.alive ? summary : null;
}

export const livingHives = (game: Reader): Hive[] => allHives(game).filter(holdsLiveBees);
