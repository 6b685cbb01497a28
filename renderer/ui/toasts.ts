import { create } from 'zustand';
import type { Notice } from '#shared/contracts/notices.ts';
import { t } from '../text/index.ts';

export interface Toast extends Omit<Notice, 'text'> {
  text: string;
  /** How often it has been said while it was showing. */
  times: number;
}

export const MOST_TOASTS = 5;

/** Good and bad news is never dropped to make room. */
export const mustBeRead = ({ tone }: Toast): boolean => tone === 'good' || tone === 'bad';

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

/** Shows a notice for a few seconds. One that is already showing is counted again instead of repeated. */
export function toast({ text: words, ...look }: Omit<Notice, 'text'> & { text: Notice['text'] | string }): void {
  const text = typeof words === 'string' ? words : t(words);
  useToasts.setState(({ toasts }) => ({
    toasts: toasts.some((one) => one.text === text)
      ? toasts.map((one) => (one.text === text ? { ...one, times: one.times + 1 } : one))
      : [...toasts.filter((one, i) => mustBeRead(one) || i > toasts.length - MOST_TOASTS), { ...look, text, times: 1 }],
  }));
}

export const keepToasts = (wanted: (one: Toast) => boolean): void =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter(wanted) }));
