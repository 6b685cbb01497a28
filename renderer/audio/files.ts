import list from '#assets/sound/baked/list.json';
import { loadSound, type Mixer } from './mixer.ts';

export type ShotName = keyof typeof list.shots;
export type LoopName = keyof typeof list.loops;

/** How many takes each file holds, and how many seconds each loop lasts. */
export const { shots: TAKES, loops: LOOP_SECONDS } = list;

const URLS = import.meta.glob<string>('../../assets/sound/baked/*.ogg', {
  eager: true,
  query: '?url',
  import: 'default',
});
const buffers = new Map<string, Promise<AudioBuffer | undefined>>();

/** Decodes a file when it is first wanted, and keeps it. */
export function bufferOf(mixer: Mixer, name: ShotName | LoopName): Promise<AudioBuffer | undefined> {
  if (!buffers.has(name)) buffers.set(name, loadSound(mixer, URLS[`../../assets/sound/baked/${name}.ogg`]!));
  return buffers.get(name)!;
}
