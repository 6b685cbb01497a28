import { contextBridge, ipcRenderer } from 'electron';
import type { HostMessage, Transport } from '#shared/protocol/wire.ts';
import { CHANNEL, LISTENING } from '../host/channel.ts';

const bridge: Transport = {
  send: (outgoing) => ipcRenderer.send(CHANNEL, outgoing),
  listen(listener) {
    // The IPC event stays on this side: it would hand the page `ipcRenderer` itself.
    ipcRenderer.on(CHANNEL, (_event, incoming: HostMessage) => listener(incoming));
    ipcRenderer.send(LISTENING);
  },
};

contextBridge.exposeInMainWorld('hostBridge', bridge);
