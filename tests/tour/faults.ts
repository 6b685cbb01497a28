/// <reference lib="dom" />
export interface Fault {
  kind: 'cut off' | 'spills' | 'overlaps' | 'covered' | 'out of reach' | 'blank' | 'axe';
  what: string;
}

/**
 * What is wrong with the layout of the topmost screen, judged by the rectangles of its text and controls. It runs in
 * the page, so it can use nothing from outside itself.
 */
// oxlint-disable unicorn/consistent-function-scoping -- only this function's own text is sent to the page
export function findFaults(): Fault[] {
  type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;
  const SLACK_PX = 2;
  const WOODWORK = '.ui-button, .ui-panel, .ui-paper, .ui-tag, .ui-key, .hud-tab';
  const CONTROLS = 'button, input, textarea, select, a[href], [role=tab], [role=slider]';
  /** These lie over a screen for a moment, so each is judged by itself. */
  const PASSING =
    '[role=tooltip], .toasts, .card, .medal-cheer, .autosaved, .magnifier, .captions, .pad-tab, .hud-held, .drop-hint';
  /** These follow something that moves about the world. */
  const ROAMING = '.flier, .flier-key, .world-above';
  const faults = new Map<string, Fault>();
  const report = (kind: Fault['kind'], what: string) => faults.set(kind + what, { kind, what });

  const styles = new Map<Element, CSSStyleDeclaration>();
  const styleOf = (element: Element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element)!;
  const lineage = (element: Element | null): Element[] =>
    element && element !== document.body ? [element, ...lineage(element.parentElement)] : [];
  const nameOf = (element: Element) => {
    const classes = lineage(element).flatMap(({ classList }) => [...classList]);
    const own = classes.find((name) => !/^(ui|react)-/.test(name)) ?? '';
    return `${element.localName}${[...element.classList]
      .slice(-1)
      .map((name) => `.${name}`)
      .join('')}${element.classList.contains(own) ? '' : ` in .${own}`}`;
  };
  const quote = (node: Node) => `"${(node.textContent ?? '').trim().slice(0, 28)}"`;
  const beyond = (inner: Box, outer: Box) => ({
    x: Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK_PX,
    y: Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > SLACK_PX,
  });
  const common = (a: Box, b: Box): Box | undefined => {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return right - left > SLACK_PX && bottom - top > SLACK_PX ? { left, top, right, bottom } : undefined;
  };
  const pointIn = ({ left, top, right, bottom }: Box, x = 0.5, y = 0.5) =>
    [left + (right - left) * x, top + (bottom - top) * y] as const;
  const theWindow: Box = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const painting = [...document.querySelectorAll('.ui-backdrop')].at(-1);
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('[inert]') &&
    !(painting && painting.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING) &&
    lineage(element).every((at) => styleOf(at).opacity !== '0' && styleOf(at).clipPath !== 'inset(50%)');

  /** Follows a rectangle out through all that holds it, and gives the part that is in sight. */
  function follow(start: Box, element: Element, fault: (kind: Fault['kind'], by: string) => void): Box | undefined {
    let box = start;
    let inSight: Box | undefined = start;
    let inFlow = true;
    for (const holder of lineage(element)) {
      const { overflowX, overflowY, position, display, textOverflow } = styleOf(holder);
      if (display === 'contents' || display === 'inline') continue;
      const edge = holder.getBoundingClientRect();
      const out = beyond(box, edge);
      if (/auto|scroll/.test(overflowX + overflowY)) {
        // Nothing can be scrolled to that lies before the start.
        const reversed = styleOf(holder).flexDirection.endsWith('reverse');
        const start = { left: edge.left - holder.scrollLeft, top: edge.top - holder.scrollTop };
        const before = beyond(box, { ...start, right: Infinity, bottom: Infinity });
        if ((before.x || before.y) && !reversed) fault('cut off', nameOf(holder));
        if (holder.clientHeight < Math.min(16, holder.scrollHeight))
          fault('cut off', `${nameOf(holder)}, which has no height`);
        inSight &&= common(inSight, edge);
        box = out.x || out.y ? edge : box;
      } else if (holder.matches('[data-paged]') && out.x && !common(box, edge) && !out.y) {
        // It is on another leaf.
        return undefined;
      } else if (overflowX !== 'visible' || overflowY !== 'visible') {
        const shortened = textOverflow === 'ellipsis' && holder.matches('bdi, [data-own-name]');
        if ((out.x && overflowX !== 'visible' && !shortened) || (out.y && overflowY !== 'visible'))
          fault('cut off', nameOf(holder));
        inSight &&= common(inSight, edge);
        box = common(box, edge) ?? edge;
      } else if (inFlow) {
        const placed = holder instanceof HTMLElement && holder.style.position === 'absolute' && holder.style.width;
        if ((out.x || out.y) && (placed || holder.matches(WOODWORK))) fault('spills', nameOf(holder));
      }
      if (position === 'fixed') break;
      // A badge or a label that is pinned to something may hang over its edge.
      if (position === 'absolute') inFlow = false;
    }
    const out = beyond(box, theWindow);
    if (out.x || out.y) fault('cut off', 'the window');
    return inSight && common(inSight, theWindow);
  }

  function checkControls() {
    for (const control of document.querySelectorAll(CONTROLS)) {
      const whole = control.getBoundingClientRect();
      if (whole.width < 4 || whole.height < 4 || !isShown(control)) continue;
      const name = `${nameOf(control)} ${control.ariaLabel ?? quote(control)}`;
      const [x, y] = pointIn(whole);
      const middle = { left: x - 2, top: y - 2, right: x + 2, bottom: y + 2 };
      follow(middle, control, (kind, by) => kind === 'cut off' && report('out of reach', `${name}, past ${by}`));
      const inSight = follow(whole, control, () => {});
      // One that takes no clicks is the keyboard's way to something that the mouse reaches in the picture.
      if (!inSight || styleOf(control).pointerEvents === 'none' || beyond(middle, inSight).y) continue;
      if (control.closest(ROAMING)) continue;
      const hits = [0.5, 0.15, 0.85].flatMap((across) =>
        [0.5, 0.15, 0.85].map((down) =>
          document
            .elementsFromPoint(...pointIn(inSight, across, down))
            .find((hit) => control.contains(hit) || !hit.closest(PASSING)),
        ),
      );
      if (!hits.some((hit) => hit && (control.contains(hit) || hit.closest('label')?.contains(control))))
        report('out of reach', `${name}, under ${hits[0] ? nameOf(hits[0]) : 'nothing'}`);
    }
  }

  function linesInSight() {
    const lines: { node: Node; parent: Element; box: Box; layer: Element | null }[] = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [text, parent] = [node, node.parentElement!];
      if (!text.textContent?.trim() || !isShown(parent)) continue;
      range.selectNodeContents(text);
      // A line's rectangle is taller than its letters.
      const half = 0.27 * Number.parseFloat(styleOf(parent).fontSize);
      for (const { left, right, top, height } of range.getClientRects()) {
        if (right - left < 1) continue;
        const ink = { left, right, top: top + height / 2 - half, bottom: top + height / 2 + half };
        const box = follow(ink, parent, (kind, by) => report(kind, `${quote(text)} in ${nameOf(parent)}, past ${by}`));
        if (box) lines.push({ node, parent, box, layer: parent.closest(`${PASSING}, ${ROAMING}`) });
      }
    }
    return lines;
  }

  function checkText() {
    const lines = linesInSight().filter(({ parent }) =>
      lineage(parent).every((at) => styleOf(at).position !== 'sticky'),
    );
    if (lines.length === 0) report('blank', 'there is no text in sight to judge');
    const covers = [...document.querySelectorAll(WOODWORK)]
      // What sticks to the edge of a scrolling list hides nothing for good.
      .filter((cover) => isShown(cover) && lineage(cover).every((at) => styleOf(at).position !== 'sticky'))
      .map((cover) => ({ cover, edge: cover.getBoundingClientRect(), layer: cover.closest(`${PASSING}, ${ROAMING}`) }));
    for (const [i, { node, parent, box, layer }] of lines.entries()) {
      const name = `${quote(node)} in ${nameOf(parent)}`;
      const over = covers.find(({ cover, edge, layer: its }) => {
        const shared = its === layer && !cover.contains(parent) && common(box, edge);
        if (!shared) return false;
        const stack = document.elementsFromPoint(...pointIn(shared));
        return (
          stack.includes(cover) &&
          stack.indexOf(cover) < stack.findIndex((hit) => hit === parent || hit.contains(parent))
        );
      });
      if (over) report('covered', `${name}, by ${nameOf(over.cover)} ${quote(over.cover)}`);
      const other = lines
        .slice(i + 1)
        .find((line) => line.layer === layer && line.node !== node && common(box, line.box));
      if (other && !over) report('overlaps', `${name}, and ${quote(other.node)} in ${nameOf(other.parent)}`);
    }
  }

  // A magnified screen pans to all its edges, as a spec of its own shows, so it is judged as if seen whole.
  const sheet = new CSSStyleSheet();
  sheet.insertRule('[data-magnified] { transform: translate(0) !important }');
  document.adoptedStyleSheets.push(sheet);
  checkControls();
  sheet.insertRule('body * { pointer-events: auto !important }');
  checkText();
  document.adoptedStyleSheets.pop();
  return [...faults.values()];
}
