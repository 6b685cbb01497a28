import type { Request, WindowState } from '#shared/protocol/requests.ts';
import type { HostMessage } from '#shared/protocol/wire.ts';

export interface WorkerOptions {
  dataDir: string;
  /** Allows the developer's commands and views, and turns autosaving off. */
  developer: boolean;
  /** Play stops on the first morning of summer. */
  demo?: boolean;
  /** For new games. Each has a random one otherwise. */
  seed?: number;
  /** Shared with the host, which reads it if the worker dies or falls silent. */
  blackBox?: SharedArrayBuffer;
}

/** What the host knows of a worker's death. */
export interface Crash {
  kind: 'crashed' | 'hung';
  error: string;
  slot: string;
  /** The journal line of the command in hand. */
  line: string | null;
  /** Whether the worker before it died on the same command. */
  again: boolean;
  /** How many commands the game had accepted since its save. */
  accepted: number;
}

/** The window's requests, and those that only the host may make. */
export type WorkerRequest =
  | Exclude<Request, { do: 'openOffered' | 'loadSettings' | 'makeReport' }>
  | { do: 'openFile'; file: string }
  | { do: 'autosave' }
  | { do: 'recover'; crash: Crash }
  | { do: 'evidence' };

export type ToWorker =
  /** Null when the window has gone. */
  | { kind: 'window'; state: WindowState | null }
  | { kind: 'clockSpeed'; minutesASecond: number }
  | { kind: 'request'; id: number; request: WorkerRequest };

export type FromWorker = HostMessage | { kind: 'fault'; stack: string };
