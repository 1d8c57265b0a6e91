import { type Browser, chromium, type Page } from '@playwright/test';
import { build, type PreviewServer, preview, type Rolldown } from 'vite';
import { atlas } from '../build/atlas.ts';
import { launchOptions } from '../chromium.js';
import { installProbe } from './probe.ts';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** An isolated page has a clock of 5 µs, in place of 100. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** The built site on a local host, and a browser to visit it. */
export class Rig {
  private labFiles: ReturnType<typeof bundleLab> | undefined;

  private constructor(
    readonly browser: Browser,
    private readonly server: PreviewServer,
  ) {}

  static async start(): Promise<Rig> {
    const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 0 } });
    return new Rig(await chromium.launch(launchOptions()), server);
  }

  /** A phone that has never been to the site. */
  async visitor(serviceWorkers: 'allow' | 'block' = 'block'): Promise<Page> {
    const baseURL = this.server.resolvedUrls?.local[0];
    const context = await this.browser.newContext({ ...PHONE, baseURL, serviceWorkers });
    await context.addInitScript(installProbe);
    context.on('weberror', (error) => console.error(error.error()));
    return context.newPage();
  }

  /** Opens the lab at the site's origin, so that it shares the site's storage. */
  async openLab(page?: Page): Promise<Page> {
    this.labFiles ??= bundleLab();
    const files = await this.labFiles;
    const lab = page ?? (await this.visitor());
    await lab.route('**/lab/**', (route) => {
      const name = route.request().url().split('/lab/')[1];
      const contentType = name.endsWith('.js') ? 'text/javascript' : 'text/html';
      return route.fulfill({ body: files.get(name), contentType, headers: ISOLATED });
    });
    await lab.goto('lab/index.html');
    await lab.waitForFunction(() => window.lab);
    return lab;
  }

  async closePages(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.close();
  }
}

/** The lab is the product's own modules, bundled as the site is, with no screens round them. */
async function bundleLab(): Promise<Map<string, string>> {
  const { output } = (await build({
    configFile: false,
    root: 'scripts/bench/lab',
    base: './',
    logLevel: 'error',
    plugins: [atlas()],
    build: { target: 'es2022', write: false, minify: !process.env.BENCH_UNMINIFIED },
  })) as Rolldown.RolldownOutput;
  return new Map(
    output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : String(file.source)]),
  );
}
