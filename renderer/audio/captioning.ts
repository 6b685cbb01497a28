import { create } from 'zustand';
import type { Message } from '#shared/protocol/message.ts';
import { useSettings } from '../settings/index.ts';
import type { Heard } from './earshot.ts';

export type Caption = Pick<Heard, 'id' | 'words'> & Partial<Pick<Heard, 'name' | 'side' | 'troubled'>>;

const SHOWN_MS = 5000;
const MOST_BEES = 3;

/** Bees are captioned for as long as they are heard in the yard. Everything else passes. */
export const useCaptions = create<{ lasting: Caption[]; passing: Caption[] }>(() => ({ lasting: [], passing: [] }));

function drop(unwanted: (one: Caption) => boolean): void {
  useCaptions.setState(({ passing }) => ({ passing: passing.filter((one) => !unwanted(one)) }));
}

/** Shows words for a while, in place of any with the same id. */
export function caption(id: string, words: Message, ms = SHOWN_MS): void {
  if (!useSettings.getState().captions) return;
  const shown = { id, words };
  useCaptions.setState(({ passing }) => ({ passing: [...passing.filter((one) => one.id !== id).slice(-1), shown] }));
  setTimeout(() => drop((one) => one === shown), ms);
}

let said = '';

/** Gives the nearest hive and any trouble. A hive's own screen is crowded, so there it is said only when it changes. */
export function captionBees(heard: readonly Heard[], inYard: boolean): void {
  const captions = (useSettings.getState().captions ? heard : [])
    .filter(({ troubled }, i) => i === 0 || troubled)
    .slice(0, MOST_BEES)
    .map(({ id, name, side, words, troubled }) => ({ id, name, side, words, troubled }));
  const saying = JSON.stringify([captions, inYard]);
  if (saying === said) return;
  said = saying;
  useCaptions.setState({ lasting: inYard ? captions : [] });
  drop(({ id }) => id === 'hive');
  if (!inYard && captions[0]) caption('hive', captions[0].words, SHOWN_MS * 2);
}
