import type { Page } from '@playwright/test';
import { fitBoard, combOrigin } from '#renderer/screens/inspection/layout.ts';
import { cellCentre } from '#renderer/comb/lattice.ts';
import { inspectionView } from '#shared/contracts/inspection.ts';
import { Player } from './player.ts';

/** Bob's hive on a first morning, with the side that the queen is walking on held up. */
export function holdingTheQueen() {
  for (let seed = 1; seed <= 20; seed++) {
    const player = new Player(seed).wait(240).use('h1', 'smoke').use('h1', 'smoke').use('h1', 'openHive');
    const seen = () => player.see(inspectionView);
    for (const slot of [4, 5, 3, 6]) {
      if (!player.do(seen().frames[slot].lift).see(inspectionView).lifted!.queen) player.do(seen().lifted!.flip);
      if (seen().lifted!.queen) return player;
    }
  }
  throw new Error('The queen was never in view in the middle of the upper deep');
}

/** Waits until the scene has loaded and whatever it was lifting or turning has come to rest. */
export const heldStill = (page: Page) => page.getByRole('img').and(page.locator('[aria-busy=false]')).waitFor();

/** Moves the pointer to a cell of the deep frame in hand. */
export function pointAtCell(page: Page, { column, row }: { column: number; row: number }, notesOpen = false) {
  const fit = fitBoard({ ...page.viewportSize()!, pixelRatio: 1 });
  const [origin, cell] = [combOrigin('deep', notesOpen), cellCentre(column, row)];
  return page.mouse.move(fit.x + (origin.x + cell.x) * fit.scale, fit.y + (origin.y + cell.y) * fit.scale);
}
