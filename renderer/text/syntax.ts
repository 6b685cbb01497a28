import { IntlMessageFormat } from 'intl-messageformat';

export type Parts = ReturnType<IntlMessageFormat['getAst']>;

/** The parser's numbers for words as written, and for a value with no format. */
export const LITERAL = 0;
const PLAIN_VALUE = 1;

export const parse = (text: string): Parts =>
  new IntlMessageFormat(text, 'en-US', undefined, { ignoreTag: true }).getAst();

/** The parts of a message and of all its branches. */
export const everyPart = (parts: Parts): Parts =>
  parts.flatMap((part) => [
    part,
    ...('options' in part ? Object.values(part.options).flatMap(({ value }) => everyPart(value)) : []),
  ]);

/** The values that a message counts with, chooses by or formats for itself. */
export const workedValues = (parts: Parts): Set<string> =>
  new Set(everyPart(parts).flatMap((part) => ('value' in part && Number(part.type) > PLAIN_VALUE ? [part.value] : [])));
