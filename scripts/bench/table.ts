export interface Row {
  readonly measure: string;
  readonly target: string;
  readonly figure: string;
  /** The lowest and highest round; none for a count that does not vary. */
  readonly spread?: string;
  /** Left out for a figure that is only reported. */
  readonly met?: boolean;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return mean([sorted[Math.floor(middle)], sorted[Math.ceil(middle)]]);
}

export function spreadOf(values: readonly number[]): string {
  return `${Math.min(...values).toFixed(2)}–${Math.max(...values).toFixed(2)}`;
}

/** One round's time for the thing measured, and for what it is measured against. */
export type Pair = readonly [subject: number, baseline: number];

/** The median of the rounds' ratios, followed by each side's median time. */
export function ratioRow(measure: string, rounds: readonly Pair[], most: number, unit: string): Row {
  const ratios = rounds.map(([subject, baseline]) => subject / baseline);
  const times = [0, 1].map((side) => Number(median(rounds.map((round) => round[side])).toPrecision(3)));
  return {
    measure,
    target: `≤ ${most}×`,
    figure: `${median(ratios).toFixed(2)}× (${times.join(' / ')} ${unit})`,
    spread: spreadOf(ratios),
    met: median(ratios) <= most,
  };
}

export function countRow(measure: string, count: number, most: number): Row {
  return { measure, target: most === 0 ? '0' : `≤ ${most}`, figure: String(count), met: count <= most };
}

/** Times the two sides by turns, each going first in every other round, so that a drifting machine favours neither. */
export async function interleave(
  rounds: number,
  sides: readonly [subject: () => Promise<number>, baseline: () => Promise<number>],
): Promise<Pair[]> {
  const pairs: Pair[] = [];
  for (let round = 0; round < rounds; round++) {
    const pair: [number, number] = [0, 0];
    for (const side of round % 2 === 0 ? [0, 1] : [1, 0]) pair[side] = await sides[side]();
    pairs.push(pair);
  }
  return pairs;
}

/** In Markdown, which reads well in a terminal too. */
export function formatTable(rows: readonly Row[]): string {
  const cells = rows.map(({ measure, target, figure, spread = '', met }) => {
    const verdict = met === undefined ? '' : met ? 'met' : 'MISSED';
    return [measure, target, figure, spread, verdict];
  });
  const head = ['Measure', 'Target', 'Figure', 'Spread', 'Result'];
  const widths = head.map((title, at) => Math.max(title.length, ...cells.map((line) => line[at].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...cells]
    .map((line) => `| ${line.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
