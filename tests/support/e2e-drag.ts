import type { Page } from '@playwright/test';

/** Holds files over the middle of the window, as the system does when they are dragged from a folder. */
export async function dragOver(page: Page, ...files: string[]) {
  const devtools = await page.context().newCDPSession(page);
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop', x = 640, y = 360) =>
    devtools.send('Input.dispatchDragEvent', { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
  await drag('dragEnter');
  await drag('dragOver');
  return { drop: () => drag('drop'), takeAway: () => drag('dragOver', -10, -10) };
}
