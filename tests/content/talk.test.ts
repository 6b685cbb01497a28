import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import talk from '#assets/locales/en/talk.json' with { type: 'json' };
import { SIGHTS } from '#simulation/content/sights.ts';
import { TOPICS } from '#simulation/content/talk.ts';

const keysOf = (messages: object, prefix: string) =>
  Object.keys(messages)
    .filter((key) => key.startsWith(prefix))
    .toSorted();
const numbered = (key: string, count: number) => Array.from({ length: count }, (_, i) => `${key}.${i + 1}`);

test('every page of talk has its text, and no text is left unsaid', () => {
  const pages = Object.entries(TOPICS).flatMap(([person, topics]) =>
    topics.flatMap(({ id, pages }) => numbered(`talk.${person}.${id}`, pages.length)),
  );
  expect(pages.toSorted()).toEqual(keysOf(talk, 'talk.'));
});

test('everyone has small talk that fits any day', () => {
  for (const topics of Object.values(TOPICS))
    expect(topics.filter(({ kind, when }) => !kind && !when).length).toBeGreaterThan(2);
});

test('every sight has its remarks', () => {
  const remarks = Object.entries(SIGHTS).flatMap(([place, counts]) =>
    Object.entries(counts).flatMap(([fixture, count]) => numbered(`sight.${place}.${fixture}`, count)),
  );
  const written = globSync(join(import.meta.dirname, '../../assets/locales/en/*.json')).flatMap((file) =>
    keysOf(JSON.parse(readFileSync(file, 'utf8')), 'sight.'),
  );
  expect(new Set(remarks)).toEqual(new Set(written));
});
