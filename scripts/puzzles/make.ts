// Makes the puzzles of the day: node scripts/run.js scripts/puzzles/make.ts
// It adds the weeks that the file lacks, so it may be stopped and run again. From no file it makes the same ones anew.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { readText, writeText } from '../../src/formats/levels/text';
import { analyse } from './analyse';
import { inventWeek } from './invent';
import { canonicalLayout, canonicalRun } from './symmetry';
import { DAILY_PUZZLES_FILE, WEEK, WEEKS } from './week';

const puzzles = existsSync(DAILY_PUZZLES_FILE) ? readText(readFileSync(DAILY_PUZZLES_FILE, 'utf8')) : [];
const taken = new Set(puzzles.flatMap((level) => [canonicalLayout(level), canonicalRun(analyse(level).run)]));
for (let week = puzzles.length / WEEK.length; week < WEEKS; week++) {
  puzzles.push(...inventWeek(week, taken));
  writeFileSync(DAILY_PUZZLES_FILE, writeText(puzzles));
  console.log(`Week ${week + 1} of ${WEEKS}, after ${Math.round(process.cpuUsage().user / 1e6)} s.`);
}
