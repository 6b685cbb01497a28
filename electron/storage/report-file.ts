import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate/browser';
import { z } from 'zod';
import { MOST_SAVE_BYTES, SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { entrySchema } from './recovery-files.ts';

const MB = 1024 * 1024;

/** Room for two saves of the largest size. */
export const MOST_REPORT_BYTES = 600 * MB;
const MOST_SUMMARY_BYTES = MB;
const MOST_COMMANDS_BYTES = 32 * MB;
const MOST_ENTRIES = 32;

/** Most of a large save is packed already, and packing it again would only hold up the game. */
const MOST_BYTES_TO_PACK = 4 * MB;

const FORMAT = 1;
const SUMMARY = 'report.json';

export type Start = { save: Uint8Array } | { seed: number } | { practice: number };

/** A moment in a game, as the way to get there. */
export interface Scene {
  start: Start;
  /** Journal lines. */
  lines: string[];
  /** Null if the game could not be loaded to take it. */
  stateHash: string | null;
}

export interface Fault {
  kind: 'threw' | 'crashed' | 'hung';
  /** The journal line of the command in hand, if there was one. */
  line: string | null;
  error: string;
  at: number;
  /** The game just before that command. */
  scene: Scene;
}

export interface Evidence {
  scene: Scene | null;
  fault: Fault | null;
}

export interface Report extends Evidence {
  note: string;
  versions: Record<string, string>;
}

type Part = 'game' | 'fault';

const saveName = (part: Part): string => `${part}/save${SAVE_EXTENSION}`;
const commandsName = (part: Part): string => `${part}/commands.jsonl`;

const sceneSchema = z.object({
  start: z.union([
    z.object({ save: z.enum([saveName('game'), saveName('fault')]) }),
    z.object({ seed: z.int() }),
    z.object({ practice: z.int() }),
  ]),
  stateHash: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .nullable(),
});

const summarySchema = z.object({
  format: z.literal(FORMAT),
  note: z.string(),
  versions: z.record(z.string(), z.string()),
  game: sceneSchema.nullable(),
  fault: sceneSchema
    .extend({
      kind: z.enum(['threw', 'crashed', 'hung']),
      command: entrySchema.nullable(),
      error: z.string(),
      at: z.int().min(0),
    })
    .nullable(),
});

/** Only these are ever unpacked, into memory, so a name in the archive cannot become a path. */
const LIMITS = new Map([
  [SUMMARY, MOST_SUMMARY_BYTES],
  ...(['game', 'fault'] as const).flatMap((part): [string, number][] => [
    [saveName(part), MOST_SAVE_BYTES],
    [commandsName(part), MOST_COMMANDS_BYTES],
  ]),
]);

/** `texts` are further files, for people to read. */
export function encodeReport(report: Report, texts: Record<string, string> = {}): Uint8Array<ArrayBuffer> {
  const files: Zippable = {};
  const saves = new Map<string, Uint8Array>();

  function keepSave(part: Part, save: Uint8Array): string {
    for (const [name, kept] of saves) if (Buffer.compare(kept, save) === 0) return name;
    saves.set(saveName(part), save);
    files[saveName(part)] = [save, { level: save.length > MOST_BYTES_TO_PACK ? 0 : 6 }];
    return saveName(part);
  }

  function keepScene(part: Part, { start, lines, stateHash }: Scene) {
    files[commandsName(part)] = strToU8([...lines, ''].join('\n'));
    return { start: 'save' in start ? { save: keepSave(part, start.save) } : start, stateHash };
  }

  const describe = ({ scene, line, ...rest }: Fault) => ({
    ...rest,
    command: JSON.parse(line ?? 'null') as unknown,
    ...keepScene('fault', scene),
  });

  const { note, versions, scene, fault } = report;
  const game = scene && keepScene('game', scene);
  const summary = JSON.stringify({ format: FORMAT, note, versions, game, fault: fault && describe(fault) }, null, 2);
  for (const [name, text] of Object.entries({ ...texts, [SUMMARY]: summary })) files[name] = strToU8(text);
  return new Uint8Array(zipSync(files));
}

class Refusal extends Error {}

function orRefuse<Value>(why: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(why, { cause: error });
  }
}

/** An entry is unpacked into a buffer of the size that it declares, and so cannot outgrow its limit by lying. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const seen = new Set<string>();
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (seen.has(name)) throw new Refusal('That report holds two files of one name.');
      if (seen.add(name).size > MOST_ENTRIES) throw new Refusal(`A report holds at most ${MOST_ENTRIES} files.`);
      const most = LIMITS.get(name);
      if (most !== undefined && Math.max(size, originalSize) > most) {
        throw new Refusal(`Its ${name} is too large: the limit is ${most / MB} MB.`);
      }
      return most !== undefined;
    },
  });
}

/** Checks the container. The saves and commands in it are checked as they are played. */
export function decodeReport(bytes: Uint8Array): Report {
  const files = orRefuse('That file is not a problem report, or it was cut short.', () => unpack(bytes));

  function file(name: string): Uint8Array {
    if (!files[name]) throw new Refusal(`That is not a whole problem report: it has no ${name}.`);
    return files[name];
  }

  function sceneOf(part: Part, { start, stateHash }: z.infer<typeof sceneSchema>): Scene {
    const lines = strFromU8(file(commandsName(part)))
      .trimEnd()
      .split('\n')
      .filter(Boolean);
    for (const [i, line] of lines.entries()) {
      orRefuse(`Line ${i + 1} of its ${commandsName(part)} is no command.`, () => entrySchema.parse(JSON.parse(line)));
    }
    return { start: 'save' in start ? { save: file(start.save) } : start, lines, stateHash };
  }

  const { note, versions, game, fault } = orRefuse(`Its ${SUMMARY} is damaged, or from another version.`, () =>
    summarySchema.parse(JSON.parse(strFromU8(file(SUMMARY)))),
  );
  return {
    note,
    versions,
    scene: game && sceneOf('game', game),
    fault: fault && {
      kind: fault.kind,
      line: fault.command && JSON.stringify(fault.command),
      error: fault.error,
      at: fault.at,
      scene: sceneOf('fault', fault),
    },
  };
}
