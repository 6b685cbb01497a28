import { isAbsolute, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { net, protocol } from 'electron';
import { PAGE_HEADERS } from '../host/page-headers.ts';
import { BUILT } from '../host/places.ts';

const SCHEME = 'app';
const HOSTNAME = 'game';

export const PAGE_URL = `${SCHEME}://${HOSTNAME}/index.html`;

/** Must be called before the app is ready. */
export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

async function fetchPage(address: string): Promise<Response> {
  const { hostname, pathname } = new URL(address);
  const file = join(BUILT.rendererDir, decodeURIComponent(pathname));
  const inside = relative(BUILT.rendererDir, file);
  if (hostname !== HOSTNAME || inside.split(sep)[0] === '..' || isAbsolute(inside)) {
    return new Response(null, { status: 403 });
  }
  const { body, headers } = await net.fetch(pathToFileURL(file).href);
  return new Response(body, { headers: { ...Object.fromEntries(headers), ...PAGE_HEADERS } });
}

export function servePages(): void {
  protocol.handle(SCHEME, ({ url }) => fetchPage(url).catch(() => new Response(null, { status: 404 })));
}
