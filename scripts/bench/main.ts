// `npm run bench` measures everything; `npm run bench -- rules sizes` only those parts. See docs/performance.md.

import { cpus, loadavg } from 'node:os';
import { measureAnswers } from './parts/answers.ts';
import { measureFrames, measureSlowFrames } from './parts/frames.ts';
import { measureHints } from './parts/hints.ts';
import { measureLeaks } from './parts/leaks.ts';
import { measureLongGames } from './parts/long-games.ts';
import { measureRest } from './parts/rest.ts';
import { measureDuels, measureThinking } from './parts/rivals.ts';
import { measureRooms } from './parts/rooms.ts';
import { measureRules } from './parts/rules.ts';
import { measureSizes } from './parts/sizes.ts';
import { measureSlowLink, measureUpdate } from './parts/slow-link.ts';
import { measureStorage } from './parts/storage.ts';
import { Rig } from './rig.ts';
import { formatTable, type Row } from './table.ts';

const PARTS: Readonly<Record<string, (rig: Rig) => Promise<Row[]>>> = {
  frames: measureFrames,
  'slow-frames': measureSlowFrames,
  rules: measureRules,
  duels: measureDuels,
  thinking: measureThinking,
  rooms: measureRooms,
  hints: measureHints,
  rest: measureRest,
  answers: measureAnswers,
  leaks: measureLeaks,
  sizes: measureSizes,
  'slow-link': measureSlowLink,
  update: measureUpdate,
  storage: measureStorage,
  'long-games': measureLongGames,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const rig = await Rig.start();
try {
  const machine = `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`;
  const rows: Row[] = [];
  for (const name of names) {
    const began = performance.now();
    rows.push(...(await PARTS[name](rig)));
    await rig.closePages();
    console.error(`Measured ${name} in ${Math.round((performance.now() - began) / 1000)} s.`);
  }
  console.log(`\n${machine}, Chromium ${rig.browser.version()}\n\n${formatTable(rows)}`);
} finally {
  await rig.stop();
}
