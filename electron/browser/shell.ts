import type { Server } from 'node:http';
import open from 'open';
import { hasDisplay } from '../host/find-electron.ts';
import { startHost, type HostOptions } from '../host/host.ts';
import type { Launch } from '../host/launch.ts';
import { codeOf, inEnglish } from '../storage/failure.ts';
import { quitOnSignals } from './quit-on-signals.ts';
import { serveHost } from './server.ts';

interface BrowserShellOptions extends Launch, Omit<HostOptions, 'log'> {
  port: number;
  open: boolean;
}

/** Prints the address to open, and settles when the player has quit. `server` serves the window's files. */
export async function runBrowserShell(server: Server, shell: BrowserShellOptions): Promise<void> {
  const { file, port, open: opens, ...options } = shell;
  const host = startHost({ ...options, log: console.error });
  const address = await serveHost(server, host, port).catch((error: unknown) => {
    throw new Error(`Port ${port} is ${codeOf(error) === 'EADDRINUSE' ? 'in use' : 'not allowed'}.`, { cause: error });
  });
  const opened = file ? await host.openFile(file) : null;
  if (opened && !opened.ok) throw new Error(inEnglish(opened.reason));
  quitOnSignals(host);
  console.error('Open this address to play. Ctrl+C saves and quits.');
  console.log(address);
  if (opens && hasDisplay()) await open(address).catch(() => console.error('No browser could be opened for you.'));
  await host.ended;
}
