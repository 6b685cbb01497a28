import { app, powerMonitor, type BrowserWindow } from 'electron';
import type { Host } from '../host/host.ts';

const MS_BETWEEN_LOOKS = 2000;

type Absence = 'hidden' | 'minimised' | 'locked' | 'asleep' | 'switched';

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

/** Linux announces no lock, but will say when asked. */
function lookForLock(window: BrowserWindow, onChange: (locked: boolean) => void): void {
  let locked = false;
  const looking = setInterval(() => {
    if (locked !== (powerMonitor.getSystemIdleState(1) === 'locked')) onChange((locked = !locked));
  }, MS_BETWEEN_LOOKS).unref();
  window.on('closed', () => clearInterval(looking));
}

/** Stops the clock and the sound for as long as there is any reason to think that nobody is there. */
export function followPresence(window: BrowserWindow, host: Host): void {
  const absences = new Set<Absence>();

  function set(absence: Absence, isSo: boolean): void {
    if (isSo) absences.add(absence);
    else absences.delete(absence);
    host.setAway(absences.size > 0);
    // A machine that has been left may never be woken.
    if (isSo && absence !== 'hidden' && absence !== 'minimised') void host.autosave();
  }

  window.on('hide', () => set('hidden', true));
  window.on('show', () => set('hidden', false));
  window.on('minimize', () => set('minimised', true));
  // Windows reports a window that comes back maximised as that, and not as restored.
  window.on('restore', () => set('minimised', false));
  window.on('maximize', () => set('minimised', false));
  powerMonitor.on('suspend', () => set('asleep', true));
  powerMonitor.on('resume', () => set('asleep', false));
  powerMonitor.on('lock-screen', () => set('locked', true));
  powerMonitor.on('unlock-screen', () => set('locked', false));
  powerMonitor.on('user-did-resign-active', () => set('switched', true));
  powerMonitor.on('user-did-become-active', () => set('switched', false));
  if (process.platform === 'linux') lookForLock(window, (locked) => set('locked', locked));

  // A key or a click proves that somebody is there, so an event that never came cannot stop the game for good.
  window.webContents.on('input-event', (_event, { type }) => {
    if (type !== 'rawKeyDown' && type !== 'keyDown' && type !== 'mouseDown') return;
    absences.clear();
    host.setAway(false);
  });

  app.on('activate', () => bringForward(window));
}
