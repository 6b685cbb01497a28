import { decode, encode } from '@msgpack/msgpack';
import { message } from '#shared/protocol/message.ts';
import type { HostMessage, Transport } from '#shared/protocol/wire.ts';

declare global {
  interface Window {
    /** Set by Electron's preload script. */
    hostBridge?: Transport;
  }
}

const HOST_LOST: HostMessage = {
  kind: 'session',
  session: { phase: 'ended', developer: false, slot: null, problem: message('saves.hostLost') },
  views: {},
};

function socketTransport(): Transport {
  const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.binaryType = 'arraybuffer';
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  return {
    send: (outgoing) => void opened.then(() => socket.send(encode(outgoing, { ignoreUndefined: true }))),
    listen(listener) {
      socket.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) =>
        listener(decode(data) as HostMessage),
      );
      socket.addEventListener('close', () => listener(HOST_LOST));
    },
  };
}

export const transport: Transport = window.hostBridge ?? socketTransport();
