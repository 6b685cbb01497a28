import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type { Transport } from '#shared/protocol/wire.ts';
import { must, strict } from './strict.ts';

type Post = (channel: string, ...args: unknown[]) => void;

/** Messages are cloned, and arrive later and in order. */
const overIpc =
  (deliver: Post): Post =>
  (channel, ...args) => {
    const copies = structuredClone(args);
    setImmediate(() => deliver(channel, ...copies));
  };

/** Runs the preload as the sandbox does: one CommonJS script, with none of Node's globals and no module but Electron. */
export function loadPage(preloadFile: string, toMain: Post) {
  const listeners = new EventEmitter();
  const world: Record<string, Transport> = {};
  const electron = strict('preload', {
    contextBridge: strict('contextBridge', {
      exposeInMainWorld: (name: string, api: Transport) => (world[name] = api),
    }),
    ipcRenderer: strict('ipcRenderer', { send: overIpc(toMain), on: listeners.on.bind(listeners) }),
  });
  const require = (name: string) => {
    must(name === 'electron', `a sandboxed preload cannot require "${name}"`);
    return electron;
  };
  runInNewContext(readFileSync(preloadFile, 'utf8'), { require, exports: {} });
  return { world, deliver: overIpc((channel, ...args) => listeners.emit(channel, { sender: electron }, ...args)) };
}
