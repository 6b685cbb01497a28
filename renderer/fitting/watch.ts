/** Calls back when elements come or go, or words change in length. The clock's ticking and a typewriter do neither. */
export function watchPage(onChange: () => void): () => void {
  const lengths = new WeakMap<Element, number>();
  const changed = ({ target, addedNodes, removedNodes }: MutationRecord): boolean => {
    const element = target instanceof Element ? target : target.parentElement;
    if (!element) return false;
    if ([...addedNodes, ...removedNodes].some((node) => node instanceof Element)) return true;
    const passage = element.closest('p') ?? element;
    const before = lengths.get(passage);
    lengths.set(passage, passage.textContent.length);
    return before !== lengths.get(passage);
  };
  const observer = new MutationObserver((records) => {
    if (records.filter(changed).length > 0) onChange();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  return () => observer.disconnect();
}
