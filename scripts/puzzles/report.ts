// Analyses the puzzles in a level file: node scripts/run.js scripts/puzzles/report.ts FILE [number…]
import { readFileSync } from 'node:fs';
import { readText } from '../../src/formats/levels/text';
import { writeRun } from '../../src/games/journey/shipped-runs';
import { analyse } from './analyse';

const [file, ...chosen] = process.argv.slice(2);
for (const level of readText(readFileSync(file, 'utf8'))) {
  if (!level.puzzle || (chosen.length > 0 && !chosen.includes(String(level.number)))) continue;
  const { run, difficulty, positions, faults } = analyse(level);
  const figures = `par ${run.length}, difficulty ${difficulty}, ${positions} positions`;
  console.log(`${level.number} ${level.name}: ${[figures, writeRun(run), ...faults].join('; ')}`);
}
