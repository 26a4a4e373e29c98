import { randomBytes } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { visitorOf, welcomeGuest } from '../auth/visitor';
import { logFailure } from '../failure-log';
import type { Services } from '../services';
import { serveApi } from './serve-api';

/** What serves the pages and their files. */
export type Pages = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

const HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'same-origin'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
]);

const pagePolicy = (nonce: string) =>
  [
    "default-src 'self'",
    // React's development build needs eval.
    `script-src 'self' 'nonce-${nonce}'${process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ');

const isFile = (path: string) => path.startsWith('/_next/') || /\.\w+$/.test(path);

export function answerRequests(services: Services, pages: Pages): RequestListener {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(`http://host${request.url!.startsWith('/') ? request.url : '/'}`);
    const visitor = visitorOf(request, services.config);
    response.setHeaders(HEADERS);
    if (url.pathname.startsWith('/api/') || url.pathname === '/healthz') {
      response.setHeader('Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'");
      return serveApi({ ...services, visitor, request, response }, url);
    }
    const policy = pagePolicy(randomBytes(16).toString('base64'));
    response.setHeader('Content-Security-Policy', policy);
    // Next puts the nonce that it finds in the request's header on its own scripts.
    request.headers['content-security-policy'] = policy;
    if (!isFile(url.pathname)) welcomeGuest(response, visitor);
    return pages(request, response);
  }

  return (request, response) =>
    answer(request, response).catch((error) => {
      logFailure('a request', error);
      response.destroy();
    });
}
