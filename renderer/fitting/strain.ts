type Rect = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** The boxes whose lettering does not fit, each with the height that it has room for, if it has none of its own. */
export type Strains = Map<HTMLElement, number | undefined>;

const WOODWORK = '.ui-button, .ui-panel, .ui-paper, .ui-tag, [data-box]';
/** These lie over a screen for a moment, and are meant to cover it. */
const PASSING = '[role=tooltip], .toasts, .card, .autosaved, .magnifier, .pad-tab, .hud-held, .world, .ui-modal';
const SLACK_PX = 1;
/** Half the height of a capital, as a share of the font's size. */
const HALF_INK = 0.28;

const isPlaced = ({ style }: HTMLElement): boolean => style.position === 'absolute';
const isBox = (element: HTMLElement): boolean => element.matches(WOODWORK) || isPlaced(element);

const sticksOut = (inner: Rect, outer: Rect): boolean =>
  Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
  SLACK_PX;

const meet = (a: Rect, b: Rect): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;

function once<Value>(measure: (element: HTMLElement) => Value): (element: HTMLElement) => Value {
  const known = new Map<HTMLElement, Value>();
  return (element) => (known.has(element) ? known : known.set(element, measure(element))).get(element)!;
}

/** Measures the lettering of the topmost screen against its boxes, the window and its neighbours. */
export function findStrains(): Strains {
  const strains: Strains = new Map();
  const styleOf = once(getComputedStyle);
  const rectOf = once((element) => element.getBoundingClientRect());
  const holdersOf = once((element): HTMLElement[] =>
    element.parentElement && element !== document.body ? [element, ...holdersOf(element.parentElement)] : [],
  );
  const painting = [...document.querySelectorAll('.ui-backdrop')].at(-1);
  const isShown = once(
    (element) =>
      element.checkVisibility() &&
      !element.closest('[inert], .app-unseen, .world-landmarks, .world-speech, .captions, kbd') &&
      !(painting && painting.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING),
  );
  const strain = (box: HTMLElement | undefined, foot?: number): void => {
    const room = box && foot !== undefined && foot < rectOf(box).bottom ? foot - rectOf(box).top : undefined;
    if (box) strains.set(box, room === undefined ? strains.get(box) : Math.min(room, strains.get(box) ?? room));
  };
  const theWindow = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  /** False if the line is out of sight or already at fault. */
  function fitsHolders(line: Rect, parent: HTMLElement): boolean {
    let outermost: HTMLElement | undefined;
    let inFlow = true;
    for (const holder of holdersOf(parent)) {
      const { overflowY, overflowX, position, display, textOverflow } = styleOf(holder);
      if (display === 'contents' || display === 'inline') continue;
      const out = sticksOut(line, rectOf(holder));
      if (out && holder.matches('[data-paged]')) return false;
      if (overflowY === 'auto' || textOverflow === 'ellipsis') {
        const sideways = holder.scrollWidth > holder.clientWidth + SLACK_PX && !holder.matches('bdi');
        if (sideways) strain(outermost ?? holder);
        if (out) return false;
      }
      const clips = overflowX !== 'visible' || overflowY !== 'visible';
      if (out && (clips || (inFlow && isBox(holder)))) {
        if (holder.matches('.ui-painting, .ui-backdrop, .closeup')) break;
        strain(holder);
        return false;
      }
      if (inFlow && (isBox(holder) || position === 'absolute' || position === 'fixed')) outermost = holder;
      if (position === 'fixed') break;
      if (position === 'absolute') inFlow = false;
    }
    if (!sticksOut(line, theWindow)) return true;
    strain(outermost, innerHeight);
    return false;
  }

  const lines: { rect: Rect; parent: HTMLElement; layer: Element | null }[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!(parent instanceof HTMLElement) || !node.textContent?.trim() || !isShown(parent)) continue;
    const half = HALF_INK * Number.parseFloat(styleOf(parent).fontSize);
    range.selectNodeContents(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      const rect = { left, right, top: top + height / 2 - half, bottom: top + height / 2 + half };
      if (fitsHolders(rect, parent)) lines.push({ rect, parent, layer: parent.closest(PASSING) });
    }
  }

  /** A box or a bar, but not a layer that spans the whole screen. */
  const isPart = (holder: HTMLElement): boolean =>
    (isBox(holder) || /fixed|absolute/.test(styleOf(holder).position)) &&
    rectOf(holder).width * rectOf(holder).height < 0.6 * innerWidth * innerHeight;
  /** The outermost box that has the one in it and not the other, or else the box that they share. */
  const boxApart = (one: HTMLElement, other: HTMLElement): HTMLElement | undefined =>
    holdersOf(one).findLast((holder) => !holder.contains(other) && isPart(holder)) ?? holdersOf(one).find(isBox);
  const collide = (one: HTMLElement, other: HTMLElement): void => {
    const [upper, lower] = [boxApart(one, other), boxApart(other, one)].toSorted(
      (a, b) => (a ? rectOf(a).top : 0) - (b ? rectOf(b).top : 0),
    );
    strain(upper, lower && !upper?.contains(lower) ? rectOf(lower).top : undefined);
    strain(lower);
  };
  const covers = [...document.querySelectorAll<HTMLElement>(WOODWORK)]
    .filter((cover) => isShown(cover) && holdersOf(cover).every((at) => styleOf(at).position !== 'sticky'))
    .map((cover) => ({ parent: cover, rect: rectOf(cover), layer: cover.closest(PASSING) }))
    .filter(({ parent, rect }) =>
      holdersOf(parent).every((at) => styleOf(at).overflowY !== 'auto' || !sticksOut(rect, rectOf(at))),
    );
  const others = [...lines, ...covers];
  for (const { rect, parent, layer } of lines)
    for (const other of others)
      if (other.layer === layer && meet(rect, other.rect) && !other.parent.contains(parent))
        collide(parent, other.parent);
  return strains;
}
