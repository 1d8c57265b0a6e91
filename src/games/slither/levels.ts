import text from '../../../assets/levels/slither.txt?raw';
import type { Level } from '../../levels/level';
import { readText } from '../../levels/text';

export const LEVELS = 30;

let levels: Level[] | undefined;

export function builtInLevels(): Level[] {
  levels ??= readText(text);
  return [...levels];
}
