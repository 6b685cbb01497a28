import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { decode, encode } from '@msgpack/msgpack';
import { WebSocketServer, type WebSocket } from 'ws';
import { MOST_SAVE_BYTES } from '#shared/protocol/save-files.ts';
import type { Host } from '../host/host.ts';

const LOOPBACK = '127.0.0.1';
const SOCKET_PATH = '/socket';
const UNREADABLE_DATA = 1007;

function connect(socket: WebSocket, host: Host): void {
  const window = host.attach((outgoing) => socket.send(encode(outgoing, { ignoreUndefined: true })));
  socket.on('message', (data: Buffer) => {
    try {
      window.receive(decode(data));
    } catch {
      socket.close(UNREADABLE_DATA);
    }
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => window.detach());
}

/**
 * Puts the host on the server's `/socket`, listens on loopback until the host ends, and returns the address to open.
 * Any page in the player's browser can reach that port, so the socket wants the address's token and its origin.
 */
export async function serveHost(server: Server, host: Host, port: number): Promise<string> {
  await once(server.listen(port, LOOPBACK), 'listening');
  const { origin } = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  const query = `?token=${randomBytes(24).toString('base64url')}`;
  const wanted = Buffer.from(SOCKET_PATH + query);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_SAVE_BYTES + 1024 });

  server.on('upgrade', (request, stream, head) => {
    const asked = Buffer.from(request.url ?? '');
    if (request.headers.origin === origin && asked.length === wanted.length && timingSafeEqual(asked, wanted)) {
      sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, host));
    } else {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  void host.ended.then(() => {
    for (const socket of sockets.clients) socket.close();
    server.close().closeAllConnections();
  });
  return `${origin}/${query}`;
}
