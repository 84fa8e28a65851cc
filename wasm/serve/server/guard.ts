import type { IncomingMessage } from 'node:http';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * Why a request is refused, if it is. Any web page can make a browser send requests to loopback,
 * or point its own host name at it; neither may start a tool or read the RTL.
 */
export function refusalOf({ headers }: IncomingMessage): string | undefined {
  const { host = '', origin } = headers;
  if (!LOOPBACK_HOST.test(host)) return 'This server answers only to 127.0.0.1 and localhost.';
  const isForeign =
    origin === undefined
      ? headers['sec-fetch-site'] === 'cross-site' && headers['sec-fetch-mode'] !== 'navigate'
      : origin !== `http://${host}`;
  return isForeign ? 'This server refuses requests from other origins.' : undefined;
}
