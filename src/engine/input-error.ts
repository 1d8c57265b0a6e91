/** A fault in what someone typed, linked or loaded. Its message is written for them, and is shown as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /** `option` names the form field that the message belongs beside. */
  constructor(
    message: string,
    readonly option?: string,
  ) {
    super(message);
  }
}

/** Quotes someone's text for a message, cut to a length that fits one. */
export function quote(value: unknown): string {
  const text = String(value).replace(/\p{Cc}/gu, '\ufffd');
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** "a, b or c" */
export function oneOf(choices: readonly unknown[]): string {
  return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}
