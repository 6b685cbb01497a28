/// <reference lib="dom" />
import type { Fault } from './faults.ts';

/**
 * Speech bubbles, captions and the quest cheer are held to more than other things that pass over the world:
 * no part of one may touch another, the HUD, the prompt or the window's edge. It runs in the page.
 */
export function findCrowding(): Fault[] {
  if (!document.querySelector('.hud-corner:not([inert] *)')) return [];
  const WORDS = ['.world-bubble', '.caption', '.cheer-card'];
  const HUD = '.hud-corner, .hud-bottom > *, .hud-keys, .hud-tab, .world-prompt, .toast';
  const [words, hud] = [WORDS.join(), HUD].map((selector) =>
    [...document.querySelectorAll(selector)]
      .filter(
        (element) =>
          element.checkVisibility() &&
          [element, element.parentElement!].every((at) => getComputedStyle(at).opacity !== '0'),
      )
      .map((element) => ({
        element,
        name: `.${[...element.classList].at(-1)} "${element.textContent.slice(0, 28)}"`,
        box: element.getBoundingClientRect(),
      })),
  );
  const faults: Fault[] = [];
  for (const [i, { name, box }] of words!.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push({ kind: 'cut off', what: `${name}, past the window` });
    for (const { name: other, box: its } of [...words!.slice(i + 1), ...hud!])
      if (box.left < its.right && its.left < box.right && box.top < its.bottom && its.top < box.bottom)
        faults.push({ kind: 'overlaps', what: `${name}, and ${other}` });
  }
  for (const kind of WORDS)
    if (document.querySelector(kind) && !words!.some(({ element }) => element.matches(kind)))
      faults.push({ kind: 'blank', what: `no ${kind} has found room` });
  return faults;
}
