import { create } from 'zustand';
import type { AchievementId } from '#shared/domain/achievements.ts';

/** `fresh` holds those earned since the cabinet was last shut, the latest last. */
export const useCabinet = create<{ open: boolean; fresh: AchievementId[] }>(() => ({ open: false, fresh: [] }));

export const showCabinet = (): void => useCabinet.setState({ open: true });
export const shutCabinet = (): void => useCabinet.setState(useCabinet.getInitialState());
