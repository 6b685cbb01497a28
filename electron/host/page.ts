import { z } from 'zod';
import { windowMessage, type WindowState } from '#shared/protocol/requests.ts';
import type { HostMessage, Result } from '#shared/protocol/wire.ts';
import { failed } from '../storage/failure.ts';

const hasId = z.object({ id: z.int() });

type Send = (outgoing: HostMessage) => void;
type Heard<Kind> = Extract<z.infer<typeof windowMessage>, { kind: Kind }>;

export interface Attachment {
  /** Takes whatever the window sent, unchecked. */
  receive(raw: unknown): void;
  detach(): void;
}

interface Listeners {
  /** The page has attached, and is not yet listening for the game. */
  onAttach(): void;
  onState(isFirst: boolean): void;
  onLog(text: string): void;
  onSettings(change: Heard<'settings'>['settings']): void;
  onRequest(request: Heard<'request'>['request'], reply: (result: Result<unknown>) => void): void;
  onDetach(): void;
}

/** The one page that is heard. It checks what that sends, and tells the one before with `replaced`. */
export function keepPage(replaced: HostMessage, listeners: Listeners) {
  let page: { send: Send; state: WindowState | null } | null = null;

  function attach(send: Send): Attachment {
    page?.send(replaced);
    const mine: NonNullable<typeof page> = { send, state: null };
    page = mine;
    listeners.onAttach();
    return {
      receive(raw) {
        if (page !== mine) return;
        const { data } = windowMessage.safeParse(raw);
        if (data?.kind === 'window') {
          const isFirst = !mine.state;
          mine.state = data.state;
          return listeners.onState(isFirst);
        }
        if (data?.kind === 'log') return listeners.onLog(data.text);
        if (data?.kind === 'settings') return listeners.onSettings(data.settings);
        if (data) return listeners.onRequest(data.request, (result) => send({ kind: 'reply', id: data.id, result }));
        const id = hasId.safeParse(raw).data?.id;
        if (id !== undefined) send({ kind: 'reply', id, result: failed('saves.badRequest') });
      },
      detach() {
        if (page !== mine) return;
        page = null;
        listeners.onDetach();
      },
    };
  }

  return {
    attach,
    state: (): WindowState | null => page?.state ?? null,
    send: (outgoing: HostMessage): void => page?.send(outgoing),
    /** Sends only to a page that has said what it watches, and returns whether there was one. */
    show(outgoing: HostMessage): boolean {
      if (page?.state) page.send(outgoing);
      return Boolean(page?.state);
    },
  };
}
