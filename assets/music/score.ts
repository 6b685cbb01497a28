import type { VoiceName } from './synth/voices.ts';

/** In the notation's units: the length of a bar and of a beat, and where the strong beats fall. */
export const METRES = {
  '2/4': { bar: 8, beat: 4, strong: [0, 4] },
  '3/4': { bar: 6, beat: 2, strong: [0] },
  '4/4': { bar: 8, beat: 2, strong: [0, 4] },
  '5/4': { bar: 5, beat: 1, strong: [0, 3] },
  '2/2': { bar: 8, beat: 4, strong: [0, 4] },
  '3/2': { bar: 6, beat: 2, strong: [0, 2, 4] },
  '6/8': { bar: 6, beat: 3, strong: [0, 3] },
  '9/8': { bar: 9, beat: 3, strong: [0, 3, 6] },
};

/** The lines that are written out, from the top down. The bass is written two octaves above its sound. */
export const LINES = ['tune', 'counter', 'tenor', 'bass'] as const;
export type Line = (typeof LINES)[number];
export type Role = Line | 'chords';

export interface Section extends Partial<Record<Line, string>> {
  /** Where it differs from the piece's. */
  key?: string;
  chords: string;
}

export interface Player {
  voice: VoiceName;
  /** From -1, the left, to 1. */
  pan: number;
  /** Decibels above the usual level for the role. */
  trim?: number;
  octave?: number;
  /** The share of its written length for which a note is held. */
  hold?: number;
  /** Long notes are picked over and over. */
  tremolo?: boolean;
  /** One bar of accompaniment. See backing.ts. */
  pattern?: string;
  /** The lowest MIDI note of the accompaniment. */
  floor?: number;
}

/** A section's name, with 1 or 2 for the ending; how strongly it is played; and who plays what, by name. */
export type Pass = [section: string, strength: number, players: Partial<Record<Role, string>>];

export interface Score {
  title: string;
  key: string;
  metre: keyof typeof METRES;
  /** Beats a minute. */
  tempo: number;
  /** How late every second unit falls, as a share of a unit. */
  swing?: number;
  /** How much the band has slowed by the end of each section's last bar. */
  linger?: number;
  /** Seconds for the room to fall by 60 dB. */
  room: number;
  band: Record<string, Player>;
  sections: Record<string, Section>;
  form: Pass[];
}
