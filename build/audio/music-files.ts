import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { perform } from '#assets/music/perform.ts';
import type { Score } from '#assets/music/score.ts';
import type { Month } from '#shared/domain/calendar.ts';

const MUSIC = join(import.meta.dirname, '../../assets/music');

export const oggFile = (month: Month): string => join(MUSIC, 'baked', `${month}.ogg`);
export const printFile = (month: Month): string => join(MUSIC, 'baked', `${month}.sha256`);

/** Ties an Ogg file to the notes and the synthesiser that made it. It changes if any of the three does. */
export function fingerprint(score: Score, ogg: Uint8Array): string {
  const hash = createHash('sha256').update(ogg);
  // Rounded, because the last bits of a sine differ between versions of V8.
  hash.update(JSON.stringify(perform(score), (_, value) => (typeof value === 'number' ? value.toFixed(5) : value)));
  for (const file of globSync('synth/*.ts', { cwd: MUSIC }).toSorted()) {
    hash.update(readFileSync(join(MUSIC, file), 'utf8').replaceAll(/\/\*[^]*?\*\/|\/\/.*|\s/g, ''));
  }
  return hash.digest('hex');
}
