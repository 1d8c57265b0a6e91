import { setTimeout as delay } from 'node:timers/promises';

// A busy machine lets a key or a click overtake work that the page has begun. These bring that about on any machine.
const FILE_LAG_MS = Number(process.env.HOST_LAG_MS ?? 0);
const PAGE_LAG_MS = Number(process.env.PAGE_LAG_MS ?? 0);

/** Runs in the page, before each of its scripts. */
function lagPage(mostMs) {
  if (globalThis.lagged) return;
  const wait = setTimeout.bind(globalThis);
  globalThis.lagged = (value) => new Promise((resolve) => wait(resolve, Math.random() * mostMs, value));
  if (!globalThis.IDBTransaction) return;
  const listen = EventTarget.prototype.addEventListener;
  IDBTransaction.prototype.addEventListener = function (type, listener) {
    listen.call(this, type, type === 'complete' ? (event) => lagged(event).then(listener) : listener);
  };
}

/** The file, late. A script's imports and database transactions then end late too. */
export async function withLag(path, body) {
  if (FILE_LAG_MS) await delay(Math.random() * FILE_LAG_MS);
  if (!PAGE_LAG_MS || !/^assets\/.*\.js$/.test(path)) return body;
  return `(${lagPage})(${PAGE_LAG_MS});${String(body).replace(/import\(`[^`]*`\)/g, '$&.then(lagged)')}`;
}
