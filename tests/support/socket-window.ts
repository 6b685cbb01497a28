import { once } from 'node:events';
import { decode, encode } from '@msgpack/msgpack';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { HostMessage } from '#shared/protocol/wire.ts';
import { builtBin } from './e2e-build.ts';
import { serve } from './e2e-process.ts';
import { testWindow } from './window.ts';

/** The built browser shell, which is killed after the test. */
export async function servedGame(dataDir: string, args: string[] = [], env = process.env) {
  const play = ['play', ...args, '--browser', '--no-open', '--data-dir', dataDir];
  const served = await serve(process.execPath, [builtBin(), ...play], { env });
  onTestFinished(async () => {
    await served.kill();
  });
  return served;
}

export async function socketWindow(address: string) {
  const { host, search, origin } = new URL(address);
  const socket = new WebSocket(`ws://${host}/socket${search}`, { origin });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const window = testWindow((outgoing) => socket.send(encode(outgoing)));
  socket.on('message', (data: Buffer) => window.hear(decode(data) as HostMessage));
  socket.on('error', () => {});
  window.show();
  await window.until(() => window.session);
  return Object.assign(window, { socket });
}
