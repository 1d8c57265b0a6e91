import type { GamepadInput } from './gamepad-reader';

/** The two listings of one pad report a press within this time. */
const ECHO_MS = 50;
/** How much a lone press counts against two listings being one pad, and the most that echoes can count for it. */
const LONE_WEIGHT = 2;
const MOST_LIKENESS = 8;

export interface Listing {
  readonly index: number;
  readonly isMapped: boolean;
}

interface GamepadPress {
  readonly from: Listing;
  readonly input: GamepadInput;
  readonly time: number;
  readonly others: readonly Listing[];
  readonly echoes: Listing[];
  isSent: boolean;
}

const nameOf = (input: GamepadInput): string => ('button' in input ? input.button : input.direction);

/**
 * Steam, DS4Windows and some drivers make a system list one pad twice. Names cannot tell, since two real pads may
 * share one and a pad's two listings may not. So two listings are one pad for as long as they act as one.
 */
export class DuplicateGamepads {
  private recent: GamepadPress[] = [];
  /** By pair. Below 0 the two are different pads for good. */
  private readonly likeness = new Map<string, number>();
  private readonly originals = new Map<number, number>();

  constructor(private readonly send: (input: GamepadInput, pad: number) => void) {}

  /** `others` are the listings that would have echoed this press if they were the same pad. */
  add(from: Listing, input: GamepadInput, time: number, others: readonly Listing[]): void {
    const first = this.recent.find(
      (press) =>
        press.from !== from &&
        !press.echoes.includes(from) &&
        this.weigh(from, press.from, 0) >= 0 &&
        // An unmapped listing may number its buttons otherwise.
        (nameOf(press.input) === nameOf(input) || press.from.isMapped !== from.isMapped),
    );
    const press = first ?? { from, input, time, others, echoes: [], isSent: false };
    if (first) {
      first.echoes.push(from);
      this.weigh(from, first.from, 1);
      const [original, copy] =
        from.isMapped && !first.from.isMapped ? [from, first.from] : [first.from, from];
      if (!this.originals.has(original.index)) this.originals.set(copy.index, original.index);
    } else this.recent.push(press);
    // A copy's press waits for its original's.
    if (press.isSent || this.originals.has(from.index)) return;
    press.isSent = true;
    this.send(input, from.index);
  }

  /** Judges the presses whose echo is overdue. */
  settle(time: number): void {
    const due = this.recent.filter((press) => Math.abs(time - press.time) > ECHO_MS);
    this.recent = this.recent.filter((press) => !due.includes(press));
    for (const { from, input, others, echoes, isSent } of due) {
      for (const other of others) if (!echoes.includes(other)) this.weigh(from, other, -LONE_WEIGHT);
      if (!isSent) this.send(input, this.originals.get(from.index) ?? from.index);
    }
  }

  /** Its index may be given to another pad. */
  forget(index: number): void {
    this.recent = this.recent.filter((press) => press.from.index !== index);
    for (const pair of this.likeness.keys())
      if (pair.split(' ').includes(`${index}`)) this.likeness.delete(pair);
    for (const link of this.originals) if (link.includes(index)) this.originals.delete(link[0]);
  }

  private weigh({ index: a }: Listing, { index: b }: Listing, by: number): number {
    const pair = [a, b].sort().join(' ');
    const before = this.likeness.get(pair) ?? 0;
    const after = before < 0 ? before : Math.min(MOST_LIKENESS, before + by);
    this.likeness.set(pair, after);
    if (after < 0 && this.originals.get(a) === b) this.originals.delete(a);
    if (after < 0 && this.originals.get(b) === a) this.originals.delete(b);
    return after;
  }
}
