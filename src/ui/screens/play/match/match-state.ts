import { computed, signal } from '@preact/signals';
import type { Multiplayer } from '../../../../engine/game';
import { changedOptions, type Options } from '../../../../engine/options';
import type { SeatedPerson } from '../../../../engine/recording';
import { isFinished } from '../../../../engine/scene';
import type { SteeringAction } from '../../../../input/actions';
import type { Launch } from '../../../../play/launch';
import { traitsOf } from '../../../../play/launch-kinds';
import { type LineUp, openLineUp, resize, unplug } from '../../../../play/line-up';
import type { PlaySession } from '../../../../play/play-session';
import { withRivalsThatFit } from '../../../../play/rivals';
import { settings, updateGameSetting, updateSettings } from '../../../../storage/settings';
import { tellIfRefused } from '../../../components/refusals';
import { contestantsOf } from '../../../game-view/match/contestants';
import type { Answer } from '../../../game-view/match/Face';
import { audio } from '../../../game-view/use-loop';

/** Gamepads keep their numbers until the page is loaded again. */
let hasSeatedHere = false;

/** What lasts from one match to the next while the screen is open: who plays, with what, and their wins. */
export class MatchState {
  readonly lineUp = signal<LineUp>(openLineUp(1));
  /** Matches won, by seat. */
  readonly wins = signal<readonly number[]>([]);
  /** A link set the match up, so it starts at the first press as any game does. */
  readonly isGiven = signal(false);
  readonly answers = signal<Readonly<Record<number, Answer>>>({});
  private readonly seats = signal(0);
  readonly people = computed(() =>
    this.lineUp.value.map(({ profile }): SeatedPerson => {
      const { name, look } = settings.value.profiles[profile] ?? {};
      return { profile, look, name: name?.trim() || undefined };
    }),
  );
  readonly contestants = computed(() => contestantsOf(this.seats.value, this.people.value));
  /** The seat of the line-up's first person. In a room, other devices may have those before it. */
  firstSeat = 0;
  private hasCountedWin = false;
  private startsAtOnce = false;

  constructor(
    private session: PlaySession,
    private readonly begin: (launch: Launch) => Promise<boolean>,
    isLink: boolean,
  ) {
    const { people, seats } = session.run;
    const last = settings.value.lastMatch;
    this.isGiven.value = isLink && session.run.world.step === 0;
    const carriesOn = session.run.world.step > 0 || history.state?.hasLineUp || (!isLink && people > 1);
    const isSame = carriesOn && last?.lineUp.length === people;
    const seated = isSame
      ? last.lineUp.map(({ slot, ...person }) => ({ ...person, profile: slot }))
      : openLineUp(people);
    this.lineUp.value = hasSeatedHere ? seated : unplug(seated);
    this.wins.value = isSame ? last.wins : [];
    this.seats.value = seats;
  }

  get multiplayer(): Multiplayer {
    return this.session.run.game.multiplayer as Multiplayer;
  }

  /** Each new match is handed here before it is drawn. */
  follow(session: PlaySession): void {
    this.session = session;
    this.seats.value = session.run.seats;
    this.hasCountedWin = isFinished(session.run.world);
    if (this.startsAtOnce) session.loop.command(null);
    this.startsAtOnce = false;
  }

  /** A person who joins takes a rival's place, and one who leaves gives it back. */
  seat(lineUp: LineUp): void {
    const isSameSize = lineUp.length === this.lineUp.value.length;
    this.lineUp.value = lineUp;
    this.remember();
    if (isSameSize) return;
    this.isGiven.value = false;
    const { people, rivals } = this.multiplayer.seatOptions;
    this.change({ [people]: lineUp.length, [rivals]: this.session.run.seats - lineUp.length });
  }

  answer(seat: number, action: SteeringAction | null): void {
    const { profile } = this.lineUp.value[seat];
    const answers = this.answers.value;
    this.answers.value = { ...answers, [profile]: { count: (answers[profile]?.count ?? 0) + 1, action } };
    audio.play('hop', this.session.run.game.sounds);
  }

  /** Sets up another match, with as near that many rivals as there may be. */
  change(changed: Options): void {
    const { launch, run } = this.session;
    const options = withRivalsThatFit(this.multiplayer, { ...run.setup.options, ...changed });
    void tellIfRefused(() => this.choose({ ...launch, options }));
  }

  /** The options are remembered as for one person, since the next lobby begins with one. */
  async choose(launch: Launch & { options: Options }): Promise<boolean> {
    const { game } = this.session.run;
    const { people, rivals } = this.multiplayer.seatOptions;
    const { options } = launch;
    try {
      if (!(await this.begin(launch))) return false;
    } catch (error) {
      this.lineUp.value = resize(this.lineUp.value, this.session.run.people);
      throw error;
    }
    this.wins.value = [];
    this.remember();
    const alone = {
      ...options,
      [people]: 1,
      [rivals]: Number(options[people]) + Number(options[rivals]) - 1,
    };
    if (traitsOf(game, launch).options === 'remembered')
      updateGameSetting('options', game.id, changedOptions(game.options, alone));
    return true;
  }

  /** The options' form can change the number of people too. */
  async chooseOnForm(launch: Launch & { options: Options }): Promise<boolean> {
    const hasBegun = await this.choose(launch);
    if (hasBegun)
      this.lineUp.value = resize(
        this.lineUp.value,
        Number(launch.options[this.multiplayer.seatOptions.people]),
      );
    return hasBegun;
  }

  rematch(): void {
    this.startsAtOnce = true;
    void this.begin(this.session.launch);
  }

  async toLobby(): Promise<void> {
    if (await this.begin(this.session.launch)) this.isGiven.value = false;
  }

  countWin(): void {
    if (this.hasCountedWin) return;
    const { world, setup, seats } = this.session.run;
    const winners = this.multiplayer.winners(world, setup.options);
    const before = this.wins.value;
    this.wins.value = Array.from(
      { length: seats },
      (_, seat) => (before[seat] ?? 0) + Number(winners.includes(seat)),
    );
    this.remember();
  }

  /** A saved match is continued by the same people at the same corners and keys. */
  remember(): void {
    if (!this.session.traits.slot) return;
    const lineUp = this.lineUp.value.map(({ profile, ...person }) => ({ ...person, slot: profile }));
    hasSeatedHere = true;
    history.replaceState({ ...history.state, hasLineUp: true }, '');
    updateSettings({ lastMatch: { lineUp, wins: [...this.wins.value] } });
  }
}
