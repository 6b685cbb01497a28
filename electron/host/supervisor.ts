import { Worker } from 'node:worker_threads';
import type { WindowState } from '#shared/protocol/requests.ts';
import type { HostMessage, Result } from '#shared/protocol/wire.ts';
import { failed } from '../storage/failure.ts';
import type { FromWorker, ToWorker, WorkerOptions, WorkerRequest } from '../worker/messages.ts';

export interface Supervision {
  workerFile: string;
  options: WorkerOptions;
  log(text: string): void;
  onMessage(incoming: Exclude<HostMessage, { kind: 'reply' }>): void;
  /** A worker that never answered a request is not started again: it would only crash the same way. */
  onCrash(restarted: boolean): void;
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
  let worker: Worker | null = start();

  function start(): Worker {
    const started = new Worker(supervision.workerFile, { workerData: supervision.options });
    let answered = false;
    started.on('message', (incoming: FromWorker) => {
      answered ||= incoming.kind === 'reply';
      if (incoming.kind === 'fault') supervision.log(incoming.stack);
      else if (incoming.kind === 'reply') settle(incoming.id, incoming.result);
      else supervision.onMessage(incoming);
    });
    started.on('error', (error: Error) => supervision.log(error.stack ?? error.message));
    started.on('exit', () => {
      if (worker !== started) return;
      worker = answered ? start() : null;
      for (const id of Array.from(waiting.keys()))
        settle(id, failed(answered ? 'saves.crashed' : 'saves.crashedForGood'));
      supervision.onCrash(answered);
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
