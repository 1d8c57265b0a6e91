const FIRST_SLOTS = 256;

/** Numbers each different sequence of 16-bit words, from 0. A hash table in typed arrays: adding allocates nothing. */
export class SequenceTable {
  size = 0;
  /** The sequences, end to end. `reserve` may replace it. */
  words = new Uint16Array(FIRST_SLOTS * 4);
  /** Where each sequence begins in `words`, and after the last, where the next will. */
  private readonly starts = [0];
  /** Pairs of a hash and a sequence's number plus one. At most half are in use. */
  private slots = new Int32Array(FIRST_SLOTS * 2);

  get bytes(): number {
    return this.words.length * 2 + this.slots.length * 4 + this.size * 8;
  }

  start(sequence: number): number {
    return this.starts[sequence];
  }

  /** Where in `words` to write a sequence of this length, for `add`. */
  reserve(length: number): number {
    const from = this.starts[this.size];
    if (from + length > this.words.length) {
      const words = new Uint16Array((from + length) * 2);
      words.set(this.words);
      this.words = words;
    }
    return from;
  }

  /** The number of the sequence just written, which is kept only if it is new. */
  add(length: number): number {
    const { words, slots } = this;
    const from = this.starts[this.size];
    let hash = length;
    for (let at = from; at < from + length; at++) hash = Math.imul(hash ^ words[at], 0x9e3779b1);
    hash ^= hash >>> 15;

    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask)
      if (slots[slot] === hash && this.isAt(slots[slot + 1] - 1, from, length)) return slots[slot + 1] - 1;
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    this.starts.push(from + length);
    if (this.size * 4 > slots.length) this.rehash();
    return this.size - 1;
  }

  private isAt(sequence: number, from: number, length: number): boolean {
    const { words, starts } = this;
    const start = starts[sequence];
    if (starts[sequence + 1] - start !== length) return false;
    for (let at = 0; at < length; at++) if (words[start + at] !== words[from + at]) return false;
    return true;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 1;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = (old[at] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
    }
    this.slots = slots;
  }
}
