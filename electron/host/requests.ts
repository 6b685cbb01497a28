import type { Request } from '#shared/protocol/requests.ts';
import type { SaveFile } from '#shared/protocol/save-files.ts';
import type { Result } from '#shared/protocol/wire.ts';
import { failed } from '../storage/failure.ts';
import type { openLog } from '../storage/log.ts';
import type { Evidence } from '../storage/report-file.ts';
import type { WorkerRequest } from '../worker/messages.ts';
import type { KeptSettings } from './kept-settings.ts';
import { reportFile } from './report.ts';
import type { Supervisor } from './supervisor.ts';

const MOST_MS_TO_ANSWER = 30_000;

interface Links {
  askWorker: Supervisor['ask'];
  settings: KeptSettings;
  log: ReturnType<typeof openLog>;
  offeredFile: (offer: number) => string | undefined;
  /** The worker has agreed to quit, and whoever asked has been told. */
  onQuit: () => void;
}

/** `answer` takes the page's requests, and relays those that are the worker's. `ask` takes the shell's, with a time limit. */
export function routeRequests({ askWorker, settings, log, offeredFile, onQuit }: Links) {
  function relay(request: WorkerRequest, onReply: (result: Result<unknown>) => void): void {
    askWorker(request, (result) => {
      if (!result.ok) log.write('host', `${request.do} failed: ${JSON.stringify(result.reason)}`);
      onReply(result);
      if (result.ok && request.do === 'quit') onQuit();
    });
  }

  function answer(request: Request, onReply: (result: Result<unknown>) => void): void {
    if (request.do === 'openOffered') {
      const file = offeredFile(request.offer);
      return file === undefined ? onReply(failed('saves.badRequest')) : relay({ do: 'openFile', file }, onReply);
    }
    if (request.do === 'makeReport') return void makeReport(request.note).then(onReply);
    if (request.do !== 'loadSettings') return relay(request, onReply);
    settings.follow(request.system);
    onReply({ ok: true, value: { settings: settings.now(), damage: settings.damage } });
  }

  const ask = <Value>(request: WorkerRequest): Promise<Result<Value>> =>
    new Promise((resolve) => {
      setTimeout(() => resolve(failed('saves.notResponding')), MOST_MS_TO_ANSWER).unref();
      relay(request, (result) => resolve(result as Result<Value>));
    });

  /** With no worker to ask, the log and the settings are still worth having. */
  async function makeReport(note: string): Promise<Result<SaveFile>> {
    let asked = await ask<Evidence>({ do: 'evidence' });
    if (!asked.ok && asked.reason.key === 'saves.interrupted') asked = await ask({ do: 'evidence' });
    const evidence = asked.ok ? asked.value : { scene: null, fault: null };
    return { ok: true, value: reportFile(evidence, note, settings.now(), log.read()) };
  }

  return { answer, ask };
}
