import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

export interface Served {
  address: string;
  child: ChildProcess;
  stderr: () => string;
  /** Settles with the exit code. */
  exited: Promise<number | null>;
  kill: () => Promise<unknown>;
}

/** Starts a command that serves the game, and waits for it to print its address. */
export async function serve(file: string, args: string[], options: SpawnOptions = {}): Promise<Served> {
  const child = spawn(file, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const killNow = () => child.kill('SIGKILL');
  process.once('exit', killNow);
  const exited = once(child, 'close').then(([code]) => {
    process.off('exit', killNow);
    return code as number | null;
  });
  const address = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => line.startsWith('http') && resolve(line));
    exited.then(() => reject(new Error(`The game did not start: ${stderr}`)), reject);
  });
  return { address, child, stderr: () => stderr, exited, kill: () => (killNow(), exited) };
}
