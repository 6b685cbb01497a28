import { contextBridge, ipcRenderer } from 'electron';
import type { HostMessage, Transport } from '#shared/protocol/wire.ts';
import { CHANNEL } from '../host/channel.ts';

const bridge: Transport = {
  send: (outgoing) => ipcRenderer.send(CHANNEL, outgoing),
  // The IPC event stays on this side: it would hand the page `ipcRenderer` itself.
  listen: (listener) => void ipcRenderer.on(CHANNEL, (_event, incoming: HostMessage) => listener(incoming)),
};

contextBridge.exposeInMainWorld('hostBridge', bridge);
