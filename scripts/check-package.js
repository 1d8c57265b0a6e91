// Installs the package outside the checkout, from its tarball and from a git URL, and runs each command there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const CHECKOUT = fileURLToPath(new URL('..', import.meta.url));
const MAY_SHIP =
  /^(package\.json|README\.md|LICENSE|bin(\/snake-garden\.js|\/licenses\.md)?|dist(\/.+(?<!\.map|\.ts))?)$/;
const BUNDLED = [
  'pixi.js',
  'howler',
  'preact',
  'idb',
  'valibot',
  'workbox-window',
  'workbox-precaching',
  '@fontsource/fredoka',
];
const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'snake-garden-package-'));

const run = (cwd, [program, ...args], input = '') =>
  execFileSync(program, args, { cwd, input, encoding: 'utf8', stdio: 'pipe' });

/** The working tree as a fresh repository: nothing installed, nothing built. */
function copySource() {
  const source = join(scratch, 'source');
  const files = run(CHECKOUT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split(
    '\0',
  );
  for (const file of files)
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(source, file));
  const git = [
    'git',
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@localhost',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Check']])
    run(source, [...git, ...args]);
  return source;
}

function checkContents(installed) {
  const strangers = readdirSync(installed, { recursive: true }).filter((file) => !MAY_SHIP.test(file));
  assert.deepEqual(strangers, [], 'The package holds files that do not run.');
  const licences = readFileSync(join(installed, 'dist/licenses.md'), 'utf8');
  for (const name of BUNDLED)
    assert.ok(licences.includes(`## ${name} `), `The licence of ${name} is missing.`);
  assert.match(readFileSync(join(installed, 'bin/licenses.md'), 'utf8'), /## sirv /);
}

function checkCommands(home) {
  const command = (words, input) =>
    run(home, ['npx', '--no', '--', 'snake-garden', ...words.split(' ')], input);
  assert.equal(command('--version'), `${version}\n`);
  assert.match(command('--help'), /snake-garden play/);
  assert.match(command('play classic --seed 7', 'up\n'), /"step":0.*\n.*"step":1,/);
  const played = command('autoplay slither --seed 7 --steps 200 --record replay.json');
  assert.equal(JSON.parse(played).step, 200);
  assert.equal(command('verify replay.json'), played);
  writeFileSync(join(home, 'level.txt'), '12x11 W2,2 S4,4\n');
  assert.equal(JSON.parse(command('levels convert level.txt --to json')).levels[0].width, 12);
  assert.match(command('levels check level.txt'), /Level 1/);
}

async function checkServing(home, installed) {
  // In a process group of its own, since npx does not pass a signal on to the command.
  const options = {
    cwd: home,
    detached: true,
    env: { ...process.env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  };
  const server = spawn('npx', ['--no', '--', 'snake-garden'], options);
  try {
    const [said] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [address] = /http:\S+/.exec(said);
    const site = readdirSync(join(installed, 'dist'), { recursive: true }).filter((file) =>
      file.includes('.'),
    );
    assert.ok(site.includes('index.html') && site.includes('sw.js'), 'The site is missing.');
    for (const file of site) {
      const served = Buffer.from(await (await fetch(address + file)).arrayBuffer());
      // The command puts its own relay in place of the outside servers that these two name.
      if (file === 'index.html' || file === 'network.json') {
        assert.match(String(served), /id="app"|"relays"/, `${file} is not served.`);
        assert.doesNotMatch(String(served), /wss:\/\/|stun:/, `${file} names an outside server.`);
      } else assert.ok(served.equals(readFileSync(join(installed, 'dist', file))), `${file} is not served.`);
    }
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
}

async function checkInstall(name, from) {
  const home = join(scratch, name);
  const installed = join(home, 'node_modules/snake-garden');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  run(home, ['npm', 'install', '--no-audit', '--no-fund', from]);
  checkContents(installed);
  checkCommands(home);
  await checkServing(home, installed);
  console.log(`Installed from ${name}: it serves the game, and every command works.`);
}

try {
  const source = copySource();
  const [packed] = JSON.parse(run(source, ['npm', 'pack', '--json', '--pack-destination', scratch]));
  console.log(`${packed.filename}: ${packed.entryCount} files, ${Math.round(packed.size / 1000)} KB.`);
  await checkInstall('tarball', join(scratch, packed.filename));
  await checkInstall('git', `git+${pathToFileURL(source)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
