import { z } from 'zod';
import { keeperSchema } from '../domain/keeper.ts';
import { settingsSchema, type Settings } from '../domain/settings.ts';
import type { CloudNews } from './cloud.ts';
import type { Message } from './message.ts';
import type { Outcome } from './offer.ts';
import { MOST_LOGGED_UNITS, MOST_NOTE_UNITS } from './problems.ts';
import type { SaveLabel, SlotSummary } from './saves.ts';
import type { SaveFile } from './save-files.ts';

const name = z.string().max(255);

/** What the window wants to see, and whether the clock may run. It is sent whole, so repeating it does no harm. */
const windowState = z.strictObject({ views: z.array(name).max(1000), held: z.boolean(), visible: z.boolean() });

const systemSettings = settingsSchema.pick({ language: true, reducedMotion: true });

const request = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('command'), command: z.strictObject({ id: name, input: z.unknown() }) }),
  z.strictObject({ do: z.literal('newGame'), keeper: keeperSchema.optional() }),
  z.strictObject({ do: z.literal('practice') }),
  z.strictObject({ do: z.literal('loadSettings'), system: systemSettings }),
  z.strictObject({ do: z.literal('listSaves') }),
  /** With `read`, the oldest piece is dropped first. */
  z.strictObject({ do: z.literal('cloudNews'), read: z.boolean() }),
  z.strictObject({ do: z.literal('continueSlot'), slot: name }),
  z.strictObject({ do: z.literal('deleteSlot'), slot: name }),
  z.strictObject({ do: z.literal('checkSlot'), slot: name }),
  z.strictObject({ do: z.literal('listDeleted') }),
  z.strictObject({ do: z.literal('restoreDeleted'), id: name }),
  z.strictObject({ do: z.literal('eraseDeleted'), id: name }),
  z.strictObject({ do: z.literal('listBackups'), slot: name }),
  z.strictObject({ do: z.literal('restoreBackup'), slot: name, day: z.int().min(0) }),
  z.strictObject({ do: z.literal('save') }),
  z.strictObject({ do: z.literal('saveAs'), slot: name.nullable() }),
  z.strictObject({ do: z.literal('exportSave') }),
  z.strictObject({ do: z.literal('importSave'), bytes: z.instanceof(Uint8Array) }),
  z.strictObject({ do: z.literal('openOffered'), offer: z.int().min(0) }),
  z.strictObject({ do: z.literal('makeReport'), note: z.string().max(MOST_NOTE_UNITS) }),
  z.strictObject({ do: z.literal('toTitle'), discard: z.boolean() }),
  z.strictObject({ do: z.literal('quit'), discard: z.boolean() }),
]);

/** Everything that a window may say. The host parses each message with this before anything acts on it. */
export const windowMessage = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('window'), state: windowState }),
  z.strictObject({ kind: z.literal('settings'), settings: settingsSchema }),
  z.strictObject({ kind: z.literal('log'), text: z.string().max(MOST_LOGGED_UNITS) }),
  z.strictObject({ kind: z.literal('request'), id: z.int(), request }),
]);

export type WindowState = z.infer<typeof windowState>;
export type SystemSettings = z.infer<typeof systemSettings>;
export type WindowMessage = z.infer<typeof windowMessage>;
export type Request = z.infer<typeof request>;

interface Answers {
  command: Outcome;
  loadSettings: { settings: Settings; damage: Message | null };
  listSaves: SlotSummary[];
  cloudNews: CloudNews[];
  listDeleted: SlotSummary[];
  /** These two give the place on the shelf from which the slot can be brought back. */
  deleteSlot: string;
  saveAs: string | null;
  /** A slot has at most one backup for each game day, so `header.day` names it. */
  listBackups: SaveLabel[];
  exportSave: SaveFile;
  makeReport: SaveFile;
}

export type AnswerTo<Name extends Request['do']> = Name extends keyof Answers ? Answers[Name] : null;
