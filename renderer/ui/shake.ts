/** A small shake of the head, for something that cannot be done. */
export function shake(element: Element | null): void {
  element?.animate({ translate: ['0', '-0.375rem', '0.375rem', '-0.25rem', '0.125rem', '0'] }, 260);
}
