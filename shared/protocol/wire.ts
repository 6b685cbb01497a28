import type { Settings } from '../domain/settings.ts';
import type { GameEvent } from './contract.ts';
import type { Message } from './message.ts';
import type { WindowMessage } from './requests.ts';
import type { ShellNews } from './shell-news.ts';

/** Errors cross the wire as data, because an `Error` loses its fields on the way. */
export type Result<Value = null> = { ok: true; value: Value } | { ok: false; reason: Message };

export interface SessionState {
  phase: 'title' | 'practice' | 'playing' | 'recovering' | 'ended';
  developer: boolean;
  demo?: true;
  /** The slot into which the game being played is saved. */
  slot: string | null;
  /** Why the player is at the title or the end without having asked to be. */
  problem: Message | null;
}

export type ViewValues = Record<string, unknown>;

/** A setting that changed outside the page, or why the settings could not be written. */
export interface SettingsNews {
  kind: 'settings';
  change: Partial<Settings>;
  problem: Message | null;
}

export type HostMessage =
  /** `views` replaces every view that the window holds. */
  | { kind: 'session'; session: SessionState; views: ViewValues }
  | { kind: 'update'; views: ViewValues; events: GameEvent[] }
  | SettingsNews
  | { kind: 'shell'; news: ShellNews }
  | { kind: 'reply'; id: number; result: Result<unknown> };

/** The window's line to the host: Electron's preload bridge, or a WebSocket. */
export interface Transport {
  send(message: WindowMessage): void;
  listen(listener: (message: HostMessage) => void): void;
}
