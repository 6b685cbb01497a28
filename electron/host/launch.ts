import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isSaveName } from '#shared/protocol/save-files.ts';
import { DATA_DIR } from './places.ts';

export interface Launch {
  dataDir: string;
  /** A save to open at once. */
  file?: string;
  seed?: number;
}

export const launchArguments = ({ dataDir, file, seed }: Launch): string[] => [
  `--data-dir=${dataDir}`,
  ...(file === undefined ? [] : [`--save=${file}`]),
  ...(seed === undefined ? [] : [`--seed=${seed}`]),
];

/** A Linux desktop may pass a file as its address. One that names no file here is left to be refused as missing. */
function pathOf(argument: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(argument);
  }
}

/** Chromium's own switches are mixed in with ours, and a double-clicked save comes as a bare path. */
export function parseLaunch(args: string[]): Launch {
  const options = { 'data-dir': { type: 'string' }, save: { type: 'string' }, seed: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const text = (name: keyof typeof options): string | undefined =>
    typeof values[name] === 'string' ? values[name] : undefined;
  const file = text('save') ?? positionals.find(isSaveName);
  return {
    dataDir: resolve(text('data-dir') ?? DATA_DIR),
    file: file && pathOf(file),
    seed: /^\d{1,10}$/.test(text('seed') ?? '') ? Number(text('seed')) : undefined,
  };
}
