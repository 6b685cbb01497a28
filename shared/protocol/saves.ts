import type { Looks } from '../domain/keeper.ts';
import type { Postcard } from '../domain/postcard.ts';
import type { Message } from './message.ts';

/** The version of what the slices hold. Each step up has a migration in `simulation/saves/migrations/`. */
export const FORMAT_VERSION = 1;

/** What a list of saves shows about one, without loading it. */
export interface SaveHeader {
  player: string;
  looks: Looks;
  /** Game days from 0. */
  day: number;
  minute: number;
  cents: number;
  level: number;
  /** Hives with living bees. */
  hives: number;
}

/** A whole game as plain data: what the simulation hands to storage, and takes back. */
export interface SaveData {
  formatVersion: number;
  seed: number;
  /** JSON values, by slice id. */
  slices: Record<string, unknown>;
  /** The bytes that the slices refer to, one entry a frame. */
  blobs: Record<string, Uint8Array>;
}

/** All that a list needs of one file. */
export interface SaveLabel {
  /** Milliseconds since 1970. */
  savedAt: number;
  header: SaveHeader;
  postcard: Postcard;
}

export interface SlotSummary {
  id: string;
  savedAt: number;
  /** Why the file is refused. `header` and `postcard` are then those of its newest backup, if it has one. */
  problem: Message | null;
  header: SaveHeader | null;
  postcard: Postcard | null;
  /** What a refused file is called, which on the shelf is not its `id`. */
  name?: string;
  /** It came from the cloud folder, was put beside a slot of ours, and has not been played here. */
  fromCloud?: true;
}
