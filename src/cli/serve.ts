import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, quote } from '../engine/input-error';
import { parseWholeNumber } from '../engine/options';
import { readArguments } from './arguments';
import { printError, printLine } from './output';
import { serveFiles } from './site';

export const DEFAULT_PORT = 8989;

function listenError({ code, message }: NodeJS.ErrnoException, host: string, port: number): InputError {
  const another = 'Choose another with --port or PORT; 0 finds a free one.';
  if (code === 'EADDRINUSE') return new InputError(`Port ${port} is already in use. ${another}`);
  if (code === 'EACCES') return new InputError(`You have no permission to use port ${port}. ${another}`);
  return new InputError(
    `Cannot listen on ${quote(host)}. --host must be an address of this computer (${code ?? message}).`,
  );
}

function reachableHosts(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [isIPv6(host) ? `[${host}]` : host];
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = own.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['localhost', ...outward.map(({ address }) => address)];
}

export async function serveCommand(words: string[]): Promise<void> {
  const args = readArguments('serve', words, ['port', 'host'], 0);
  const [flag, host = 'localhost'] = [args.get('port'), args.get('host')];
  const port = parseWholeNumber(flag ? 'port' : 'PORT', flag ?? (process.env.PORT || DEFAULT_PORT), 0, 65535);
  // The built command lies in bin/, beside dist/.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  if (!existsSync(join(site, 'index.html')))
    throw new InputError(`There is no site in ${site}. Build it with npm run build.`);

  // Node would pick either of localhost's two addresses, and not every client tries both.
  const server = createServer(serveFiles(site)).listen(port, host === 'localhost' ? '127.0.0.1' : host);
  await once(server, 'listening').catch((error) => {
    throw listenError(error, host, port);
  });
  const hosts = reachableHosts(host);
  const addresses = hosts.map((name) => `http://${name}:${(server.address() as AddressInfo).port}/`);
  await printLine(`Snake Garden is at ${addresses.join(' and ')}`);
  if (hosts.some((name) => !/^(localhost|127\.|\[::1\])/.test(name)))
    printError('Other devices can play there, but installing and offline play need HTTPS.');
}
