import { COMMANDS, type Command } from '../engine/command';

/** One seat's commands, one for each step. On the wire each is a letter, and straight on is a full stop. */
export type Track = (Command | null)[];

const LETTERS = COMMANDS.map((_, index) => String.fromCharCode('a'.charCodeAt(0) + index)).join('');
export const TRACK_TEXT = new RegExp(`^[.${LETTERS}]*$`);

export function writeTrack(track: Track): string {
  return track.map((command) => (command ? LETTERS[COMMANDS.indexOf(command)] : '.')).join('');
}

export function readTrack(text: string): Track {
  return Array.from(text, (letter) => COMMANDS[LETTERS.indexOf(letter)] ?? null);
}

/** What `commands`, which begin at `from`, add to a track. A command once given never changes, and a gap adds nothing. */
export function newCommands(track: Track, from: number, commands: Track): Track {
  return from > track.length ? [] : commands.slice(track.length - from);
}

/** The longer of two tracks if it continues the host's, and otherwise the host's. */
export function longerTrack(hosts: Track, own: Track): Track {
  return continues(own, hosts) ? own : hosts;
}

export function continues(track: Track, start: Track): boolean {
  return track.length >= start.length && start.every((command, step) => command === track[step]);
}
