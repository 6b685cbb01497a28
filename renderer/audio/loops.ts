import { LOOP_MARGIN } from '#assets/sound/baking.ts';
import { bufferOf, LOOP_SECONDS, type LoopName } from './files.ts';
import type { Mixer } from './mixer.ts';

export interface Loop {
  /** Glides to a gain and a speed. At a gain of 0 it stops once it has faded, and then costs nothing. */
  set: (gain: number, rate?: number) => void;
}

/** A glide is within 1% of its end after so many time constants. */
export const SETTLED = 5;

/** `glide` is a time constant in seconds. Each start is from a new point in the loop. */
export function makeLoop(mixer: Mixer, name: LoopName, into: AudioNode, glide: number): Loop {
  const { context } = mixer;
  let playing: { source: AudioBufferSourceNode; level: GainNode; gain: number; rate: number } | undefined;

  function start(rate: number): NonNullable<typeof playing> {
    const loopEnd = LOOP_MARGIN + LOOP_SECONDS[name];
    const source = new AudioBufferSourceNode(context, {
      loop: true,
      loopStart: LOOP_MARGIN,
      loopEnd,
      playbackRate: rate,
    });
    const level = new GainNode(context, { gain: 0 });
    source.connect(level).connect(into);
    source.addEventListener('ended', () => level.disconnect());
    void bufferOf(mixer, name).then((buffer) => {
      if (!buffer || playing?.source !== source) return level.disconnect();
      source.buffer = buffer;
      source.start(0, LOOP_MARGIN + Math.random() * LOOP_SECONDS[name]);
      level.gain.setTargetAtTime(playing.gain, context.currentTime, glide);
    });
    return { source, level, gain: 0, rate };
  }

  return {
    set(gain, rate = 1) {
      if (playing ? playing.gain === gain && playing.rate === rate : gain === 0) return;
      playing = { ...(playing ?? start(rate)), gain, rate };
      const { source, level } = playing;
      const now = context.currentTime;
      if (source.buffer) level.gain.setTargetAtTime(gain, now, glide);
      if (gain > 0) return void source.playbackRate.setTargetAtTime(rate, now, glide);
      if (source.buffer) source.stop(now + glide * SETTLED);
      playing = undefined;
    },
  };
}
