import { defineEvent } from './contract.ts';

export const MOST_NOTE_UNITS = 2000;

/** The most of one error's text that the window sends and the log keeps. */
export const MOST_LOGGED_UNITS = 4000;

/** How a game came back after its worker died, or after the whole program was stopped. */
export interface Recovery {
  after: 'crash' | 'kill';
  /** False if the newest commands could not be played again. */
  whole: boolean;
  day: number;
  minute: number;
}

export const gameRecovered = defineEvent<Recovery>('host.gameRecovered');

/** A new page has taken over a game that was being played. */
export const windowRecovered = defineEvent<null>('host.windowRecovered');
