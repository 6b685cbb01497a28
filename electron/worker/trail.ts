import type { Outcome } from '#shared/protocol/offer.ts';
import type { Game } from '#simulation/index.ts';
import { digestOf } from '../storage/disk.ts';
import { appendToJournal, forget, SAVING, writeJournal } from '../storage/recovery-files.ts';
import type { Scene, Start } from '../storage/report-file.ts';
import type { BlackBox } from './black-box.ts';

/** The longest that a command waits to be flushed while the game's hour stands still, as it does in menus. */
const MOST_MS_UNFLUSHED = 5000;

export interface TrailKeeper {
  dataDir: string;
  developer: boolean;
  box: BlackBox;
  onThrow(trail: Trail, line: string, error: unknown): void;
  onUnwritable(): void;
}

export interface Trail {
  /** Null until it is kept on disk, and always in the practice yard. */
  slot(): string | null;
  length(): number;
  scene(): Scene;
  /** Runs a command, and keeps its line if it is accepted. */
  run(line: string, work: () => Outcome): Outcome;
  keepAs(slot: string): void;
  beforeSave(): void;
  afterSave(slot: string, save: Uint8Array): void;
  end(): void;
}

/** The commands that a game has accepted since its last save, in memory and on disk. */
export function trailOf(game: Game, from: Start, keeper: TrailKeeper): Trail {
  const { dataDir, developer, box } = keeper;
  let start = from;
  let lines: string[] = [];
  let slot: string | null = null;
  /** After a failed write nothing is appended, which would leave a gap. The file is written anew each game hour. */
  let isSound = true;
  let flushedHour: number | undefined;
  let flushing: NodeJS.Timeout | undefined;

  function hourNow(): number {
    const { day, minute } = game.header();
    return day * 100 + Math.floor(minute / 60);
  }

  function note(written: boolean): void {
    if (isSound && !written) keeper.onUnwritable();
    isSound = written;
  }

  function append(text: string, flush: boolean): void {
    if (slot !== null && isSound) note(appendToJournal(dataDir, slot, text, flush));
  }

  function flushed(): void {
    clearTimeout(flushing);
    flushing = undefined;
    flushedHour = hourNow();
  }

  function keepAs(name: string): void {
    if ('practice' in start) return;
    slot = name;
    const follows = 'save' in start ? digestOf(start.save) : start.seed;
    note(writeJournal(dataDir, slot, { follows, developer, whole: true }, lines));
    box.count(lines.length);
    flushed();
  }

  function keep(line: string): void {
    lines.push(line);
    if (slot === null) return;
    box.count(lines.length);
    const isNewHour = hourNow() !== flushedHour;
    if (isNewHour && !isSound) return keepAs(slot);
    append(`${line}\n`, isNewHour);
    if (isNewHour) return flushed();
    flushing ??= setTimeout(() => {
      // A failure here is met again, and told, at the next command.
      if (slot !== null) appendToJournal(dataDir, slot, '', true);
      flushing = undefined;
    }, MOST_MS_UNFLUSHED).unref();
  }

  function end(): void {
    if (slot !== null) forget(dataDir, slot, 'journal');
    slot = null;
  }

  const trail: Trail = {
    slot: () => slot,
    length: () => lines.length,
    scene: () => ({ start, lines: [...lines], stateHash: game.stateHash() }),
    run(line, work) {
      box.hold(line);
      try {
        const outcome = work();
        if (outcome.ok) keep(line);
        return outcome;
      } catch (error) {
        keeper.onThrow(trail, line, error);
        throw error;
      } finally {
        box.hold(null);
      }
    },
    keepAs,
    beforeSave: () => append(`${SAVING}\n`, false),
    afterSave(name, save) {
      end();
      start = { save };
      lines = [];
      keepAs(name);
    },
    end,
  };
  return trail;
}
