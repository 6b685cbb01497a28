import { expect, test } from '../support/e2e-test.ts';
import { audit, describe } from '../tour/audit.ts';
import { TOUR } from '../tour/index.ts';

for (const [group, visits] of Object.entries(TOUR)) {
  test(`nothing clips, overlaps or fails axe: ${group}`, async ({ play }) => {
    const game = await play();
    for (const visit of visits) expect.soft((await audit(game, visit)).map(describe)).toEqual([]);
  });
}
