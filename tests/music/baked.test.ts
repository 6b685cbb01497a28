import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCORES } from '#assets/music/scores/index.ts';
import { MONTHS } from '#shared/domain/calendar.ts';
import { fingerprint, oggFile, printFile } from '../../build/audio/music-files.ts';

test.each(MONTHS)('%s was baked from its present score', (month) => {
  const print = fingerprint(SCORES[month], readFileSync(oggFile(month)));
  expect(print, `Run: npm run music -- ${month}`).toBe(readFileSync(printFile(month), 'utf8').trim());
});

test('one changed note, or another file, makes a piece stale', () => {
  const [score, ogg] = [SCORES.deepcold, readFileSync(oggFile('deepcold'))];
  const changed = structuredClone(score);
  changed.sections.A!.tune = score.sections.A!.tune!.replace('f', 'g');
  expect(fingerprint(changed, ogg)).not.toBe(fingerprint(score, ogg));
  expect(fingerprint(score, ogg.subarray(1))).not.toBe(fingerprint(score, ogg));
});
