const CROSSFADE_SECONDS = 2;

/** A quarter of a sine. With its mirror it keeps the power level through a crossfade. */
const RISE = Float32Array.from({ length: 65 }, (_, i) => Math.sin((Math.PI * i) / 128));
const FALL = RISE.toReversed();

interface Loop {
  source: AudioBufferSourceNode;
  /** It has a gain for each fade, so that it may begin to leave before it has fully arrived. */
  leaving: GainNode;
}

/**
 * Loops one recording, and crossfades to whichever is asked for next, or to silence for null. It finishes one change
 * before it begins another and skips those overtaken meanwhile, so it never holds more than two recordings.
 */
export function createDeck<Name>(
  context: BaseAudioContext,
  output: AudioNode,
  load: (name: Name) => Promise<AudioBuffer | undefined>,
): (name: Name | null) => void {
  let wanted: Name | null = null;
  let current: Name | null = null;
  let loop: Loop | undefined;
  let changing = false;

  function fadeIn(buffer: AudioBuffer, at: number): Loop {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const arriving = new GainNode(context, { gain: 0 });
    const leaving = new GainNode(context);
    arriving.gain.setValueCurveAtTime(RISE, at, CROSSFADE_SECONDS);
    source.connect(arriving).connect(leaving).connect(output);
    source.start(at);
    return { source, leaving };
  }

  async function fadeOut({ source, leaving }: Loop, at: number): Promise<void> {
    leaving.gain.setValueCurveAtTime(FALL, at, CROSSFADE_SECONDS);
    source.stop(at + CROSSFADE_SECONDS);
    await new Promise((resolve) => source.addEventListener('ended', resolve));
    leaving.disconnect();
    source.buffer = null;
  }

  async function change(): Promise<void> {
    changing = true;
    while (current !== wanted) {
      const next = wanted;
      const buffer = next === null ? undefined : await load(next);
      if (next !== wanted) continue;
      const [last, at] = [loop, context.currentTime];
      current = next;
      loop = buffer && fadeIn(buffer, at);
      if (last) await fadeOut(last, at);
    }
    changing = false;
  }

  return (name) => {
    wanted = name;
    if (!changing) void change();
  };
}
