import { create } from 'zustand';
import type { ShellNews } from '#shared/protocol/shell-news.ts';

/** Whatever the shell has said and the page has yet to deal with. */
export const useShellNews = create<{ waiting: Exclude<ShellNews, { is: 'presence' }> | null }>(() => ({
  waiting: null,
}));

const presence = new EventTarget();
let away = false;

/** A locked screen, and on some systems a minimised window, leave the page believing that it is seen. */
export const isAway = (): boolean => away || document.hidden;

export function onPresence(listener: () => void): void {
  document.addEventListener('visibilitychange', listener);
  presence.addEventListener('change', listener);
}

export function hearShell(news: ShellNews): void {
  if (news.is !== 'presence') return useShellNews.setState({ waiting: news });
  away = news.away;
  presence.dispatchEvent(new Event('change'));
}

// For the end-to-end tests, whose browser shell has no menu and no lock screen.
Object.assign(globalThis, { hearShell });
