import { existsSync, readFileSync, statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Command } from 'commander';
import { BUILT } from '../host/places.ts';
import { writeSaveBytes } from '../storage/disk.ts';
import { decodeReport, MOST_REPORT_BYTES, type Fault, type Report, type Scene } from '../storage/report-file.ts';
import { blackBoxIn, newBlackBox } from '../worker/black-box.ts';
import type { Attempt, FromReplayer, Reached, ReplayOrder } from '../worker/replayer.ts';
import { wholeNumber } from './arguments.ts';

const MOST_HEAP_MB = 2048;
const NOT_REACHED = 2;

interface Options {
  out?: string;
  beforeFault?: boolean;
  patience: number;
  timeout: number;
}

function readReport(file: string): Report {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error('That file is not there.');
  if (!stats.isFile()) throw new Error('That is not a file.');
  if (stats.size > MOST_REPORT_BYTES) {
    throw new Error(`That file is too large to be a report: the limit is ${MOST_REPORT_BYTES / 2 ** 20} MB.`);
  }
  return decodeReport(readFileSync(file));
}

/** Rejects if the scene cannot be played through. A death in the command after it is a result like any other. */
function play(order: Omit<ReplayOrder, 'blackBox'>, options: Options): Promise<Reached & { attempt?: Attempt }> {
  const blackBox = newBlackBox();
  const box = blackBoxIn(blackBox);
  const worker = new Worker(BUILT.replayerFile, {
    workerData: { ...order, blackBox },
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
  });
  let [reached, attempt]: [Reached?, Attempt?] = [];
  let [beats, silence, seconds] = [0, 0, 0];
  const watchdog = setInterval(() => {
    silence = beats > 0 && box.beats() === beats ? silence + 1 : 0;
    beats = box.beats();
    // Patience is for the command that faulted. Loading and hashing a large game may well take longer.
    const isHung = reached && silence >= options.patience;
    if (!isHung && ++seconds < options.timeout) return;
    attempt ??= { outcome: 'hung', error: `Stopped after ${isHung ? silence : seconds} seconds.` };
    void worker.terminate();
  }, 1000);
  worker.on('message', (incoming: FromReplayer) => {
    if ('reached' in incoming) [reached, silence] = [incoming.reached, 0];
    else attempt = incoming.attempt;
  });
  worker.on('error', (error: Error) => {
    attempt ??= { outcome: 'crashed', error: reached ? (error.stack ?? error.message) : error.message };
  });
  return new Promise((resolve, reject) => {
    worker.on('exit', (code) => {
      clearInterval(watchdog);
      if (code !== 0) attempt ??= { outcome: 'crashed', error: `The worker ended with code ${code}.` };
      if (reached) return resolve({ ...reached, attempt });
      reject(new Error(`${box.counted() > 0 ? `At command ${box.counted()}: ` : ''}${attempt?.error}`));
    });
  });
}

const describe = ({ start, lines, stateHash }: Scene, reached: Reached) => ({
  from: Object.keys(start)[0],
  commands: lines.length,
  played: reached.played,
  stoppedAt: reached.stoppedAt,
  recordedStateHash: stateHash,
  stateHash: reached.stateHash,
  reachedStateHash: reached.stateHash === stateHash,
});

const firstLine = (error: string | null): string | undefined => error?.split('\n', 1)[0];

function describeFault({ kind, line, error, scene }: Fault, { attempt, ...reached }: Reached & { attempt?: Attempt }) {
  return {
    kind,
    command: JSON.parse(line ?? 'null') as unknown,
    error,
    ...describe(scene, reached),
    onReplay: attempt ?? null,
    reproduced: attempt?.outcome === kind && (kind !== 'threw' || firstLine(attempt.error) === firstLine(error)),
  };
}

async function replay(file: string, options: Options): Promise<void> {
  const { out, beforeFault = false } = options;
  const { note, versions, scene, fault } = readReport(file);
  const toSave = beforeFault ? fault?.scene : scene;
  if (out !== undefined && !toSave) throw new Error(`It holds no ${beforeFault ? 'fault' : 'game'} to write.`);
  if (out !== undefined && toSave && 'practice' in toSave.start) throw new Error('The practice yard has no saves.');

  const playScene = (each: Scene, last: string | null) =>
    play({ scene: each, last, wantsSave: out !== undefined && each === toSave }, options);
  const game = scene && (await playScene(scene, null));
  const again = fault && (await playScene(fault.scene, fault.line));
  const save = game?.save ?? again?.save;
  if (out !== undefined && save) writeSaveBytes(out, save);

  const result = {
    note,
    versions,
    game: scene && game && describe(scene, game),
    fault: fault && again && describeFault(fault, again),
    wrote: out ?? null,
  };
  // JSON escapes only the lower control characters, and a stranger's text must not steer the terminal.
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(result, null, 2).replaceAll(/[\u007f-\u009f]/g, escape));
  if ([result.game, result.fault].some((part) => part && !part.reachedStateHash)) process.exitCode = NOT_REACHED;
}

export function addReportCommands(program: Command): void {
  const report = program.command('report').description('look into a file made by "Report a problem"');
  report
    .command('replay')
    .description('play its commands again, and try the one that faulted')
    .argument('<file>')
    .option('--out <file>', 'write the game that was reached as a save, to a file that is not there yet')
    .option('--before-fault', 'with --out, write the game as it stood before the fault')
    .option('--patience <seconds>', 'how long the command that faulted may take', wholeNumber(1, 3600), 20)
    .option('--timeout <seconds>', 'how long each of the two replays may take', wholeNumber(1, 86_400), 600)
    .action(async (file: string, options: Options) => {
      if (options.beforeFault && options.out === undefined) throw new Error('--before-fault needs --out.');
      if (options.out !== undefined && existsSync(options.out)) throw new Error(`${options.out} is there already.`);
      await replay(file, options).catch((error: Error) => {
        throw new Error(`${file}: ${error.message}`, { cause: error });
      });
    });
  report.allowExcessArguments().action(() => report.error('error: report takes "replay FILE"'));
}
