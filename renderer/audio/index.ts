import { startAmbience } from './ambience.ts';
import { startCues } from './cues.ts';
import { startHum } from './hum.ts';
import { startMixer } from './mixer.ts';
import { startMusic } from './music.ts';

/** Call once the settings have been read. */
export function startSound(): void {
  startMixer();
  startMusic();
  startAmbience();
  startHum();
  startCues();
}
