#!/usr/bin/env node
// This file must run on Node 20, which better-sqlite3 crashes, so the rest is imported only once the version is known.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { join } from 'node:path';

const LEAST_NODE = 24;

/** The binary in the optional `node` package. */
function packagedNode(): string | undefined {
  const name = process.platform === 'win32' ? 'node.exe' : 'node';
  const folders = createRequire(import.meta.url).resolve.paths('node') ?? [];
  return folders.map((folder) => join(folder, 'node', 'bin', name)).find(existsSync);
}

function relaunch(): void {
  const node = packagedNode();
  if (!node || node === process.execPath) {
    console.error(
      `Smoke & Honey needs Node ${LEAST_NODE}, or its optional "node" package; this is ${process.version}.`,
    );
    process.exit(1);
  }
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  // Windows gives Ctrl+C to both processes, and anything passed on there would kill the game before it had saved.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.platform !== 'win32' && child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal!]));
}

if (Number.parseInt(process.versions.node) >= LEAST_NODE) await import('./index.ts');
else relaunch();
