import { signal } from '@preact/signals';
import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { restore } from '../engine/playback';
import { RecordedGame } from '../engine/recorded-game';
import { loadGame } from '../games';
import { withLastSteps } from '../storage/pending-writes';
import { type Claim, claimSlot, discardSave, loadSave, quarantineSave, type Save } from '../storage/saves';
import { type Autosave, autosave } from './autosave';
import { type Launch, setupFor } from './launch';
import { launchOfSave, traitsOf } from './launch-kinds';
import { PlaySession } from './play-session';
import { keepScore } from './scoring';

/** Holds the right to one saved game while its screen is open, and begins each game that is played there. */
export class SaveSlot {
  readonly session = signal<PlaySession | null>(null);
  /** Another tab has taken the game. */
  readonly isLost = signal(false);
  private claim: Claim | null = null;
  private closed = false;
  private saving: Autosave | null = null;
  private stopScoring: (() => void) | null = null;

  constructor(
    private readonly game: Game,
    private readonly launch: Launch,
    private readonly mayReplace: (savedScore: number) => Promise<boolean>,
  ) {}

  /** Continues the saved game, if there is one and no new one is asked for. */
  async open(isNew: boolean): Promise<void> {
    const { game, launch } = this;
    // A bad link is refused before it can disturb another tab or ask about the saved game.
    const setup = await setupFor(game, launch);
    const { slot, day } = traitsOf(game, launch);
    if (slot) this.claim = await claimSlot(slot, () => this.lose());
    if (this.closed) return this.close();

    const saved = slot && (await loadSave(slot));
    if (saved) {
      const carriesOn = day ? day === saved.marks.daily : !isNew;
      if (carriesOn || !(await this.mayReplace(saved.recording.score))) {
        if (await this.restoreSave(withLastSteps(saved))) return;
      } else if (!this.closed) await discardSave(saved);
    }
    this.play(new PlaySession(new RecordedGame(game, setup), launch));
  }

  /** Starts a new game, asking first if one is under way. Returns false if the player would rather keep that. */
  async begin(launch: Launch, { asks = true } = {}): Promise<boolean> {
    const old = this.session.value;
    const game = old ? await loadGame(old.run.game.id) : this.game;
    const setup = await setupFor(game, launch);
    if (old?.isUnderWay && this.claim) {
      if ((asks && !(await this.mayReplace(old.run.world.score))) || this.closed) return false;
      this.stopWriting();
      await discardSave(old.toSave());
    }
    this.play(new PlaySession(new RecordedGame(game, setup), launch));
    return true;
  }

  close(): void {
    this.closed = true;
    this.saving?.flush();
    this.stopWriting();
    void this.claim?.release();
  }

  private async restoreSave(saved: Save): Promise<boolean> {
    const { recording } = saved;
    const game = await loadGame(recording.setup.game);
    try {
      this.play(new PlaySession(restore(game, recording), launchOfSave(game, saved), saved));
      return true;
    } catch (error) {
      // A newer version's game is not damaged: it is left for that version, and the error says so.
      if (!(error instanceof InputError) || recording.setup.rules > game.rules.version) throw error;
      await quarantineSave(saved.slot);
      return false;
    }
  }

  private play(session: PlaySession): void {
    if (this.closed) return;
    this.stopWriting();
    this.saving = this.claim && autosave(session, this.claim);
    this.stopScoring = this.claim && keepScore(session, this.claim);
    this.session.value = session;
  }

  private stopWriting(): void {
    this.saving?.stop();
    this.stopScoring?.();
  }

  private lose(): void {
    this.close();
    this.isLost.value = true;
  }
}
