import type { Request, WindowState } from '#shared/protocol/requests.ts';
import type { HostMessage } from '#shared/protocol/wire.ts';

export interface WorkerOptions {
  dataDir: string;
  /** Allows the developer's commands and views, and turns autosaving off. */
  developer: boolean;
  /** For new games. Each has a random one otherwise. */
  seed?: number;
}

/** The window's requests, and those that only the host may make. */
export type WorkerRequest =
  Exclude<Request, { do: 'openOffered' | 'loadSettings' }> | { do: 'openFile'; file: string } | { do: 'autosave' };

export type ToWorker =
  /** Null when the window has gone. */
  | { kind: 'window'; state: WindowState | null }
  | { kind: 'clockSpeed'; minutesASecond: number }
  | { kind: 'request'; id: number; request: WorkerRequest };

export type FromWorker = HostMessage | { kind: 'fault'; stack: string };
