import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { attachRelay } from '../../src/cli/relay';
import { withLag } from './lag';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.mp3': 'audio/mpeg',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** A plain static host on this machine, which a test can stop, or point at another build through `root`. */
export async function startHost({ root = 'dist', folder = '/', address = '127.0.0.1' } = {}) {
  const host = {
    root,
    url: '',
    /** Served in place of the build's settings, so that no test can reach a public server. */
    network: { relays: [], iceServers: [] },
    /** Lets rooms meet here. Only a browser in a namespace of its own may then open one: see `scripts/isolate.js`. */
    openRelay() {
      host.relay = attachRelay(server, `${folder}relay`);
      host.network.relays = ['relay'];
    },
    /** Called with each file's path before it is served. */
    onRequest: (_path) => {},
    stop: () =>
      new Promise((resolve) => {
        for (const client of host.relay?.clients ?? []) client.terminate();
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const path = pathname.slice(folder.length) || 'index.html';
    await host.onRequest(path);
    if (path === 'network.json') return response.end(JSON.stringify(host.network));
    const body = pathname.startsWith(folder) && (await readFile(join(host.root, path)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    });
    response.end(await withLag(path, body));
  });
  await new Promise((resolve) => server.listen(0, address, resolve));
  host.url = `http://${address}:${server.address().port}${folder}`;
  return host;
}
