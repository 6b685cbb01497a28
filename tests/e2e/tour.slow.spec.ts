import { expect, test } from '../support/e2e-test.ts';
import { audit, describe, type Layout } from '../tour/audit.ts';
import { TOUR } from '../tour/index.ts';

/** Every size, and both looks in the smallest. `npm run tour` tries both looks at every size, which CI has no time for. */
const layouts: Layout[] = ['pseudo-1280x720', 'pseudo-1920x1080', '200-3440x1440', '200-1280x800', '200-1280x720'];

for (const [group, visits] of Object.entries(TOUR)) {
  test(`nothing clips, overlaps or fails axe: ${group}`, async ({ play }) => {
    const game = await play();
    for (const visit of visits) expect.soft((await audit(game, visit, { layouts })).map(describe)).toEqual([]);
  });
}
