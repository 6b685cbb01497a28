import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { PAGE_HEADERS } from '../host/page-headers.ts';

export function servePages(rendererDir: string): RequestListener {
  const files = sirv(rendererDir, { etag: true });
  return (request, response) => {
    response.setHeaders(new Map(Object.entries({ ...PAGE_HEADERS, 'Cache-Control': 'no-cache' })));
    files(request, response);
  };
}
