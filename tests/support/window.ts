import { expect, vi } from 'vitest';
import { DEFAULT_SETTINGS, type Settings } from '#shared/domain/settings.ts';
import type { Command, GameEvent } from '#shared/protocol/contract.ts';
import type { Request, WindowMessage, WindowState } from '#shared/protocol/requests.ts';
import type { HostMessage, SessionState } from '#shared/protocol/wire.ts';

/** Stands where the renderer's client does, over any transport, and remembers all that it hears. */
export function testWindow(post: (outgoing: WindowMessage) => void) {
  const waiting = new Map<number, (result: any) => void>();
  let lastId = 0;
  const window = {
    heard: [] as HostMessage[],
    events: [] as GameEvent[],
    session: undefined as SessionState | undefined,
    views: {} as Record<string, any>,
    hear(incoming: HostMessage): void {
      window.heard.push(incoming);
      if (incoming.kind === 'reply') return waiting.get(incoming.id)?.(incoming.result);
      if (incoming.kind === 'settings' || incoming.kind === 'shell') return;
      if (incoming.kind === 'session') Object.assign(window, { session: incoming.session, views: {} });
      else window.events.push(...incoming.events);
      Object.assign(window.views, incoming.views);
    },
    /** The clock is held unless a test says otherwise. */
    show(state: Partial<WindowState> = {}): void {
      post({
        kind: 'window',
        state: { views: ['status', 'activity', 'inventory'], held: true, visible: true, ...state },
      });
    },
    keep: (change: Partial<Settings>) => post({ kind: 'settings', settings: { ...DEFAULT_SETTINGS, ...change } }),
    ask: (request: Request) =>
      new Promise<any>((resolve) => {
        waiting.set(++lastId, resolve);
        post({ kind: 'request', id: lastId, request });
      }),
    /** Expects success, and gives the answer. */
    async get(request: Request) {
      const result = await window.ask(request);
      expect(result.reason).toBeUndefined();
      return result.value;
    },
    async give(command: Command) {
      expect((await window.get({ do: 'command', command })).refusals).toBeUndefined();
    },
    until: (isSo: () => unknown) => vi.waitUntil(isSo, { timeout: 50_000, interval: 10 }),
  };
  return window;
}
