import { startMixer } from './mixer.ts';

/** Call once the settings have been read. */
export function startSound(): void {
  startMixer();
}
