import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

/** 1.6 Mbit/s. */
export const BYTES_PER_MS = 200;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 4000;
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A static host behind one slow link, which all requests share. A browser's own throttle leaves out the service worker. */
export async function startSlowHost() {
  const packed = new Map<string, Buffer>();
  let linkFreeAt = 0;
  const server = createServer(async (request, response) => {
    let sentAt = performance.now() + ROUND_TRIP_MS;
    const file = join(host.root, new URL(request.url ?? '', host.url).pathname.slice(1) || 'index.html');
    if (!existsSync(file)) return response.writeHead(404).end();
    const body = packed.get(file) ?? gzipSync(readFileSync(file));
    packed.set(file, body);
    const isForPage = !`${request.url} ${request.headers.referer}`.includes('/sw.js');
    await delay(sentAt - performance.now());
    // GitHub Pages lets a browser keep a file for ten minutes too.
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, {
      'content-type': type,
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    });
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      sentAt = Math.max(sentAt, linkFreeAt) + packet.length / BYTES_PER_MS;
      linkFreeAt = sentAt;
      await delay(Math.max(0, sentAt - performance.now()));
      response.write(packet);
      host.sent.push({ at: Date.now(), bytes: packet.length, isForPage });
    }
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const host = {
    root: 'dist',
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    sent: [] as { at: number; bytes: number; isForPage: boolean }[],
    stop(): void {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
