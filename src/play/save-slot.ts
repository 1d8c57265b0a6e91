import { signal } from '@preact/signals';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { Playback } from '../engine/playback';
import { RecordedGame } from '../engine/recorded-game';
import { loadGame } from '../games';
import { together } from '../platform/listen';
import { newId } from '../storage/kind';
import { loadMatch } from '../storage/matches';
import type { Loss } from '../storage/ownership';
import { withLastSteps } from '../storage/pending-writes';
import { type Claim, claimSlot, discardSave, loadSave, quarantineSave, type Save } from '../storage/saves';
import { type Autosave, autosave } from './autosave';
import { catchUp } from './catch-up';
import { type Launch, setupFor } from './launch';
import { launchOfSave, traitsOf } from './launch-kinds';
import { LevelTally } from './level-tally';
import { keepLevelBest } from './own-level-bests';
import { PlaySession } from './play-session';
import { keepScore } from './scoring';
import { SplitTimer } from './splits';

export interface BeginOptions {
  /** False replaces the game under way without asking. */
  readonly asks?: boolean;
  /** A game that was given up, to go on with from where it stood. */
  readonly from?: Save;
}

/** Holds the right to one saved game while its screen is open, and begins each game that is played there. */
export class SaveSlot {
  readonly session = signal<PlaySession | null>(null);
  /** How much of a long saved game has been played again. */
  readonly progress = signal<number | null>(null);
  /** Another tab has taken the game, or erased it. */
  readonly loss = signal<Loss | null>(null);
  private claim: Claim | null = null;
  private closed = false;
  private saving: Autosave | null = null;
  private stopScoring: (() => void) | null = null;

  constructor(
    /** A saved game that is continued may be of another, as in the daily game's slot. */
    private game: Game,
    private readonly launch: Launch,
    private readonly mayReplace: (saved: Save) => Promise<boolean>,
  ) {}

  /** Continues the saved game unless a new one is asked for. With none, it shows the match that ended here, if one did. */
  async open(isNew: boolean, endedMatch?: string): Promise<void> {
    const { game, launch } = this;
    // A bad link is refused before it can disturb another tab or ask about the saved game.
    const setup = await setupFor(game, launch);
    const { slot, day } = traitsOf(game, launch);
    if (slot) this.claim = await claimSlot(slot, (loss) => this.lose(loss));
    if (this.closed) return this.close();

    const saved = slot && (await loadSave(slot));
    if (saved) {
      const carriesOn = day && !launch.ghost ? day === saved.marks.daily : !isNew;
      if (carriesOn || (saved.recording.steps > 0 && !(await this.mayReplace(saved)))) {
        if (await this.continueSave(withLastSteps(saved))) return;
      } else if (!this.closed) await discardSave(saved);
    } else if (endedMatch && (await this.showMatch(endedMatch))) return;
    this.play(new PlaySession(new RecordedGame(game, setup), launch));
  }

  /** Starts another game, asking first if one is under way. Returns false if the player would rather keep that. */
  async begin(launch: Launch, { asks = true, from }: BeginOptions = {}): Promise<boolean> {
    const old = this.session.value;
    // Nothing is loaded here, so a game that replaces an unplayed one is there before the next press.
    const { game } = this;
    const setup = await setupFor(game, launch);
    if (old?.isWorthSaving && this.claim) {
      const mustAsk = asks && old.isUnderWay;
      if ((mustAsk && !(await this.mayReplace(old.toSave()))) || this.closed) return false;
      this.stopWriting();
      await discardSave(old.toSave());
    }
    if (from) {
      const save = { ...from, id: newId() };
      await this.claim?.write(save);
      await this.restore(game, launch, save);
    } else this.play(new PlaySession(new RecordedGame(game, setup), launch));
    return true;
  }

  close(): void {
    this.closed = true;
    this.saving?.flush();
    this.stopWriting();
    void this.claim?.release();
  }

  private async continueSave(saved: Save): Promise<boolean> {
    const { setup, steps } = saved.recording;
    const game = await loadGame(setup.game);
    try {
      await this.restore(game, launchOfSave(game, saved), saved, steps > 0);
      this.game = game;
      return true;
    } catch (error) {
      // A newer version's game is not damaged: it is left for that version, and the error says so.
      if (!(error instanceof InputError) || setup.rules > game.rules.version) throw error;
      await quarantineSave(saved.slot);
      return false;
    }
  }

  /** Throws an `InputError` unless the recording leads to where it says. */
  private async restore(game: Game, launch: Launch, saved: Save, isPaused = false): Promise<void> {
    const playback = new Playback(game, saved.recording);
    const tally = new LevelTally(playback.run);
    const timer = new SplitTimer(playback.run, saved.marks.assist);
    const { onProgress } = this;
    const onStep = (events: readonly GameEvent[]): void => {
      tally.afterStep(events);
      timer.afterStep(events);
    };
    if (!(await catchUp(playback, { onProgress, onStep }))) return;
    const session = new PlaySession(playback.verifiedRun(), launch, saved, timer);
    const { ghostGame } = session.loop;
    if (ghostGame) await catchUp(ghostGame, { onProgress, to: saved.recording.steps });
    if (isPaused) session.loop.pause();
    this.play(session, tally);
  }

  /** It has been scored already, so nothing listens to it. */
  private async showMatch(id: string): Promise<boolean> {
    const recording = (await loadMatch(id))?.recording;
    if (!recording) return false;
    const playback = new Playback(this.game, recording);
    if (!(await catchUp(playback, { onProgress: this.onProgress }))) return true;
    const marks = { seeded: false, assist: Boolean(recording.assist), daily: null };
    const session = new PlaySession(playback.run, this.launch, {
      id,
      marks,
      recording,
      eaten: 0,
      playedMs: 0,
    });
    session.loop.end();
    this.session.value = session;
    return true;
  }

  private readonly onProgress = (share: number): boolean => {
    this.progress.value = share;
    return !this.closed;
  };

  private play(session: PlaySession, tally = new LevelTally(session.run)): void {
    if (this.closed) return;
    this.stopWriting();
    this.saving = this.claim && autosave(session, this.claim);
    const stopScore = this.claim && keepScore(session, this.claim, tally);
    this.stopScoring = together(keepLevelBest(session), () => stopScore?.());
    this.session.value = session;
  }

  private stopWriting(): void {
    this.saving?.stop();
    this.stopScoring?.();
  }

  private lose(loss: Loss): void {
    this.close();
    this.loss.value = loss;
  }
}
