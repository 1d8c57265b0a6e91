// `npm run prove` proves every puzzle of the day, and that none is like another or like a built-in garden.
import { readFileSync } from 'node:fs';
import { readText } from '../../src/formats/levels/text';
import { builtInGardens } from '../../src/games/journey/gardens';
import { shippedRun } from '../../src/games/journey/shipped-runs';
import { proveDay } from './prove-day';
import { canonicalLayout, canonicalRun } from './symmetry';
import { DAILY_PUZZLES_FILE, WEEK } from './week';

const owners = new Map(
  builtInGardens().flatMap((garden) =>
    [canonicalLayout(garden), canonicalRun(shippedRun(garden.number))].map((form) => [
      form,
      `garden ${garden.number}`,
    ]),
  ),
);
const puzzles = readText(readFileSync(DAILY_PUZZLES_FILE, 'utf8'));
const byWeekday = WEEK.map((): number[] => []);
let faulty = 0;
for (const [index, puzzle] of puzzles.entries()) {
  const { run, difficulty, faults } = proveDay(puzzle);
  const forms = [canonicalLayout(puzzle), canonicalRun(run)];
  const all = [
    ...faults,
    ...forms.filter((form) => owners.has(form)).map((form) => `like ${owners.get(form)}`),
  ];
  for (const form of forms) owners.set(form, `puzzle ${puzzle.number}`);
  byWeekday[index % WEEK.length].push(difficulty);
  if (all.length > 0) console.error(`Puzzle ${puzzle.number}: ${all.join('; ')}`);
  faulty += Math.sign(all.length);
}
const ranges = byWeekday.map((values) => `${Math.min(...values)}–${Math.max(...values)}`);
console.log(
  `Proved ${puzzles.length - faulty} of ${puzzles.length}. Difficulty from Monday: ${ranges.join(', ')}.`,
);
if (faulty > 0) process.exitCode = 1;
