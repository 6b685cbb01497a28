/** A text being written, cut at the caret. Whatever is `chosen` lies at the caret, and the next letter replaces it. */
export interface Draft {
  before: string;
  chosen: string;
  after: string;
}

const SEGMENTER = new Intl.Segmenter();
const lettersOf = (text: string): string[] => [...SEGMENTER.segment(text)].map(({ segment }) => segment);

export const textOf = ({ before, chosen, after }: Draft): string => before + chosen + after;

export const typed = ({ before, after }: Draft, letter: string): Draft => ({
  before: before + letter,
  chosen: '',
  after,
});

export const erased = ({ before, chosen, after }: Draft): Draft => ({
  before: chosen ? before : lettersOf(before).slice(0, -1).join(''),
  chosen: '',
  after,
});

export function moved({ before, chosen, after }: Draft, by: -1 | 1): Draft {
  const all = lettersOf(before + chosen + after);
  const start = lettersOf(before).length;
  const caret = chosen ? start + (by > 0 ? lettersOf(chosen).length : 0) : Math.max(0, start + by);
  return { before: all.slice(0, caret).join(''), chosen: '', after: all.slice(caret).join('') };
}
