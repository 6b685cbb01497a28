import { LITERAL, parse, type Parts } from './syntax.ts';

const PLAIN = 'aeiouycnAEIOUYCN';
/** All in Latin-1, which each of the game's fonts has. */
const ACCENTED = 'áéîöüýçñÅÉÎÖÜÝÇÑ';
const GROWTH = 0.3;
const VOWELS = /[aeiouy]/gi;

/** Vowels are repeated, evenly, so that lines still break where words do. */
function stretched(words: string): string {
  const each = Math.min(2, (words.length * GROWTH) / (words.match(VOWELS)?.length ?? 1));
  let seen = 0;
  return words.replace(VOWELS, (vowel) => {
    seen += 1;
    return vowel + vowel.toLowerCase().repeat(Math.round(seen * each) - Math.round((seen - 1) * each));
  });
}

const accented = (words: string): string =>
  words.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);

const disguised = (parts: Parts): Parts =>
  parts.map((part) => {
    if ('options' in part) {
      const branches = Object.entries(part.options).map(([name, { value }]) => [name, { value: disguised(value) }]);
      return { ...part, options: Object.fromEntries(branches) };
    }
    return 'value' in part && Number(part.type) === LITERAL
      ? { ...part, value: accented(stretched(part.value)) }
      : part;
  });

/** An English message as a longer language might have it. A missing bracket on screen shows that it was clipped. */
export const pseudo = (parts: Parts): Parts => [...parse('['), ...disguised(parts), ...parse(']')];
