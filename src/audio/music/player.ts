import { Howl, Howler } from 'howler/src/howler.core.js';
import type { Tune } from '../../engine/sounds';
import { connect } from '../../platform/worker';
import type { MusicApi, RenderedTune } from './worker';

const FADE_MS = 900;

/** One place's music: its parts loop in step, each at a level of its own. */
export class MusicPlayer {
  private readonly worker = connect<MusicApi>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  private howl: Howl | undefined;
  private ids: number[] = [];
  private wanted: readonly number[] | null = null;
  private heard: readonly number[] | null = null;
  private address = '';

  constructor(readonly tune: Tune) {
    // A game does without its music sooner than stop for it.
    this.worker.call((render) => render(tune)).then((rendered) => this.load(rendered), this.worker.stop);
  }

  /** Null pauses it. */
  setLevels(levels: readonly number[] | null): void {
    this.wanted = levels;
    const { howl, heard } = this;
    if (howl?.state() !== 'loaded' || String(levels) === String(heard)) return;
    if (levels && Howler.ctx.state !== 'running') return;
    this.heard = levels;
    if (!levels) {
      howl.pause();
      return;
    }
    if (!heard) this.ids = levels.map((_, part) => howl.play(this.ids[part] ?? `part${part}`));
    for (const [part, level] of levels.entries()) {
      const id = this.ids[part];
      const from = heard?.[part] ?? 0;
      if (level === from) howl.volume(level, id);
      else howl.fade(from, level, FADE_MS, id);
    }
  }

  close(): void {
    this.worker.stop();
    this.howl?.unload();
    URL.revokeObjectURL(this.address);
  }

  private load({ wav, parts, partMs }: RenderedTune): void {
    this.worker.stop();
    this.address = URL.createObjectURL(wav);
    const loops = Array.from({ length: parts }, (_, part) => [`part${part}`, [part * partMs, partMs, true]]);
    this.howl = new Howl({
      src: [this.address],
      format: ['wav'],
      sprite: Object.fromEntries(loops),
      volume: 0,
      onload: () => this.setLevels(this.wanted),
    });
  }
}
