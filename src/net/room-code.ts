/** No 0, 1, I, L or O, which are mistaken for each other. A prime count lets the last sign catch any one slip or swap. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const CODE_LENGTH = 8;

function checkSign(body: string): string {
  const sum = [...body].reduce((total, sign, index) => total + (index + 1) * ALPHABET.indexOf(sign), 0);
  return ALPHABET[sum % ALPHABET.length];
}

/** `random` has at least seven unguessable whole numbers. */
export function makeRoomCode(random: ArrayLike<number>): string {
  const body = Array.from(
    { length: CODE_LENGTH - 1 },
    (_, index) => ALPHABET[random[index] % ALPHABET.length],
  );
  return body.join('') + checkSign(body.join(''));
}

/** Reads a code as it is typed, or from a whole link. Null if it is mistyped. */
export function parseRoomCode(text: string): string | null {
  const typed = /#\/room\/([\w-]+)/.exec(text)?.[1] ?? text;
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]|ー/gu, '');
  const isWellFormed = code.length === CODE_LENGTH && [...code].every((sign) => ALPHABET.includes(sign));
  return isWellFormed && checkSign(code.slice(0, -1)) === code.at(-1) ? code : null;
}

export function formatRoomCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
