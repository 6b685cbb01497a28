import { bufferOf, type ShotName, TAKES } from './files.ts';
import { type Bus, hearing } from './mixer.ts';

export interface Shot {
  gain?: number;
  /** From -1, the left, to 1. */
  pan?: number;
  rate?: number;
}

/** A sound that took longer than this to load would no longer belong to what caused it. */
const STALE_MS = 400;

const lastTakes = new Map<ShotName, number>();

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** Plays any take but the last one played. */
export async function playShot(bus: Bus, name: ShotName, { gain = 1, pan = 0, rate = 1 }: Shot): Promise<void> {
  const mixer = hearing(bus);
  if (!mixer) return;
  const asked = performance.now();
  const buffer = await bufferOf(mixer, name);
  const { context, buses } = mixer;
  if (!buffer || context.state !== 'running' || performance.now() - asked > STALE_MS) return;
  const take = ((lastTakes.get(name) ?? 0) + Math.floor(between(1, TAKES[name]))) % TAKES[name];
  lastTakes.set(name, take);
  const slot = buffer.duration / TAKES[name];
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
  const side = new StereoPannerNode(context, { pan });
  source.connect(new GainNode(context, { gain })).connect(side).connect(buses[bus]);
  source.addEventListener('ended', () => side.disconnect());
  source.start(0, take * slot, slot);
}
