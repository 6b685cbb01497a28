import { findBrowser } from './e2e-browser.ts';
import { builtGame } from './e2e-build.ts';
import { chooseShell, PACKED } from './e2e-shells.ts';

/** Builds and chooses once, before Playwright's workers start and inherit the answers. */
export default function setUp(): void {
  if (!PACKED) builtGame();
  console.error(`End-to-end tests run in ${chooseShell() ?? findBrowser()}`);
}
