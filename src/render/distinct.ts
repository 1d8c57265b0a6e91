import { PARTS, type Part } from '../storage/appearance';
import { channels } from './colour';

/** Björn Ottosson's Oklab, in which equal distances look about equally different. */
const TO_CONES = [
  [0.4122, 0.5363, 0.0514],
  [0.2119, 0.6807, 0.1074],
  [0.0883, 0.2817, 0.63],
];
const TO_OKLAB = [
  [0.2105, 0.7936, -0.0041],
  [1.978, -2.4286, 0.4506],
  [0.0259, 0.7828, -0.8087],
];
/** About five times the smallest difference that can be seen side by side. */
const LEAST_DISTANCE = 0.1;

function transform(matrix: readonly number[][], vector: readonly number[]): number[] {
  return matrix.map((row) => row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2]);
}

function oklab(colour: string): number[] {
  const linear = channels(colour).map((value) => (value / 255) ** 2.2);
  return transform(TO_OKLAB, transform(TO_CONES, linear).map(Math.cbrt));
}

/** 0 for the same colour, and 1 from black to white. */
export function colourDistance(first: string, second: string): number {
  const [one, other] = [oklab(first), oklab(second)];
  return Math.hypot(...one.map((value, axis) => value - other[axis]));
}

/** The parts whose colours are too alike to tell apart in play. A head may match its body. */
export function indistinctPairs(colours: Readonly<Record<Part, string>>): [Part, Part][] {
  const pairs = PARTS.flatMap((first, index) =>
    PARTS.slice(index + 1).map((second): [Part, Part] => [first, second]),
  );
  return pairs.filter(([first, second]) => {
    if (first === 'head' && second === 'body') return false;
    return colourDistance(colours[first], colours[second]) < LEAST_DISTANCE;
  });
}
