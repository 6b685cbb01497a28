import { smokeHive } from '#shared/contracts/hives.ts';
import { humView } from '#shared/contracts/hum.ts';
import { message } from '#shared/protocol/message.ts';
import { onDone, watchView } from '../client/index.ts';
import { useSettings } from '../settings/index.ts';
import { caption, captionBees } from './captioning.ts';
import { inEarshot } from './earshot.ts';
import { swelling } from './hum-tone.ts';
import { type HumVoice, makeHumVoice } from './hum-voice.ts';
import { hearing } from './mixer.ts';
import { keepUp, situationNow } from './situation.ts';

const SWELL_MS = 1800;

const voices = new Map<string, HumVoice>();
let smoked: { hive: string; timer: ReturnType<typeof setTimeout> } | undefined;
let unwatch: (() => void) | undefined;

/** The view is computed only while someone is listening to it or reading it. */
function watchIf(wanted: boolean): void {
  if (wanted) return void (unwatch ??= watchView(humView, () => undefined));
  const stop = unwatch;
  unwatch = undefined;
  stop?.();
}

function follow(): void {
  const mixer = hearing('hum');
  watchIf(Boolean(mixer) || useSettings.getState().captions);
  const { hum, world, activity } = situationNow();
  const heard = hum && activity !== 'resting' && activity !== 'hindsight' ? inEarshot(hum, world) : [];
  captionBees(hum?.ear === 'yard' && activity ? [] : heard, hum?.ear === 'yard');

  const sounding = mixer ? heard.filter(({ tone }) => tone.gain > 0) : [];
  for (const [id, voice] of voices) {
    if (sounding.some((one) => one.id === id)) continue;
    voice.end();
    voices.delete(id);
  }
  for (const { id, tone, pan } of sounding) {
    if (!voices.has(id)) voices.set(id, makeHumVoice(mixer!));
    voices.get(id)!.sing(id === smoked?.hive ? swelling(tone) : tone, pan);
  }
}

function settle(): void {
  smoked = undefined;
  follow();
}

export function startHum(): void {
  keepUp(follow);
  onDone(({ id, input }) => {
    if (id !== smokeHive.id) return;
    clearTimeout(smoked?.timer);
    smoked = { hive: (input as { hive: string }).hive, timer: setTimeout(settle, SWELL_MS) };
    caption('swell', message('caption.swell'), SWELL_MS * 1.5);
    follow();
  });
}
