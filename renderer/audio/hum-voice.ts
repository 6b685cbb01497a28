import { WINGBEAT_HZ } from '#assets/sound/baking.ts';
import type { Tone } from './hum-tone.ts';
import { makeLoop, SETTLED } from './loops.ts';
import type { Mixer } from './mixer.ts';
import { between } from './shots.ts';

export interface HumVoice {
  sing: (tone: Tone, pan: number) => void;
  /** Fades away, and frees its nodes. */
  end: () => void;
}

const GLIDE_SECONDS = 0.3;
/** Two slow waves that never fall into step, so that a roar heaves unevenly. */
const HEAVES_HZ = [0.43, 0.71];
const LAYERS = ['wings', 'fanning', 'guards'] as const;

/** One colony's sound: three loops of bees, pitched and blended, then muffled, heaved and placed. */
export function makeHumVoice(mixer: Mixer): HumVoice {
  const { context, buses } = mixer;
  const walls = new BiquadFilterNode(context, { type: 'lowpass', Q: -3, frequency: 1000 });
  const heaving = new GainNode(context);
  const depth = new GainNode(context, { gain: 0 });
  const side = new StereoPannerNode(context);
  walls.connect(heaving).connect(side).connect(buses.hum);
  depth.connect(heaving.gain);
  const waves = HEAVES_HZ.map((hz) => new OscillatorNode(context, { frequency: hz * between(0.9, 1.1) }));
  for (const wave of waves) {
    wave.connect(depth);
    wave.start();
  }
  const loops = LAYERS.map((name) => ({ name, loop: makeLoop(mixer, name, walls, GLIDE_SECONDS) }));
  // No two hives are quite in tune.
  const detune = between(0.99, 1.01);
  const glide = (param: AudioParam, value: number): unknown =>
    param.setTargetAtTime(value, context.currentTime, GLIDE_SECONDS);

  return {
    sing(tone, pan) {
      for (const { name, loop } of loops) loop.set(tone.gain * tone[name], (detune * tone.hz) / WINGBEAT_HZ);
      glide(walls.frequency, tone.brightHz);
      glide(depth.gain, tone.waver / 1.5);
      glide(side.pan, pan);
    },
    end() {
      for (const { loop } of loops) loop.set(0);
      for (const wave of waves) wave.stop(context.currentTime + GLIDE_SECONDS * SETTLED);
      waves[0]!.addEventListener('ended', () => side.disconnect());
    },
  };
}
