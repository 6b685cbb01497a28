import { Worker } from 'node:worker_threads';
import type { WindowState } from '#shared/protocol/requests.ts';
import type { HostMessage, Result } from '#shared/protocol/wire.ts';
import { failed } from '../storage/failure.ts';
import { blackBoxIn, newBlackBox } from '../worker/black-box.ts';
import type { Crash, FromWorker, ToWorker, WorkerOptions, WorkerRequest } from '../worker/messages.ts';

/** Counted in looks and not by the clock, so that a computer waking from sleep does not find its worker hung. */
const SILENT_SECONDS = 20;

/** Crashes are of one streak until a worker has lived this long. */
const STEADY_MS = 60_000;
const MOST_RECOVERIES = 5;
const MOST_RESTARTS = 10;

export interface Supervision {
  workerFile: string;
  options: WorkerOptions;
  log(text: string): void;
  onMessage(incoming: Exclude<HostMessage, { kind: 'reply' }>): void;
  /** What follows a crash: the game is brought back, or only the worker is, or neither. */
  onCrash(next: 'recover' | 'restart' | 'stop', crash: Omit<Crash, 'slot'>): void;
}

export interface Supervisor {
  showWindow(state: WindowState | null): void;
  setClockSpeed(minutesASecond: number): void;
  /** Answers by callback, so that a reply keeps its place among the views and events. */
  ask(request: WorkerRequest, onReply: (result: Result<unknown>) => void): void;
  stop(): Promise<void>;
}

export function supervise(supervision: Supervision): Supervisor {
  const waiting = new Map<number, (result: Result<unknown>) => void>();
  let lastId = 0;
  let streak = 0;
  let lastLine: string | null = null;
  let worker: Worker | null = start();

  function start(): Worker {
    const blackBox = newBlackBox();
    const box = blackBoxIn(blackBox);
    const started = new Worker(supervision.workerFile, { workerData: { ...supervision.options, blackBox } });
    const startedAt = performance.now();
    let death: Pick<Crash, 'kind' | 'error'> | undefined;
    let [beats, silence] = [0, 0];

    const watchdog = setInterval(() => {
      silence = beats > 0 && box.beats() === beats ? silence + 1 : 0;
      beats = box.beats();
      // A developer's worker may be standing at a breakpoint.
      if (silence !== SILENT_SECONDS || supervision.options.developer) return;
      death = { kind: 'hung', error: `The worker did nothing for ${SILENT_SECONDS} seconds, and was stopped.` };
      void started.terminate();
    }, 1000).unref();

    started.on('message', (incoming: FromWorker) => {
      if (incoming.kind === 'fault') supervision.log(incoming.stack);
      else if (incoming.kind === 'reply') settle(incoming.id, incoming.result);
      else supervision.onMessage(incoming);
    });
    started.on('error', (error: unknown) => {
      death = { kind: 'crashed', error: (error instanceof Error && error.stack) || String(error) };
    });
    started.on('exit', (code) => {
      clearInterval(watchdog);
      if (worker !== started) return;
      const { kind, error } = death ?? { kind: 'crashed', error: `The worker ended with code ${code}.` };
      const line = box.held();
      supervision.log(line ? `${error}\nThe command in hand: ${line}` : error);
      streak = performance.now() - startedAt < STEADY_MS ? streak + 1 : 1;
      // A worker that died as it started would only die the same way again.
      const restarts = box.beats() > 0 && streak <= MOST_RESTARTS;
      worker = restarts ? start() : null;
      for (const id of Array.from(waiting.keys())) {
        settle(id, failed(restarts ? 'saves.interrupted' : 'saves.crashedForGood'));
      }
      const next = restarts ? (streak <= MOST_RECOVERIES ? 'recover' : 'restart') : 'stop';
      const again = streak > 1 && line === lastLine;
      lastLine = line;
      supervision.onCrash(next, { kind, error, line, again, accepted: box.counted() });
    });
    return started;
  }

  function settle(id: number, result: Result<unknown>): void {
    waiting.get(id)?.(result);
    waiting.delete(id);
  }

  const post = (outgoing: ToWorker): void => worker?.postMessage(outgoing);

  return {
    showWindow: (state) => post({ kind: 'window', state }),
    setClockSpeed: (minutesASecond) => post({ kind: 'clockSpeed', minutesASecond }),
    ask(request, onReply) {
      // With no worker there is no game left to save, and nothing to stand in the way of quitting.
      if (!worker) return onReply(request.do === 'quit' ? { ok: true, value: null } : failed('saves.crashedForGood'));
      waiting.set(++lastId, onReply);
      post({ kind: 'request', id: lastId, request });
    },
    async stop() {
      const stopping = worker;
      worker = null;
      await stopping?.terminate();
    },
  };
}
