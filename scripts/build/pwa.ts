import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { contentSecurityPolicy } from '../../src/platform/csp.ts';
import {
  NETWORK_SETTINGS_FILE,
  NetworkSettingsSchema,
  outsideRelays,
} from '../../src/platform/network-settings.ts';

/** Shipped through CSS or in the service worker, where Vite's list of licences does not look. */
const UNLISTED_PACKAGES = ['@fontsource/fredoka', 'workbox-precaching', 'workbox-strategies', 'workbox-core'];
/** Languages, workers and icons. */
const LATER = /^assets\/[a-z]{2}-|worker-|^icons\//;

const readText = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

/** Only the built page gets it, since the dev server injects styles inline. */
function policyInPage(): Plugin {
  const settings = v.safeParse(
    NetworkSettingsSchema,
    JSON.parse(readText(`public/${NETWORK_SETTINGS_FILE}`)),
  );
  if (!settings.success) throw new Error(`public/${NETWORK_SETTINGS_FILE}:\n${v.summarize(settings.issues)}`);
  const policy = contentSecurityPolicy(outsideRelays(settings.output));
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) => html.replace(/<meta charset[^>]*>/, `$&\n    ${tag}`),
  };
}

function unlistedLicences(): Plugin {
  return {
    name: 'unlisted-licences',
    writeBundle({ dir = 'dist' }) {
      for (const name of UNLISTED_PACKAGES) {
        const { version, license } = JSON.parse(readText(`node_modules/${name}/package.json`));
        const text = readText(`node_modules/${name}/LICENSE`).trim();
        appendFileSync(join(dir, 'licenses.md'), `\n## ${name} - ${version} (${license})\n\n${text}\n`);
      }
    },
  };
}

export function pwa(): PluginOption {
  return [
    policyInPage(),
    unlistedLicences(),
    VitePWA({
      manifest: JSON.parse(readText('manifest.webmanifest')),
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        // The plugin lists the manifest by itself.
        globIgnores: ['screenshots/**', 'manifest.webmanifest'],
        // What a newcomer is about to ask for comes first.
        manifestTransforms: [
          (files) => ({
            manifest: files.toSorted((a, b) => Number(LATER.test(a.url)) - Number(LATER.test(b.url))),
          }),
        ],
      },
    }),
  ];
}
