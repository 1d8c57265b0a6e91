import { GAMES } from '../games';
import { byRank, type Score } from './scores';

const HEADER = ['Game', 'Table', 'Rank', 'Score', 'Level', 'Name', 'Date', 'Chosen seed', 'Assist', 'Daily'];

/** A spreadsheet runs a cell that begins like a formula, quoted or not. An apostrophe keeps it text. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  // Where the list separator is a semicolon, what follows one can become a cell of its own.
  const text = value.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Table by table, the best first. The byte order mark tells Excel that it is UTF-8. */
export function scoresAsCsv(scores: readonly Score[]): string {
  const tableOf = ({ game, table }: Score): string => `${game}/${table.key}`;
  const sorted = [...scores].sort((a, b) => tableOf(a).localeCompare(tableOf(b)) || byRank(a, b));
  let rank = 0;
  const rows = sorted.map((entry, index) => {
    rank = index > 0 && tableOf(sorted[index - 1]) === tableOf(entry) ? rank + 1 : 1;
    const { game, table, score, level, name, date, marks } = entry;
    return [
      GAMES.find(({ id }) => id === game)?.name ?? game,
      table.label,
      rank,
      score,
      level,
      name,
      new Date(date).toISOString(),
      marks.seeded ? 'yes' : 'no',
      marks.assist ? 'yes' : 'no',
      marks.daily ?? '',
    ];
  });
  return `\ufeff${[HEADER, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
