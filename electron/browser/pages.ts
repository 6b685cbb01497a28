import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { PAGE_HEADERS } from '../host/page-headers.ts';

export function servePages(rendererDir: string): RequestListener {
  const files = sirv(rendererDir);
  return (request, response) => {
    // Assets are named by their contents, and the tab still needs some of them after the game has quit.
    const caching = request.url?.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-store';
    response.setHeaders(new Map(Object.entries({ ...PAGE_HEADERS, 'Cache-Control': caching })));
    files(request, response);
  };
}
