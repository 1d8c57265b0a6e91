import type { Command, Commands } from './command';
import type { Direction } from './direction';
import type { Garment } from './garment';
import type { Level } from './level';
import type { Look } from './look';
import type { Message } from './message';
import type { OptionPictures } from './option-picture';
import type { OptionSpec, Options } from './options';
import type { MedalInReach } from './progress';
import type { Scene } from './scene';
import type { Setup } from './setup';
import type { Sounds, Tune } from './sounds';
import type { Onward, StarsOf } from './stars';
import type { World } from './world';

export interface Rules<O extends Options = Options, Own = unknown> {
  /** Raise it with any change that could make an old recording end differently, and keep the old in `pastVersions`. */
  readonly version: number;
  /** True where the version before plays that setup alike. The setup then takes that version, and so keeps its score table. */
  playsAsBefore?(setup: Setup<O>): boolean;
  /** True where so few games differ from the first version's that their scores still share its table. */
  keepsFirstTable?(options: O): boolean;
  /** Throws an `InputError`, with the option's name, for a combination that cannot be played. */
  check?(options: O): void;
  create(setup: Setup<O>): World<O, Own>;
  /** Deals with a command that takes no step, and then returns true: a move that is not made, or an undo, which lowers `step`. */
  intercept?(world: World<O, Own>, command: Command | null): boolean;
  /** One step. The phase is already `playing`, the step counted and the events cleared. */
  step(world: World<O, Own>, ...commands: Commands): void;
  /** The heading that the command would give a snake on `heading`, or null if it needs no place in the turn queue. */
  steer(world: World<O, Own>, heading: Direction, command: Command, seat: number): Direction | null;
  /** The turn that the rules themselves hold for later, for the head to show. */
  pendingHeading?(world: World<O, Own>, seat: number): Direction | null;
  /** Whether that step would hurt. It changes nothing. */
  wouldCrash(world: World<O, Own>, command: Command | null, seat: number): boolean;
}

/** Chooses each step's command from what the screen shows. It may remember what it saw. */
export type Pilot = (scene: Readonly<Scene>) => Command | null;

export interface Controls {
  readonly diagonals?: boolean;
  readonly jump?: boolean;
  /** The left and right arrows turn the snake by its own left and right, until the player says otherwise. */
  readonly relativeArrows?: boolean;
}

export type KeyAction =
  'pause' | 'title' | 'leave' | 'load-levels' | 'restore-levels' | { readonly toggle: string };

/** The original's special keys, by `KeyboardEvent.code`. `title` in play acts on a key pressed and released alone. */
export type SpecialKeys = Partial<
  Record<'title' | 'playing' | 'paused', Readonly<Record<string, KeyAction>>>
>;

/** A preset or a twist. */
export interface OptionSet {
  readonly id: string;
  /** What it changes from the defaults. */
  readonly options: Options;
  /** For a twist: the level that it begins at. */
  readonly level?: number;
}

export interface StatusField<O extends Options = Options, Own = unknown> {
  readonly id: string;
  /** Whether it shows before the player has picked any. */
  readonly default: boolean;
  /** Null leaves it out, as for health in a game without any. */
  read(world: World<O, Own>): string | null;
}

/** What the page needs to know of a game for several, whose first seats are people's and the rest rivals'. */
export interface Multiplayer<O extends Options = Options> {
  /** The names of the options that the lobby sets. `builtInLevels` are in the order of the map's choices. */
  readonly seatOptions: Readonly<Record<'people' | 'rivals' | 'skill' | 'mode' | 'map', string>>;
  rivalRange(options: O): readonly [min: number, max: number];
  /** Whether a snake that is out returns within the round. */
  comesBack(options: O): boolean;
  roundsToWin(options: O): number | null;
  /** What the timer means to the players just now, if anything. */
  clock(scene: Readonly<Scene>, options: O): Message | null;
  /** The seats that have won the match. None, until it has been played out. */
  winners(scene: Readonly<Scene>, options: O): number[];
}

/** The little that the home screen knows of a game. Its other words are found by its ids: see `i18n/game-words.ts`. */
export interface GameInfo {
  readonly id: string;
  readonly name: string;
  /** What it adds to the wardrobe. They are here since any game may show them. */
  readonly garments?: readonly Garment[];
}

export interface Game<O extends Options = Options, Own = unknown> extends GameInfo {
  readonly rules: Rules<O, Own>;
  readonly options: readonly OptionSpec[];
  /** Every earlier version of the rules, with the options that it had. */
  readonly pastVersions?: readonly Pick<Game, 'rules' | 'options'>[];
  /** The choices that shape the field. They are picked from pictures, with the options of the group `modes`. */
  readonly shapeOptions?: readonly string[];
  readonly presets?: readonly OptionSet[];
  /** What the daily schedule names. A twist that has had its day never changes. */
  readonly twists: readonly OptionSet[];
  /** How many levels there are to begin at, if more than one. */
  readonly levels?: number;
  /** Its layouts, for the editor to copy. */
  builtInLevels?(): readonly Level[];
  /** The puzzle that everyone has on that date. */
  puzzleOf?(date: string): Level;
  /** Present if it plays levels of the player's own. */
  readonly layouts?: {
    /** Whether they stand in for the built-in levels with their numbers, or are each a game of their own. */
    readonly use: 'replace' | 'single';
    /** Whether it plays a level's `pieces`. Other games are given the level without them. */
    readonly hasPieces?: boolean;
    /** It has no next level to go on to. */
    readonly noPacks?: true;
    /** Why the level does not suit this game, as the end of a sentence, or null if it does. */
    refuse(level: Level): Message | null;
    /** What it would not play as drawn, in a level that it accepts. */
    changes?(level: Level): Message[];
  };
  /** False for options, such as practice, that enter no score table. */
  isRanked?(options: O): boolean;
  /** True for options that name the field's sides, which then stay where the player put them on any screen. */
  isUpright?(options: O): boolean;
  /** What Play on the home screen offers on an upright phone, until the player has chosen options. */
  readonly uprightOptions?: Options;
  controls?(options: O): Controls;
  readonly keys?: SpecialKeys;
  /** The goal in a sentence or two, for the ready screen. */
  goal(options: O): Message[];
  /** The rules in up to four pictures. Each is `assets/pictures/<game>-<lesson>.svg`. */
  lessons(options: O, level?: Level): readonly string[];
  /** The value of a full `timer`. */
  readonly fullTimer?: number;
  /** With options that collect the food in a basket, how much fills it. The score line then shows that basket. */
  basket?(options: O): number | null;
  readonly status?: readonly StatusField<O, Own>[];
  /** Each is won when the rules report a `medal` event with that id. */
  readonly medals: readonly string[];
  /** Those that a game set up like this one can win, with how near this one is. Without it, all of them. */
  medalsInReach?(world: World<O, Own>): MedalInReach[];
  /** The counts of apples to which a game is timed. */
  readonly splits?: readonly number[];
  /** Whether its medals can be won with these options, even in a game that enters no score table. */
  hasUnrankedMedals?(options: O): boolean;
  readonly look: Look;
  /** For a game whose place changes as the levels go by. Read it with `lookOf`. */
  lookAt?(level: number): Look;
  readonly sounds?: Sounds;
  readonly tune?: Tune;
  /** By the name of a mode, a preset or another switch. */
  readonly optionPictures?: OptionPictures;
  /** Present where each level is a game of its own, whose scene has a `rating`. `path` is from the map's address. */
  readonly stars?: { after(level: number, starsOf: StarsOf, path?: string): Onward };
  /** Whether that game takes the command `undo`, and so is played as a puzzle, with Restart and hints. */
  hasUndo?(scene: Readonly<Scene>): boolean;
  /** Present in a game for several. */
  readonly multiplayer?: Multiplayer<O>;
  /** What a computer seat does in the next step. It is recorded, so a better rival never spoils a replay. */
  rival?(scene: Readonly<Scene>, seat: number, options: O): Command | null;
  /** A fresh autopilot for one seat of one game. */
  createPilot(options: O, seat?: number): Pilot;
}
