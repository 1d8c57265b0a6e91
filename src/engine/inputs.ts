import { COMMANDS, type Command } from './command';

/** Inputs are text: for each command, the steps without one before it (left out if none), then a letter from `a` on. */
export const INPUT_CHARACTERS = /^[0-9a-k]*$/;
const LETTER_A = 'a'.charCodeAt(0);
const DIGIT_0 = '0'.charCodeAt(0);

export function encodeInput(idleSteps: number, command: Command): string {
  return `${idleSteps || ''}${String.fromCharCode(LETTER_A + COMMANDS.indexOf(command))}`;
}

/** Each step's command in turn, and null for ever after the last. */
export function* decodeInputs(inputs: string): Generator<Command | null, never> {
  let idleSteps = 0;
  for (let index = 0; index < inputs.length; index++) {
    const code = inputs.charCodeAt(index);
    if (code < LETTER_A) {
      idleSteps = idleSteps * 10 + code - DIGIT_0;
      continue;
    }
    for (; idleSteps > 0; idleSteps--) yield null;
    yield COMMANDS[code - LETTER_A];
  }
  for (;;) yield null;
}
