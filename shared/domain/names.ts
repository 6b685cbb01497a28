export const LONGEST_NAME = 24;

/** Controls, halves of a pair, and the marks that would turn the text round a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

const characters = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A typed name as it is kept. One with nothing to see comes out empty. */
export function tidyName(typed: string): string {
  const name = typed.replaceAll(/\s/gu, ' ').replaceAll(UNPRINTABLE, '').replaceAll(/ +/g, ' ').trim().normalize('NFC');
  return VISIBLE.test(name) ? name : '';
}

/** Counts as a reader would, so that a letter with its accents is one. */
export const lengthOf = (name: string): number => [...characters.segment(name)].length;
