import { create } from 'zustand';
import { reveal, usePan } from './pan.ts';

/** What a screen reader would speak. Figures that only count, and words meant for it alone, are left out. */
const LIVE = '[data-magnified] :is([role=status], [role=alert], [aria-live]):not(.app-unseen, .ui-purse, .log-edge)';
/** A page is for reading in place. */
const MOST_LETTERS = 280;
/** Longer than a focus takes to pull the view, or a bubble to pop up. */
const SETTLE_MS = 250;

/** What to do next: a lesson's word comes before the screen's own. */
const STEPS = ['.lesson-step > :first-child', '[data-instruction]'];

interface Echo {
  /** The newest words that are not in view, and where they are. */
  words: string;
  sources: HTMLElement[];
  /** What to do next, for as long as that is not in view. */
  step: string;
}

export const useEcho = create<Echo>(() => ({ words: '', sources: [], step: '' }));

export const endEcho = (): void => useEcho.setState({ words: '', sources: [] });

const wordsOf = (source: HTMLElement): string => source.innerText.replaceAll(/\s+/g, ' ').trim();

function outOfView(source: Element): boolean {
  const lettering = document.createRange();
  lettering.selectNodeContents(source);
  const { left, top, right, bottom } = lettering.getBoundingClientRect();
  return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
}

function noteStep(): void {
  const step = STEPS.map((one) => document.querySelector<HTMLElement>(`[data-magnified] ${one}`)).find(Boolean);
  useEcho.setState({ step: step && outOfView(step) ? wordsOf(step) : '' });
}

/** Goes to the words that are being repeated. False if there are none. */
export function goToEcho(): boolean {
  const [source] = useEcho.getState().sources;
  endEcho();
  if (!source?.isConnected) return false;
  const before = usePan.getState();
  reveal(source);
  return usePan.getState() !== before;
}

/** Repeats replies that appear out of view. Moving the view to them would take it from under the player's hands. */
export function echoReplies(signal: AbortSignal): void {
  const heard = new WeakMap<Element, string>();
  let waiting: number | undefined;
  const listen = (): void => {
    waiting = undefined;
    const changed = [...document.querySelectorAll<HTMLElement>(LIVE)].filter((source) => {
      const before = heard.get(source);
      heard.set(source, source.textContent);
      return before !== source.textContent;
    });
    if (useEcho.getState().sources.some((source) => !source.isConnected || changed.includes(source))) endEcho();
    noteStep();
    const taught = changed.filter((source) => source.closest('.lesson'));
    let words = '';
    const sources = (taught.length > 0 ? taught : changed).filter(outOfView).filter((source) => {
      const more = wordsOf(source);
      const fits = more !== '' && words.length + more.length <= MOST_LETTERS;
      if (fits) words += `${more} `;
      return fits;
    });
    if (sources.length > 0) useEcho.setState({ words: words.trim(), sources });
  };
  const soon = (): void => void (waiting ??= window.setTimeout(listen, SETTLE_MS));
  const page = new MutationObserver(soon);
  page.observe(document.body, { childList: true, characterData: true, subtree: true });
  soon();
  const stopWatchingPan = usePan.subscribe(() =>
    requestAnimationFrame(() => {
      noteStep();
      const { sources } = useEcho.getState();
      if (sources.length > 0 && !sources.some(outOfView)) endEcho();
    }),
  );
  signal.addEventListener('abort', () => {
    page.disconnect();
    clearTimeout(waiting);
    stopWatchingPan();
    endEcho();
  });
}
