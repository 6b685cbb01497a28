import { t } from '../text/index.ts';
import { toast } from '../ui/index.ts';
import { changeSettings, useSettings } from './index.ts';

/** Electron's main process shapes its own window. In a browser the page must ask. */
export const inBrowser = !window.hostBridge;

/** Chromium's own. Without it, Escape leaves full screen instead of closing a menu. */
const { keyboard } = navigator as { keyboard?: { lock?: (codes: string[]) => Promise<void> } };

const isFull = (): boolean => Boolean(document.fullscreenElement);

async function obey(): Promise<void> {
  const { fullScreen } = useSettings.getState();
  if (fullScreen === isFull()) return;
  try {
    await (fullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    if (fullScreen) void keyboard?.lock?.(['Escape']).catch(() => {});
  } catch {
    changeSettings({ fullScreen: isFull() });
    if (fullScreen) toast({ tone: 'warning', text: t('settings.fullScreen.refused') });
  }
}

function toggleByKey(event: KeyboardEvent): void {
  if (event.key !== 'F11' && !(event.key === 'Enter' && event.altKey)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) changeSettings({ fullScreen: !(inBrowser ? isFull() : useSettings.getState().fullScreen) });
}

/** A browser fills the screen only on a click or a key, so a setting from last time waits for the first of those. */
function obeyOnFirstTouch(): void {
  const waiting = new AbortController();
  const touch = (): void => {
    if (!navigator.userActivation.isActive) return;
    waiting.abort();
    void obey();
  };
  for (const name of ['click', 'keyup']) addEventListener(name, touch, { capture: true, signal: waiting.signal });
}

export function followFullScreen(): void {
  addEventListener('keydown', toggleByKey, { capture: true });
  if (!inBrowser) return;
  useSettings.subscribe((now, before) => now.fullScreen !== before.fullScreen && void obey());
  document.addEventListener('fullscreenchange', () => changeSettings({ fullScreen: isFull() }));
  if (useSettings.getState().fullScreen) obeyOnFirstTouch();
}
