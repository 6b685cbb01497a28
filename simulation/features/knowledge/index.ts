import { z } from 'zod';
import { entryLearned, logView, namedLooksView, readEntry } from '#shared/contracts/knowledge.ts';
import { CellLook } from '#shared/domain/comb.ts';
import { ENTRY_IDS, type EntryId } from '#shared/domain/knowledge.ts';
import { message } from '#shared/protocol/message.ts';
import { XP } from '../../content/levels.ts';
import { defineSlice, handle, show, type Feature, type Reader, type Writer } from '../../kernel/index.ts';
import { gainXp, levelOf } from '../progress/index.ts';

export type LookName = keyof typeof CellLook;

const LOOK_NAMES = Object.keys(CellLook) as [LookName, ...LookName[]];

/** What each entry puts a name to on the comb. */
const LABELS: Partial<Record<EntryId, readonly LookName[]>> = {
  'bee-space': ['foundation', 'drawn'],
  eggs: ['egg'],
  larvae: ['larva'],
  'capped-brood': ['cappedBrood'],
  'worker-life': ['vacated'],
  drones: ['cappedDrone'],
  'queen-cups': ['queenCell'],
  'swarm-impulse': ['queenCell'],
  nectar: ['nectar', 'curing'],
  'bee-bread': ['beeBread'],
  varroa: ['mite'],
  foulbrood: ['sunkenCap'],
  'capped-honey': ['cappedHoney', 'ripeHoney'],
};

const entries = z.array(z.enum(ENTRY_IDS));

const slice = defineSlice(
  'knowledge',
  z.object({ looks: z.array(z.enum(LOOK_NAMES)), found: entries, unread: entries }),
  { looks: [], found: [], unread: [] },
);

/** Every look has a name from Level 2. Before that, only those that someone has pointed out do. */
export const namedLooks = (game: Reader): CellLook[] =>
  (levelOf(game) >= 2 ? LOOK_NAMES : game.read(slice).looks).map((name) => CellLook[name]);

export function learnLooks(game: Writer, names: readonly LookName[]): void {
  game.edit(slice).looks = [...new Set([...game.read(slice).looks, ...names])];
}

const knows = (game: Reader, entry: EntryId): boolean => game.read(slice).found.includes(entry);

/** Writes an entry into the log, unless it is there already. */
export function learn(game: Writer, entry: EntryId): void {
  if (knows(game, entry)) return;
  game.edit(slice).found.push(entry);
  game.edit(slice).unread.push(entry);
  learnLooks(game, LABELS[entry] ?? []);
  game.emit(entryLearned, { entry });
  gainXp(game, XP.logEntry);
}

export const knowledge: Feature = {
  slices: [slice],
  handlers: [
    handle(readEntry, {
      check: (game, { entry }) => ({ refusals: [!knows(game, entry) && message('log.notFound')] }),
      apply(game, { entry }) {
        game.edit(slice).unread = game.read(slice).unread.filter((other) => other !== entry);
      },
    }),
  ],
  views: [
    show(logView, (game) => ({ found: game.read(slice).found, unread: game.read(slice).unread })),
    show(namedLooksView, namedLooks),
  ],
};
