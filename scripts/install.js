// Installs the packages unless they are already the lock file's, so that a fresh checkout needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

const isMissing = ([folder, { version, optional }]) => {
  if (folder === '' || optional) return false;
  const manifest = `${folder}/package.json`;
  return !existsSync(new URL(manifest, root)) || readJson(manifest).version !== version;
};

if (Object.entries(readJson('package-lock.json').packages).some(isMissing)) {
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exit(spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status ?? 1);
}
