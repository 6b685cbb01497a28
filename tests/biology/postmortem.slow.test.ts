import { expect, test } from 'vitest';
import type { Cause } from '#shared/domain/postmortem.ts';
import { causeShownBy } from '#simulation/biology/remains/index.ts';
import { killedBy } from './killing.ts';

/** The fifth way is a bad start to winter: honey out of reach, or a tiny cluster. */
const PLANTED: [Cause, number][] = [
  ['mites', 20],
  ['starvation', 20],
  ['queenFailure', 20],
  ['foulbrood', 20],
  ['isolation', 10],
  ['cold', 10],
];
const FIRST_SEED = Number(process.env.POSTMORTEM_SEED ?? 1);

test('the remains name the planted cause in at least 90 of 100 colonies', { timeout: 300_000 }, () => {
  const confusion: Record<string, number> = {};
  let right = 0;
  for (const [planted, colonies] of PLANTED) {
    for (let seed = FIRST_SEED, dead = 0; dead < colonies; seed++) {
      const remains = killedBy(planted, seed)?.colony.remains;
      const read = remains ? causeShownBy(remains) : 'lived';
      confusion[`${planted}: ${read}`] = (confusion[`${planted}: ${read}`] ?? 0) + 1;
      if (remains) dead++;
      if (read === planted) right++;
    }
  }
  if (process.env.POSTMORTEM_SEED) console.table(confusion);
  expect(right, JSON.stringify(confusion)).toBeGreaterThanOrEqual(90);
});
