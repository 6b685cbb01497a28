import { parentPort, workerData } from 'node:worker_threads';
import { EDITION } from '../host/edition.ts';
import { blackBoxIn } from './black-box.ts';
import type { FromWorker, WorkerOptions } from './messages.ts';
import { startSession } from './session.ts';

const port = parentPort!;
const post = (outgoing: FromWorker): void => port.postMessage(outgoing);

const options = workerData as WorkerOptions;
port.on('message', startSession({ ...options, demo: EDITION.demo }, post));

const { beat } = blackBoxIn(options.blackBox);
beat();
setInterval(beat, 1000).unref();
