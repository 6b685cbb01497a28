import { expect, test } from '../support/e2e-test.ts';
import { audit, describe, LAYOUTS } from '../tour/audit.ts';
import { TOUR } from '../tour/index.ts';

/** To save time, screens within screens are checked only in the smallest window. */
const SMALLEST = LAYOUTS.filter((layout) => layout.endsWith('1280x720'));

for (const [group, visits] of Object.entries(TOUR)) {
  test(`nothing clips, overlaps or fails axe: ${group}`, async ({ play }) => {
    const game = await play();
    for (const visit of visits)
      expect
        .soft((await audit(game, visit, { layouts: group === 'corners' ? SMALLEST : LAYOUTS })).map(describe))
        .toEqual([]);
  });
}
