import { basename } from 'node:path';
import type { ShellNews } from '#shared/protocol/shell-news.ts';
import type { SessionState } from '#shared/protocol/wire.ts';

type Phase = SessionState['phase'];

const WITH_NO_GAME: Phase[] = ['title', 'practice', 'ended'];

/** What a shell may know of the game and bring to it, besides the window's own messages. */
export interface Outside {
  /** Whether there is a game that could be saved or lost. */
  isPlaying(): boolean;
  onPlaying(listener: () => void): void;
  /** Opens a save at once, unless a game is being played. Then the page asks first. */
  offerFile(file: string): void;
  /** While the player is away the clock stands still, whatever the page says, and the page is silent. */
  setAway(away: boolean): void;
  /** Waits for a page, if none is listening. */
  tell(news: ShellNews): void;
}

interface Inside {
  /** False if no page is listening. */
  send(news: ShellNews): boolean;
  openFile(file: string): void;
  onAway(): void;
}

export function meetOutside(inside: Inside) {
  const listeners: (() => void)[] = [];
  const untold: ShellNews[] = [];
  /** The page is given a number, so that it can never name a path. */
  const offered: string[] = [];
  let playing = false;
  let away = false;

  function tell(news: ShellNews): void {
    if (!inside.send(news)) untold.push(news);
  }

  const shell: Outside = {
    isPlaying: () => playing,
    onPlaying: (listener) => void listeners.push(listener),
    offerFile(file) {
      if (playing) tell({ is: 'offer', offer: offered.push(file) - 1, name: basename(file) });
      else inside.openFile(file);
    },
    setAway(now) {
      if (now === away) return;
      away = now;
      inside.onAway();
      inside.send({ is: 'presence', away });
    },
    tell,
  };

  return {
    shell,
    isAway: () => away,
    offeredFile: (offer: number): string | undefined => offered[offer],
    setPhase(phase: Phase): void {
      if (playing === !WITH_NO_GAME.includes(phase)) return;
      playing = !playing;
      for (const listener of listeners) listener();
    },
    /** Brings a page that has just begun to listen up to date. */
    greet(): void {
      if (away) inside.send({ is: 'presence', away });
      for (const news of untold.splice(0)) tell(news);
    },
  };
}
