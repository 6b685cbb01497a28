import { parentPort, workerData } from 'node:worker_threads';
import type { FromWorker, WorkerOptions } from './messages.ts';
import { startSession } from './session.ts';

const port = parentPort!;
const post = (outgoing: FromWorker): void => port.postMessage(outgoing);

port.on('message', startSession(workerData as WorkerOptions, post));
