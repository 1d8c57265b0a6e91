import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { RELAY_LIMITS } from '../../src/cli/relay';
import { contentSecurityPolicy } from '../../src/platform/csp';
import { expectRefusal, run, start } from './command';

async function serve(words, env) {
  const [said] = await once(start(words, env).stdout, 'data');
  return new URL(/http:\S+/.exec(said)[0]);
}

it('serves the site on localhost by default, with its policy', async () => {
  const address = await serve('', { PORT: '0' });
  expect(address.hostname).toBe('localhost');
  const page = await fetch(`${address}?from=home`);
  const built = readFileSync('dist/index.html', 'utf8');
  const { relays } = JSON.parse(readFileSync('public/network.json', 'utf8'));
  expect(built).toContain(`connect-src 'self' blob: ${relays.join(' ')};`);
  expect(await page.text()).toBe(built.replace(` ${relays.join(' ')}`, ''));
  expect(await (await fetch(`${address}network.json`)).json()).toEqual({ relays: ['relay'], iceServers: [] });
  expect(page.headers.get('content-security-policy')).toBe(contentSecurityPolicy());
  expect((await fetch(`${address}sw.js`)).headers.get('content-type')).toContain('text/javascript');
  expect(page.headers.get('cache-control')).toBe('no-cache');
});

it('serves nothing outside the site', async () => {
  const { port } = await serve('serve --port 0', { PORT: 'ignored' });
  const outside = ['/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json', '/..\\package.json'];
  for (const path of [...outside, '/assets', '/%00', '/%', '/missing.js']) {
    // `fetch` would tidy the path before sending it.
    const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
    expect([path, response.resume().statusCode]).toEqual([path, 404]);
  }
});

it('says so when its port is taken, or is no port', async () => {
  const { port } = await serve('--port 0');
  expectRefusal(run(`serve --port ${port}`), `Port ${port} is already in use`);
  expectRefusal(run('serve', '', { PORT: 'eighty' }), 'PORT must be');
});

it('relays a room’s events to those who are listening, stores none, and hangs up on anything else', async () => {
  const { port } = await serve('--port 0');
  const connect = async (origin = `http://127.0.0.1:${port}`) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/relay`, { origin });
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(data)));
    await once(socket, 'open');
    const ask = async (message) => {
      socket.send(JSON.stringify(message));
      await once(socket, 'message');
    };
    return { socket, heard, ask };
  };
  const event = (topic, more = {}) => [
    'EVENT',
    { id: '1', kind: 20_001, tags: [['x', topic]], content: 'hi', ...more },
  ];
  const request = (topic) => ['REQ', `for-${topic}`, { '#x': [topic] }];

  const [speaker, listener] = [await connect(), await connect()];
  await speaker.ask(event('a', { content: 'too early' }));
  await listener.ask(request('a'));
  await speaker.ask(event('b'));
  await speaker.ask(event('a'));
  await expect
    .poll(() => listener.heard)
    .toEqual([
      ['EOSE', 'for-a'],
      ['EVENT', 'for-a', event('a')[1]],
    ]);

  const many = (count, make) => Array.from({ length: count + 1 }, (_, index) => make(`${index}`));
  for (const messages of [
    ['hello'],
    [event('a', { kind: 1 })],
    [['REQ', 'all', {}]],
    [event('a', { content: ' '.repeat(RELAY_LIMITS.bytes) })],
    many(RELAY_LIMITS.topics, request),
    many(RELAY_LIMITS.messagesPerSecond * 5, event),
  ]) {
    const { socket } = await connect();
    for (const message of messages) socket.send(JSON.stringify(message));
    await once(socket, 'close');
  }
  await expect(connect('https://elsewhere.example')).rejects.toThrow('401');
  await speaker.ask(event('b'));
  for (const { socket } of [speaker, listener]) socket.close();
});
