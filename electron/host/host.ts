import type { Settings } from '#shared/domain/settings.ts';
import { message, type Message } from '#shared/protocol/message.ts';
import { windowRecovered } from '#shared/protocol/problems.ts';
import type { SaveFile } from '#shared/protocol/save-files.ts';
import type { HostMessage, Result } from '#shared/protocol/wire.ts';
import { inEnglish } from '../storage/failure.ts';
import { lockFolder } from '../storage/folder-lock.ts';
import { openLog } from '../storage/log.ts';
import { forget } from '../storage/recovery-files.ts';
import { keepUnlocks, type Unlocks } from '../storage/unlocks.ts';
import type { WorkerOptions } from '../worker/messages.ts';
import { createComeback } from './comeback.ts';
import { keepSettings, type KeptSettings } from './kept-settings.ts';
import { meetOutside, type Outside } from './outside.ts';
import { keepPage, type Attachment } from './page.ts';
import { VERSIONS } from './report.ts';
import { routeRequests } from './requests.ts';
import { supervise } from './supervisor.ts';

export interface HostOptions extends WorkerOptions {
  workerFile: string;
  /** Also hears the faults that are written to the log. */
  log?: (text: string) => void;
}

export interface Host extends Outside {
  /** There is one window at a time: the one before is told, and is no longer heard. */
  attach(send: (outgoing: HostMessage) => void): Attachment;
  settings: Pick<KeptSettings, 'now' | 'onChange'>;
  unlocks: Unlocks;
  /** For a change that the page did not make, of which it is told. */
  changeSettings(change: Partial<Settings>): void;
  openFile(file: string): Promise<Result>;
  autosave(): Promise<Result>;
  exportSave(): Promise<Result<SaveFile>>;
  /** If the game cannot be saved, it goes on. */
  quit(): Promise<Result>;
  log: (text: string) => void;
  /** Ends without saving, and without waiting for the worker. What was not saved is not recovered either. */
  abandon(): Promise<void>;
  /** Settles once the worker has gone and the folder is unlocked. */
  ended: Promise<void>;
}

/** Throws a `Failure` if the folder is locked or unusable. */
export function startHost({ workerFile, log: echo, ...options }: HostOptions): Host {
  const unlock = lockFolder(options.dataDir);
  let hasHadPage = false;
  let farewell: HostMessage | null = null;
  const { promise: ended, resolve: markEnded } = Promise.withResolvers<void>();

  const log = openLog(options.dataDir);
  function logFault(source: 'host' | 'worker', text: string): void {
    if (log.write(source, text)) echo?.(text);
  }
  const logDeath = (error: Error): void => void log.write('host', error.stack ?? String(error));
  process.on('uncaughtExceptionMonitor', logDeath);
  log.write('host', `Started: ${Object.values(VERSIONS).join(', ')}`);

  const settings = keepSettings(options.dataDir, (problem) => page.send({ kind: 'settings', change: {}, problem }));

  const unlocks = keepUnlocks(options.dataDir, (text) => logFault('host', text));

  const endedBy = (problem: Message | null): HostMessage => ({
    kind: 'session',
    session: { phase: 'ended', developer: options.developer, slot: null, problem },
    views: {},
  });

  const page = keepPage(endedBy(message('saves.otherWindow')), {
    onAttach() {
      showWindow();
      if (farewell) page.send(farewell);
    },
    onState(isFirst) {
      if (isFirst) greetPage();
      showWindow();
    },
    onLog: (text) => void log.write('window', text),
    onSettings: (change) => settings.change(change),
    onRequest: (request, onReply) => answer(request, onReply),
    onDetach() {
      settings.flush();
      showWindow();
      // The game stays loaded and unsaved if this fails, and quitting will say so.
      supervisor.ask({ do: 'autosave' }, (result) => result.ok || logFault('host', inEnglish(result.reason)));
    },
  });

  const outside = meetOutside({
    send: (news) => page.show({ kind: 'shell', news }),
    openFile: (file) => void ask({ do: 'openFile', file }),
    onAway: () => showWindow(),
  });

  function showWindow(): void {
    const state = page.state();
    supervisor.showWindow(state ? { ...state, visible: state.visible && !outside.isAway() } : null);
  }

  const supervisor = supervise({
    workerFile,
    options,
    log: (text) => logFault('worker', text),
    onMessage(incoming) {
      if (incoming.kind === 'update') unlocks.hear(incoming.events);
      if (incoming.kind === 'session') comeback.hear(incoming);
      else page.show(incoming);
    },
    onCrash(next, crash) {
      supervisor.setClockSpeed(settings.now().clockSpeed);
      if (next === 'stop') sayFarewell(message('saves.crashedForGood'));
      else comeback.begin(crash, next === 'recover', showWindow);
    },
  });

  const comeback = createComeback({
    developer: options.developer,
    ask: (request, onReply) => supervisor.ask(request, onReply),
    show(incoming) {
      outside.setPhase(incoming.session.phase);
      page.show(incoming);
    },
  });

  const { answer, ask } = routeRequests({
    askWorker: (request, onReply) => supervisor.ask(request, onReply),
    settings,
    log,
    offeredFile: outside.offeredFile,
    onQuit: () => void end(false),
  });

  supervisor.setClockSpeed(settings.now().clockSpeed);
  settings.onChange((now, before) => now.clockSpeed !== before.clockSpeed && supervisor.setClockSpeed(now.clockSpeed));

  function sayFarewell(problem: Message | null): void {
    farewell = endedBy(problem);
    outside.setPhase('ended');
    page.send(farewell);
  }

  async function end(discard: boolean): Promise<void> {
    settings.flush();
    sayFarewell(null);
    await supervisor.stop();
    const slot = comeback.slot();
    if (discard && slot !== null) forget(options.dataDir, slot, 'journal', 'replaying');
    process.off('uncaughtExceptionMonitor', logDeath);
    unlock();
    markEnded();
  }

  function greetPage(): void {
    outside.greet();
    if (hasHadPage && comeback.isPlaying()) {
      log.write('host', 'A new page took over the game.');
      page.send({ kind: 'update', views: {}, events: [{ id: windowRecovered.id, detail: null }] });
    }
    hasHadPage = true;
  }

  return {
    ...outside.shell,
    attach: page.attach,
    unlocks,
    settings,
    changeSettings(change) {
      // A window that leaves full screen as it closes has not changed the player's mind.
      if (farewell) return;
      settings.change(change);
      page.send({ kind: 'settings', change, problem: null });
    },
    openFile: (file) => ask({ do: 'openFile', file }),
    autosave() {
      settings.flush();
      return ask({ do: 'autosave' });
    },
    exportSave: () => ask({ do: 'exportSave' }),
    quit: () => ask({ do: 'quit', discard: false }),
    log: (text) => logFault('host', text),
    abandon: () => end(true),
    ended,
  };
}
