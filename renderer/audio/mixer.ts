import { VOLUMES } from '#shared/domain/settings.ts';
import { isAway, onPresence } from '../client/shell-news.ts';
import { useSettings } from '../settings/index.ts';
import { gainOf } from './loudness.ts';

export type Bus = Exclude<(typeof VOLUMES)[number], 'master'>;

export interface Mixer {
  context: AudioContext;
  /** Connect to one of these. Each follows its own volume setting. */
  buses: Record<Bus, GainNode>;
}

const GLIDE_SECONDS = 0.03;
/** Everything is baked with room to spare, the music with least. These bring them level. */
const TRIMS = { master: 1, music: 1.6, ambience: 1.8, hum: 1.8, effects: 2.2 };
const GESTURES = ['pointerup', 'keydown', 'gamepadconnected'];
/** Set by the end-to-end tests that are not about sound. */
const unheard = (globalThis as { unheard?: boolean }).unheard === true;

let mixer: Mixer | undefined;
const waiting: ((mixer: Mixer) => void)[] = [];

/** Calls back once there is a mixer, which is never on a machine that cannot play sound. */
export function whenMixing(start: (mixer: Mixer) => void): void {
  if (mixer) start(mixer);
  else waiting.push(start);
}

/** The mixer, if anything sent to this bus now would be heard. */
export function hearing(bus: Bus): Mixer | undefined {
  const settings = useSettings.getState();
  return settings.master > 0 && settings[bus] > 0 && !isAway() ? mixer : undefined;
}

/** Gives undefined for a file that cannot be read or decoded, since the game goes on well enough without it. */
export async function loadSound({ context }: Mixer, url: string): Promise<AudioBuffer | undefined> {
  try {
    return await context.decodeAudioData(await (await fetch(url)).arrayBuffer());
  } catch (error) {
    console.warn(`The sound ${url} could not be loaded`, error);
    return undefined;
  }
}

function build(): Mixer {
  const context = new AudioContext({ latencyHint: 'balanced' });
  const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0.002 });
  const master = new GainNode(context, { gain: 0 });
  master.connect(limiter).connect(context.destination);
  const bus = (): GainNode => {
    const node = new GainNode(context, { gain: 0 });
    node.connect(master);
    return node;
  };
  const buses = { music: bus(), ambience: bus(), hum: bus(), effects: bus() };

  function follow(): void {
    const settings = useSettings.getState();
    for (const name of VOLUMES) {
      const { gain } = name === 'master' ? master : buses[name];
      gain.setTargetAtTime(TRIMS[name] * gainOf(settings[name]), context.currentTime, GLIDE_SECONDS);
    }
    // A suspended context costs nothing. Either call is refused once the device has gone.
    const wanted = VOLUMES.some((name) => name !== 'master' && settings[name] > 0) && settings.master > 0;
    (wanted && !isAway() ? context.resume() : context.suspend()).catch(() => undefined);
  }
  useSettings.subscribe(follow);
  onPresence(follow);
  for (const gesture of GESTURES) addEventListener(gesture, () => context.state === 'running' || follow(), true);
  follow();
  return { context, buses };
}

/** Electron may play at once. A browser must wait for the player to touch something, and complains if asked sooner. */
export function startMixer(): void {
  if (unheard) return;
  function tryStart(): void {
    if (!navigator.userAgent.includes('Electron') && !navigator.userActivation.hasBeenActive) return;
    for (const gesture of GESTURES) removeEventListener(gesture, tryStart, true);
    try {
      mixer = build();
    } catch (error) {
      console.warn('Sound could not be started', error);
      return;
    }
    for (const start of waiting.splice(0)) start(mixer);
  }
  for (const gesture of GESTURES) addEventListener(gesture, tryStart, true);
  tryStart();
}
