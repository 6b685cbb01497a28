import { startAmbience } from './ambience.ts';
import { startCues } from './cues.ts';
import { startHum } from './hum.ts';
import { startMixer } from './mixer.ts';

/** Call once the settings have been read. */
export function startSound(): void {
  startMixer();
  startAmbience();
  startHum();
  startCues();
}
