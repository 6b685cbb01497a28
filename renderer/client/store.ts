import { create } from 'zustand';
import type { SessionState, ViewValues } from '#shared/protocol/wire.ts';

export interface Session extends Omit<SessionState, 'phase'> {
  phase: 'connecting' | SessionState['phase'];
}

/** One store holds the session and every view, so that a screen never sees half of a change. */
export const useClient = create<{ session: Session; views: ViewValues }>(() => ({
  session: { phase: 'connecting', developer: false, slot: null, problem: null },
  views: {},
}));

export const useSession = (): Session => useClient((state) => state.session);

// For the tour of screens, which holds a passing one still.
Object.assign(globalThis, { useClient });
