import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import electronLog from 'electron-log/node.js';
import { MOST_LOGGED_UNITS } from '#shared/protocol/problems.ts';

const MOST_FILE_BYTES = 512 * 1024;
const MOST_A_MINUTE = 20;
const MINUTE_MS = 60_000;

/** Oldest first. A full log takes the place of the old one. */
const FILES = ['game.old.log', 'game.log'] as const;

type Source = 'host' | 'worker' | 'window';

interface Log {
  /** False if it was left out. Each source has its own ration, so that a noisy one cannot silence another. */
  write(source: Source, text: string): boolean;
  /** Both files, as one text. */
  read(): string;
}

/** Indents every line but the first and drops control characters, so that no text can pass for an entry of its own. */
const tidy = (text: string): string =>
  text
    .slice(0, MOST_LOGGED_UNITS)
    .replaceAll(/[^\P{Cc}\n]/gu, ' ')
    .replaceAll('\n', '\n  ');

// The library tells of its own failures through its default logger. One line will do, without the stack.
electronLog.transports.console.writeFn = ({ message }) => console.error(message.data[0]);

/** Never throws: a log that cannot be written is done without. */
export function openLog(dataDir: string): Log {
  const pathOf = (name: string): string => join(dataDir, 'logs', name);
  const logger = electronLog.create({ logId: dataDir });
  logger.transports.console.level = false;
  Object.assign(logger.transports.file, {
    maxSize: MOST_FILE_BYTES,
    format: '{iso} {text}',
    resolvePathFn: () => pathOf(FILES[1]),
  });
  const rations = new Map<Source, { since: number; texts: Set<string>; full: boolean }>();

  return {
    write(source, text) {
      const now = performance.now();
      const last = rations.get(source);
      const ration =
        last && now - last.since < MINUTE_MS ? last : { since: now, texts: new Set<string>(), full: false };
      rations.set(source, ration);
      const entry = `[${source}] ${tidy(text)}`;
      if (ration.full || ration.texts.has(entry)) return false;
      logger.info(entry);
      ration.full = ration.texts.add(entry).size >= MOST_A_MINUTE;
      if (ration.full) logger.info(`[${source}] Anything more within this minute is left out.`);
      return true;
    },
    read: () =>
      FILES.map(pathOf)
        .filter((file) => existsSync(file))
        .map((file) => {
          try {
            return readFileSync(file, 'utf8').slice(-2 * MOST_FILE_BYTES);
          } catch (error) {
            return `${String(error)}\n`;
          }
        })
        .join(''),
  };
}
