import type { LoopName, ShotName } from './files.ts';
import { type Loop, makeLoop } from './loops.ts';
import { hearing } from './mixer.ts';
import { between, playShot, type Shot } from './shots.ts';

const REPEAT_MS = 55;
const GIVE_WAY_MS = 70;
/** These are tunes, which must stay in key. */
const IN_TUNE: readonly ShotName[] = ['levelUp', 'success', 'discovery', 'medal', 'good', 'bad'];
/** Nothing gives way to these. */
const SLIGHT = /^(step|press|move|blip)/;

const playedAt = new Map<ShotName, number>();
let lastMarked = -Infinity;

/** Plays a sound a little differently each time. Asking for it twice in one moment plays it once. */
export function playEffect(name: ShotName, { gain = 1, pan = 0, rate = 1 }: Shot = {}): void {
  const now = performance.now();
  if (now - (playedAt.get(name) ?? -Infinity) < REPEAT_MS) return;
  playedAt.set(name, now);
  if (!SLIGHT.test(name)) lastMarked = now;
  const pitch = IN_TUNE.includes(name) ? 1 : between(0.95, 1.05);
  void playShot('effects', name, { gain: gain * between(0.85, 1), pan, rate: rate * pitch });
}

/** Plays a general sound unless something more particular comes of the same moment: a lid is pried, not "opened". */
export function playUnlessOutdone(name: ShotName): void {
  if (!hearing('effects')) return;
  const asked = performance.now();
  setTimeout(() => lastMarked < asked - GIVE_WAY_MS && playEffect(name), GIVE_WAY_MS / 2);
}

const held = new Map<LoopName, Loop>();

/** Keeps a sound going at this gain and speed, until it is given a gain of 0. */
export function holdEffect(name: LoopName, gain: number, rate = 1): void {
  const mixer = hearing('effects');
  if (mixer && !held.has(name)) held.set(name, makeLoop(mixer, name, mixer.buses.effects, 0.05));
  held.get(name)?.set(mixer ? gain : 0, rate);
}
