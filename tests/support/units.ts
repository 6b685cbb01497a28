import { parse, type Parts } from '#renderer/text/syntax.ts';

export const METRIC = { weights: 'kilograms', temperatures: 'celsius' };
export const CUSTOMARY = { weights: 'pounds', temperatures: 'fahrenheit' };

/** A message's words with these units chosen. Other values stay in braces, and other choices give all their cases. */
export function readIn(units: Record<string, string>, text: string): string {
  const read = (parts: Parts): string =>
    parts
      .map(({ type, value = '', options }: any) => {
        if (type === 0) return value;
        if (!options) return `{${value}}`;
        const cases: any[] = value in units ? [options[units[value]!] ?? options.other] : Object.values(options);
        return cases.map((one) => read(one.value)).join(' ');
      })
      .join('');
  return read(parse(text));
}
