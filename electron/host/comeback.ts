import { message, type Message } from '#shared/protocol/message.ts';
import type { HostMessage, SessionState } from '#shared/protocol/wire.ts';
import type { Crash } from '../worker/messages.ts';
import type { Supervisor } from './supervisor.ts';

type SessionMessage = Extract<HostMessage, { kind: 'session' }>;

interface Links {
  developer: boolean;
  ask: Supervisor['ask'];
  /** Tells the window, and whatever else follows the session. */
  show: (session: SessionMessage) => void;
}

/** Remembers where the player is, and takes them back there when a worker has been started anew. */
export function createComeback({ developer, ask, show }: Links) {
  let place: Pick<SessionState, 'phase' | 'slot'> = { phase: 'title', slot: null };
  /** Shown at the title, until a game is played. */
  let trouble: Message | null = null;
  /** While the game is being brought back: the new worker's title, which is shown only if that fails. */
  let attempt: { title: SessionMessage | null } | null = null;

  const waiting: SessionMessage = {
    kind: 'session',
    session: { phase: 'recovering', developer, slot: null, problem: null },
    views: {},
  };

  function hear(incoming: SessionMessage): void {
    const { phase, slot } = incoming.session;
    if (attempt && phase === 'title') return void (attempt.title = incoming);
    place = { phase, slot };
    if (phase === 'playing') trouble = null;
    incoming.session.problem ??= trouble;
    show(incoming);
  }

  return {
    hear,
    slot: () => place.slot,
    isPlaying: () => place.phase === 'playing' && !attempt,
    /** `greet` gives the new worker the window's state, to which it answers with its title. */
    begin(crash: Omit<Crash, 'slot'>, recovers: boolean, greet: () => void): void {
      const { phase, slot } = place;
      const mine = recovers && phase !== 'title' ? { title: null } : null;
      attempt = mine;
      if (!mine) place = { phase: 'title', slot: null };
      trouble = message(phase === 'practice' ? 'problems.practiceStopped' : 'saves.crashed');
      show(waiting);
      greet();
      if (!mine) return;
      ask(slot === null ? { do: 'practice' } : { do: 'recover', crash: { ...crash, slot } }, (result) => {
        if (attempt !== mine) return;
        const { title } = attempt;
        // A worker that has died in turn is followed at once by another attempt, at the same game.
        if (!result.ok && result.reason.key === 'saves.interrupted') return;
        attempt = null;
        if (result.ok) trouble = null;
        else if (title) hear(title);
      });
    },
  };
}
