import { builtGame } from './e2e-build.ts';

/** Builds once, before vitest's workers start and inherit the folder. */
export default function setUp(): void {
  builtGame();
}
