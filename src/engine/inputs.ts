// Inputs are text: a track for each seat, parted by commas. In a track, each command is the count of steps
// without one before it (left out if none), then a letter from `a` on.
import { COMMANDS, type Commands } from './command';

const LETTER_A = 'a'.charCodeAt(0);
const DIGIT_0 = '0'.charCodeAt(0);
const letterOf = (index: number): string => String.fromCharCode(LETTER_A + index);

export const INPUT_CHARACTERS = new RegExp(`^[,0-9a-${letterOf(COMMANDS.length - 1)}]*$`);

export class InputWriter {
  private readonly tracks: { text: string; steps: number }[];

  constructor(seats: number) {
    this.tracks = Array.from({ length: seats }, () => ({ text: '', steps: 0 }));
  }

  /** `step` counts the steps taken before these commands. */
  add(step: number, commands: Commands): void {
    for (let seat = 0; seat < this.tracks.length; seat++) {
      const command = commands[seat];
      if (!command) continue;
      const track = this.tracks[seat];
      track.text += `${step - track.steps || ''}${letterOf(COMMANDS.indexOf(command))}`;
      track.steps = step + 1;
    }
  }

  /** Forgets the commands from that step on. */
  cutAt(step: number): void {
    for (const track of this.tracks) {
      while (track.steps > step) {
        let start = track.text.length - 1;
        while (track.text.charCodeAt(start - 1) < LETTER_A) start--;
        track.steps -= 1 + Number(track.text.slice(start, -1));
        track.text = track.text.slice(0, start);
      }
    }
  }

  text(): string {
    return this.tracks.map((track) => track.text).join(',');
  }
}

export class InputReader {
  private readonly tracks: { text: string; at: number; idleSteps: number }[];

  constructor(inputs: string, seats: number) {
    this.tracks = inputs.split(',', seats).map((text) => ({ text, at: 0, idleSteps: 0 }));
  }

  /** The next step's commands. After the last, every seat goes straight on. */
  next(): Commands {
    return this.tracks.map((track) => {
      const { text } = track;
      for (; text.charCodeAt(track.at) < LETTER_A; track.at++)
        track.idleSteps = track.idleSteps * 10 + text.charCodeAt(track.at) - DIGIT_0;
      if (track.idleSteps === 0 && track.at < text.length)
        return COMMANDS[text.charCodeAt(track.at++) - LETTER_A];
      track.idleSteps--;
      return null;
    });
  }
}

/** Whether every track ends on a command, within that many steps. */
export function inputsFit(inputs: string, steps: number): boolean {
  return inputs.split(',').every((track) => {
    let count = track.length;
    for (const part of track.match(/\d+/g) ?? []) count += Number(part) - part.length;
    return count <= steps && !/\d/.test(track.slice(-1));
  });
}
