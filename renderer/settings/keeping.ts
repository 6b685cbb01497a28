import { create } from 'zustand';
import { DEFAULT_SETTINGS, type Settings } from '#shared/domain/settings.ts';
import type { Message } from '#shared/protocol/message.ts';
import { settingsLine } from '../client/index.ts';
import { followFullScreen } from './full-screen.ts';
import { changeSettings, useSettings } from './index.ts';
import { systemSettings } from './system.ts';

/** What is wrong with the settings file, if anything. */
export const useFileTrouble = create<{ trouble: Message | null }>(() => ({ trouble: null }));

const system = () =>
  systemSettings({
    languages: navigator.languages,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  });

export const defaultSettings = (): Settings => ({ ...DEFAULT_SETTINGS, ...system() });

/** Takes the settings from the host, and from then on tells it of each change. Nothing is shown until this settles. */
export async function loadSettings(): Promise<void> {
  const result = await settingsLine.load(system());
  changeSettings(result.ok ? result.value.settings : defaultSettings());
  if (result.ok) useFileTrouble.setState({ trouble: result.value.damage });
  useSettings.subscribe(settingsLine.keep);
  settingsLine.listen(({ change, problem }) => {
    if (problem) useFileTrouble.setState({ trouble: problem });
    else changeSettings(change);
  });
  followFullScreen();
}
