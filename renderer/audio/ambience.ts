import { message } from '#shared/protocol/message.ts';
import { isAway } from '../client/shell-news.ts';
import { useSettings } from '../settings/index.ts';
import { caption } from './captioning.ts';
import type { LoopName, ShotName } from './files.ts';
import { type Loop, makeLoop } from './loops.ts';
import { hearing, type Mixer } from './mixer.ts';
import { between, playShot } from './shots.ts';
import { keepUp, situationNow } from './situation.ts';
import { type Soundscape, soundscapeOf, type Surroundings } from './soundscape.ts';

const GLIDE_SECONDS = 0.5;
const BEAT_SECONDS = 0.5;
/** One kind of voice rests at least this long between calls. */
const BREATH_MS = 3500;
/** A screen or a conversation is heard through this much of the world. */
const BUSY_GAIN = 0.55;
/** These tell of the weather or the turn of the year, so each is captioned, once in a day. */
const TELLING: readonly string[] = ['roof', 'peepers', 'geese', 'owl', 'cicada'];
const SILENCE: Soundscape = { beds: {}, calls: {} };

/** Where there is no world, it is a fine morning in June. */
const JUNE: Surroundings = {
  place: 'home',
  tile: { x: 30, y: 2 },
  day: 60,
  minute: 10 * 60,
  weather: { sky: 'sunny', highC: 24, lowC: 14, rainMm: 0, windMs: 2 },
  market: false,
};

const beds = new Map<LoopName, Loop>();
const calledAt = new Map<ShotName, number>();
const toldOn = new Map<string, number>();
let scape = SILENCE;
let beat: ReturnType<typeof setInterval> | undefined;

/** Each ear gets its own reading of the loop at its own speed, so the pair is wide and does not come round again. */
function makeBed(mixer: Mixer, name: LoopName): Loop {
  if (name === 'clock') return makeLoop(mixer, name, mixer.buses.ambience, GLIDE_SECONDS);
  const ears = [-1, 1].map((side) => {
    const panner = new StereoPannerNode(mixer.context, { pan: side * 0.7 });
    panner.connect(mixer.buses.ambience);
    return { loop: makeLoop(mixer, name, panner, GLIDE_SECONDS), rate: 1 + side * 0.023 };
  });
  return { set: (gain) => ears.forEach(({ loop, rate }) => loop.set(gain, rate)) };
}

function tellOf(name: string): void {
  const { world, status, activity } = situationNow();
  if (!world || !status || activity || !TELLING.includes(name) || toldOn.get(name) === status.day) return;
  toldOn.set(name, status.day);
  caption(name, message(`caption.${name}`));
}

const loudness = (): number => (situationNow().activity ? BUSY_GAIN : 1);

function scatterCalls(): void {
  const now = performance.now();
  for (const [name, perMinute] of Object.entries(scape.calls) as [ShotName, number][]) {
    if (Math.random() > (perMinute * BEAT_SECONDS) / 60 || now - (calledAt.get(name) ?? -Infinity) < BREATH_MS)
      continue;
    calledAt.set(name, now);
    void playShot('ambience', name, {
      gain: between(0.3, 1) * loudness(),
      pan: between(-0.85, 0.85),
      rate: between(0.96, 1.04),
    });
    tellOf(name);
  }
}

function follow(): void {
  const mixer = hearing('ambience');
  const { world, status, activity, market } = situationNow();
  const wanted = (mixer || useSettings.getState().captions) && activity !== 'resting' && !isAway();
  scape = wanted ? soundscapeOf(world && status ? { ...status, ...world, market } : JUNE) : SILENCE;
  for (const name of Object.keys(scape.beds) as LoopName[]) {
    if (mixer && !beds.has(name)) beds.set(name, makeBed(mixer, name));
    if (scape.beds[name]! > 0.2) tellOf(name);
  }
  for (const [name, bed] of beds) bed.set(mixer ? (scape.beds[name] ?? 0) * loudness() : 0);
  if (Object.keys(scape.calls).length > 0) beat ??= setInterval(scatterCalls, BEAT_SECONDS * 1000);
  else {
    clearInterval(beat);
    beat = undefined;
  }
}

export const startAmbience = (): void => keepUp(follow);
