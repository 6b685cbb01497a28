import { describe, expect, test } from 'vitest';
import { OUTCOMES } from './outcomes.ts';

describe.each(Object.entries(OUTCOMES))('%s', (_, outcomes) => {
  test.each(outcomes)('$name lies within $band', ({ band: [low, high], measure }) => {
    const value = measure();
    expect(value).toBeGreaterThanOrEqual(low);
    expect(value).toBeLessThanOrEqual(high);
  });
});
