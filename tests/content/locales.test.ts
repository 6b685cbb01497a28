import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { MONTHS, SEASONS } from '#shared/domain/calendar.ts';
import { HONEY_GRADES } from '#shared/domain/items.ts';
import { SKIES } from '#shared/domain/weather.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (pattern: string) =>
  globSync(pattern, { cwd: ROOT }).map((file) => ({ file, text: readFileSync(join(ROOT, file), 'utf8') }));

const locales = read('assets/locales/en/*.json');
const messages = new Map(locales.flatMap(({ text }) => Object.entries<string>(JSON.parse(text))));

function parses(text: string) {
  try {
    return new IntlMessageFormat(text, 'en-US', undefined, { ignoreTag: true }).getAst().length > 0;
  } catch {
    return false;
  }
}

test('every message parses, and none is empty', () => {
  expect([...messages].filter(([, text]) => !parses(text))).toEqual([]);
});

test('no straight quote hides a value, as ICU lets it', () => {
  expect([...messages].filter(([, text]) => /'[{}#]/.test(text))).toEqual([]);
});

test('no key is defined twice, in one file or in two', () => {
  // Read as text, because JSON.parse keeps only the last of two equal keys.
  const keys = locales.flatMap(({ text }) => [...text.matchAll(/^\s*"([^"]+)":/gm)].map(([, key]) => key));
  expect(keys.filter((key, i) => keys.indexOf(key) !== i)).toEqual([]);
  expect(keys).toHaveLength(messages.size);
});

test('every key that the source names has a text', () => {
  const sources = read('{renderer,simulation,shared,electron}/**/*.{ts,tsx}');
  const areas = new Set([...messages.keys()].map((key) => key.split('.')[0]));
  const named = sources.flatMap(({ file, text }) => {
    const asked = [...text.matchAll(/\b(?:t|message)\(\s*'([^']+)'/g)];
    // The renderer also keeps keys in tables and picks between them. Elsewhere such a string may be a contract's id.
    const listed = file.startsWith('renderer') ? [...text.matchAll(/'((\w+)\.[\w.-]+)'/g)] : [];
    return [...asked, ...listed.filter(([, , area]) => areas.has(area))].map(([, key]) => ({ file, key: key! }));
  });
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter(({ key }) => !messages.has(key))).toEqual([]);
});

test.each(Object.entries({ month: MONTHS, season: SEASONS, sky: SKIES, grade: HONEY_GRADES }))(
  'every %s has a name',
  (area, ids) => {
    expect(ids.filter((id) => !messages.has(`${area}.${id}`))).toEqual([]);
  },
);
