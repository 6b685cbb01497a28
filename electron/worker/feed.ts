import { noticed, type Notice } from '#shared/contracts/notices.ts';
import type { GameEvent } from '#shared/protocol/contract.ts';
import { message } from '#shared/protocol/message.ts';
import type { WindowState } from '#shared/protocol/requests.ts';
import type { SessionState, ViewValues } from '#shared/protocol/wire.ts';
import type { Game } from '#simulation/index.ts';
import type { FromWorker } from './messages.ts';

const BROKEN = Symbol('a view that threw');

export type Feed = ReturnType<typeof createFeed>;

/** Sends the window the views that it watches, each only when it has changed. */
export function createFeed(post: (outgoing: FromWorker) => void) {
  let watched: WindowState['views'] = [];
  const sent = new Map<string, unknown>();

  function notice(detail: Notice): void {
    post({ kind: 'update', views: {}, events: [{ id: noticed.id, detail }] });
  }

  function logFault(error: unknown): void {
    post({ kind: 'fault', stack: (error instanceof Error && error.stack) || String(error) });
  }

  function reportFault(error: unknown): void {
    logFault(error);
    notice({ tone: 'bad', text: message('saves.fault') });
  }

  /** A fault in one view must not cost the player the game, which can still be saved. */
  function viewOf(game: Game, id: string): unknown {
    try {
      return game.view(id);
    } catch (error) {
      if (sent.get(id) !== BROKEN) reportFault(error);
      return BROKEN;
    }
  }

  function changedViews(game: Game): ViewValues {
    const views: ViewValues = {};
    for (const id of watched.filter((each) => game.hasView(each))) {
      const value = viewOf(game, id);
      if (value !== BROKEN && value !== sent.get(id)) views[id] = value;
      sent.set(id, value);
    }
    return views;
  }

  return {
    notice,
    logFault,
    reportFault,
    watch(ids: WindowState['views']): void {
      watched = ids;
      for (const id of sent.keys()) if (!ids.includes(id)) sent.delete(id);
    },
    sendChanges(game: Game, events: GameEvent[]): void {
      const views = changedViews(game);
      if (events.length > 0 || Object.keys(views).length > 0) post({ kind: 'update', views, events });
    },
    sendSession(session: SessionState, game: Game | undefined): void {
      sent.clear();
      post({ kind: 'session', session, views: game ? changedViews(game) : {} });
    },
  };
}
