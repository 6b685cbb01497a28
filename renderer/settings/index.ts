import '../client/jitless.ts';
import { create } from 'zustand';
import { DEFAULT_SETTINGS, type Settings } from '#shared/domain/settings.ts';

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS);

export const changeSettings = (change: Partial<Settings>): void => useSettings.setState(change);

// For the end-to-end tests, which try each screen under many settings.
Object.assign(globalThis, { changeSettings });
