import { create } from 'zustand';
import { noteUsed, useControls } from './controls.ts';
import { held } from './intents.ts';
import { pressPad } from './pad-press.ts';
import { familyOf, type PadState, readPads } from './pad-state.ts';

/** By a timer, because a slow frame would lose a quick tap. */
const POLL_MS = 12;
const REPEAT_MS = { first: 380, next: 90 };

/** Why the game is waiting, if it is. */
export const usePadTrouble = create<{ trouble: 'unplugged' | 'unknown' | null }>(() => ({ trouble: null }));

const nothing = (): PadState => ({ held: new Set(), pressed: new Set() });

let before = nothing();
let timer: ReturnType<typeof setInterval> | undefined;
let away = false;
let inHand: number | undefined;
/** Controls that were already down when a pad or the window came back. They say nothing until they are let go. */
let stale = new Set<string>();
const repeatAt = new Map<string, number>();

const pads = (): Gamepad[] => navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');

function takeUp({ id, index }: Gamepad): void {
  inHand = index;
  if (useControls.getState().family !== familyOf(id)) useControls.setState({ family: familyOf(id) });
  noteUsed('pad');
}

function poll(): void {
  if (away) return;
  const all = pads();
  const was = before;
  const now = readPads(all, was);
  before = now;
  for (const control of was.held) {
    if (now.held.has(control)) continue;
    held.delete(control);
    stale.delete(control);
  }
  const time = performance.now();
  for (const control of now.held) {
    if (stale.has(control)) continue;
    const isNew = !was.held.has(control);
    if (isNew) takeUp(all.find((pad) => readPads([pad], was).held.has(control))!);
    const again = was.pressed.has(control);
    const due = now.pressed.has(control) && (!again || time >= repeatAt.get(control)!);
    if (due) repeatAt.set(control, time + (again ? REPEAT_MS.next : REPEAT_MS.first));
    if (due || isNew) pressPad(control, due ? (again ? 'again' : 'first') : 'held');
  }
}

function startAfresh(): void {
  for (const control of before.held) held.delete(control);
  before = readPads(pads(), nothing());
  stale = new Set(before.held);
  clearInterval(timer);
  timer = pads().length > 0 ? setInterval(poll, POLL_MS) : undefined;
}

addEventListener('gamepadconnected', ({ gamepad }) => {
  const isKnown = gamepad.mapping === 'standard';
  // Some keyboards and mice pose as pads, so one of no known layout is complained of only if it is being pressed.
  if (!isKnown && pads().length === 0 && gamepad.buttons.some(({ pressed }) => pressed))
    usePadTrouble.setState({ trouble: 'unknown' });
  if (!isKnown) return;
  startAfresh();
  if (stale.size > 0 || usePadTrouble.getState().trouble) takeUp(gamepad);
  usePadTrouble.setState({ trouble: null });
});

addEventListener('gamepaddisconnected', ({ gamepad }) => {
  if (gamepad.index === inHand && useControls.getState().lastUsed === 'pad') {
    usePadTrouble.setState({ trouble: 'unplugged' });
    if (pads().length === 0) noteUsed('keys');
  }
  startAfresh();
});

addEventListener('blur', () => (away = true));
addEventListener('focus', () => {
  away = false;
  startAfresh();
});
startAfresh();
