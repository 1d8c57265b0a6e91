import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { excerpt, InputError } from '../engine/input-error';
import { message } from '../engine/message';
import { parseWholeNumber } from '../engine/options';
import { t } from '../i18n/translate';
import { contentSecurityPolicy, withOwnHostOnly } from '../platform/csp';
import { NETWORK_SETTINGS_FILE, type NetworkSettings } from '../platform/network-settings';
import { readArguments, TEXT } from './arguments';
import { printError, printLine } from './output';
import { attachRelay, RELAY_PATH } from './relay';

export const DEFAULT_PORT = 8989;

function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader('content-security-policy', contentSecurityPolicy());
  response.setHeader('x-content-type-options', 'nosniff');
  // An asset's name changes with its content.
  if (path.startsWith('/assets/')) response.setHeader('cache-control', 'max-age=31536000, immutable');
}

/** Rooms meet at this server's own relay, so the two files that name outside servers are changed on their way out. */
function serveSite(site: string): RequestListener {
  // `dev` looks for each file afresh, so a new build is served without a restart.
  const files = sirv(site, { dev: true, etag: true, setHeaders });
  const settings: NetworkSettings = { relays: [RELAY_PATH], iceServers: [] };
  return async (request, response) => {
    const [path] = (request.url as string).split('?');
    const answer = (type: string, body: string): void => {
      setHeaders(response, path);
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
    };
    const isPage = /^\/(index(\.html)?)?$/.test(path);
    const page = isPage && (await readFile(join(site, 'index.html'), 'utf8').catch(() => null));
    if (page) answer('text/html;charset=utf-8', withOwnHostOnly(page));
    else if (path === `/${NETWORK_SETTINGS_FILE}`) answer('application/json', JSON.stringify(settings));
    else files(request, response);
  };
}

function reachableHosts(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [isIPv6(host) ? `[${host}]` : host];
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = own.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['localhost', ...outward.map(({ address }) => address)];
}

export async function serveCommand(words: string[]): Promise<void> {
  const { values } = readArguments('serve', words, { port: TEXT, host: TEXT }, 0);
  const { port: flag, host = 'localhost' } = values;
  const port = parseWholeNumber(flag ? 'port' : 'PORT', flag ?? (process.env.PORT || DEFAULT_PORT), 0, 65535);
  // The built command lies in bin/, beside dist/.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  if (!existsSync(join(site, 'index.html'))) throw new InputError('cli.noSite', { site });

  const server = createServer(serveSite(site));
  attachRelay(server);
  // Node would pick either of localhost's two addresses, and not every client tries both.
  server.listen(port, host === 'localhost' ? '127.0.0.1' : host);
  await once(server, 'listening').catch(({ code }) => {
    throw new InputError('cli.cannotListen', { code: String(code), port, host: excerpt(host) });
  });
  const hosts = reachableHosts(host);
  const addresses = hosts.map((name) => `http://${name}:${(server.address() as AddressInfo).port}/`);
  await printLine(t('cli.serving', { addresses: addresses.join(' and ') }));
  if (hosts.some((name) => !/^(localhost|127\.|\[::1\])/.test(name))) printError(message('cli.needsHttps'));
}
