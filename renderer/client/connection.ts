import type { Settings } from '#shared/domain/settings.ts';
import { message } from '#shared/protocol/message.ts';
import type { AnswerTo, Request, SystemSettings, WindowState } from '#shared/protocol/requests.ts';
import type { HostMessage, Result, SettingsNews } from '#shared/protocol/wire.ts';
import { announce } from './events.ts';
import { hearShell } from './shell-news.ts';
import { useClient } from './store.ts';
import { transport } from './transport.ts';

const ENDED: Result = { ok: false, reason: message('saves.hostLost') };

const waiting = new Map<number, (result: Result<unknown>) => void>();
let lastId = 0;
let hearSettings: ((news: SettingsNews) => void) | undefined;

const hasEnded = (): boolean => useClient.getState().session.phase === 'ended';

/** A host whose worker will not start can still write a report. */
export const hostStands = (): boolean => useClient.getState().session.problem?.key === 'saves.crashedForGood';

function receive(incoming: HostMessage): void {
  switch (incoming.kind) {
    case 'session':
      if (hasEnded()) return;
      useClient.setState({ session: incoming.session, views: incoming.views });
      if (hasEnded()) for (const resolve of waiting.values()) resolve(ENDED);
      return;
    case 'update':
      useClient.setState(({ views }) => ({ views: { ...views, ...incoming.views } }));
      for (const event of incoming.events) announce(event);
      return;
    case 'settings':
      return hearSettings?.(incoming);
    case 'shell':
      return hearShell(incoming.news);
    case 'reply':
      waiting.get(incoming.id)?.(incoming.result);
      waiting.delete(incoming.id);
  }
}

transport.listen(receive);

export const tell = (state: WindowState): void => transport.send({ kind: 'window', state });

export const tellLog = (text: string): void => {
  if (!hasEnded()) transport.send({ kind: 'log', text });
};

export const settingsLine = {
  load: (system: SystemSettings) => ask({ do: 'loadSettings', system }),
  keep: (settings: Settings): void => {
    if (!hasEnded()) transport.send({ kind: 'settings', settings });
  },
  listen: (listener: (news: SettingsNews) => void): void => void (hearSettings = listener),
};

export function ask<Asked extends Request>(request: Asked): Promise<Result<AnswerTo<Asked['do']>>> {
  return new Promise<Result<unknown>>((resolve) => {
    if (hasEnded() && !(request.do === 'makeReport' && hostStands())) return resolve(ENDED);
    waiting.set(++lastId, resolve);
    transport.send({ kind: 'request', id: lastId, request });
  }) as Promise<Result<AnswerTo<Asked['do']>>>;
}

export const isAsking = (): boolean => waiting.size > 0;
