import { logProblem } from '../client/index.ts';

const MS_TO_BE_RESTORED = 4000;
const MS_BETWEEN_RELOADS = 60_000;
const RELOADED_AT = 'reloadedForGraphicsAt';

/**
 * Pixi uploads everything again when the browser gives a lost context back. If it does not, a new page gets a new one,
 * and the game goes on in the worker meanwhile. `onLostForGood` is called in place of a second reload within a minute.
 */
export function watchContext(canvas: HTMLCanvasElement, onLostForGood: () => void): () => void {
  const watching = new AbortController();
  let wait: number | undefined;

  function giveUp(): void {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < MS_BETWEEN_RELOADS) return onLostForGood();
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  }

  function onLost(): void {
    logProblem('The WebGL context was lost.');
    wait = window.setTimeout(giveUp, MS_TO_BE_RESTORED);
  }

  canvas.addEventListener('webglcontextlost', onLost, watching);
  canvas.addEventListener('webglcontextrestored', () => clearTimeout(wait), watching);
  return () => {
    watching.abort();
    clearTimeout(wait);
  };
}
