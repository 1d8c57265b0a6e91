import { STRAIGHT_DIRECTIONS } from '../../engine/direction';
import { EDGE_KINDS, type Edges, type Point, SIDES, type Warp } from '../../engine/field';
import { excerpt, InputError } from '../../engine/input-error';
import type { Level } from '../../engine/level';
import { MAX_PAR, MAX_STARTS, MAX_WARPS } from '../../engine/level-limits';
import { type MessageCode, type MessageParams, message } from '../../engine/message';
import { piecesOf } from '../../engine/pieces';
import { levelOf, withCell } from './blank';
import { checkCount, checkSize, faultsAt, type Line, singleSpaced, splitLines } from './lines';
import { Notes } from './notes';
import { groundOf, piecesIn, symbolOf } from './piece-symbols';

const KNOWN_SETTING = /^(pack|name|author|number|heading|edges|warp|puzzle|par|start|next start) {0,20}:/i;
const SETTING = /^([a-z][\w -]{0,30}):(.*)$/is;
const WARP = /^(\d+)[, ]+(\d+)( +2 ?[x×] ?2)? *(?:->|→|to) *(?:(\d+)[, ]+(\d+)|anywhere)$/;

/** A row of cells, or one with a few slips. */
export function isGridLike(text: string): boolean {
  return text.replace(/[^#*.@]/g, '').length > text.length / 2 || /^#.*#$/s.test(text);
}

export function isText(lines: readonly string[]): boolean {
  return lines.some((text) => KNOWN_SETTING.test(text) || isGridLike(text));
}

/** Lets through what a message puts round a pasted level: a title above, a signature below. */
export function readUntidyText(given: readonly Line[], notes: Notes): Level[] {
  const lines = closeUp(given, notes);
  const texts = lines.map(({ text }) => text.trim());
  let first = texts.findIndex((text) => SETTING.test(text) || isGridLike(text));
  // A row of pieces looks like a word, unless it is as wide as the row below.
  while (texts[first - 1]?.length === texts[first].length && /^[#*.@]+$/.test(groundOf(texts[first - 1])))
    first--;
  let end = texts.findLastIndex((text) => isText([text])) + 1;
  while (texts[end]) end++;
  notes.skip(lines.slice(0, first));
  notes.skip(lines.slice(end));
  return parseText(lines.slice(first, end), notes);
}

/** Rows with an empty line between each are one double-spaced level, or levels of one row. */
function closeUp(lines: readonly Line[], notes: Notes): readonly Line[] {
  const closed = singleSpaced(lines);
  const texts = closed.map(({ text }) => text.trim());
  if (closed === lines || texts.some((text) => KNOWN_SETTING.test(text))) return closed;
  const rows = texts.filter((text) => isGridLike(text) && !text.startsWith(';'));
  const differ = rows.every((row, index) => row.length !== rows[index + 1]?.length);
  if (rows.length <= 2 || differ || rows.every((row) => row.includes('@'))) return lines;
  notes.add(null, 'levelText.doubleSpaced');
  return closed;
}

/** Reads our own format. `readLevels` also takes other formats, other encodings and untidy files. */
export function readText(text: string, notes = new Notes()): Level[] {
  return parseText(splitLines(text), notes);
}

function parseText(lines: readonly Line[], notes: Notes): Level[] {
  const levels: Level[] = [];
  let settings: Line[] = [];
  let grid: Line[] = [];
  for (const { text, number } of [...lines, { text: '', number: 0 }]) {
    const line = { text: text.trim(), number };
    if (line.text.startsWith(';')) continue;
    const isSetting = SETTING.test(line.text);
    if (isSetting || line.text === '') {
      if (grid.length > 0) {
        checkCount(levels.push(parseLevel(settings, grid, (levels.at(-1)?.number ?? 0) + 1, notes)));
        [settings, grid] = [[], []];
      }
      if (isSetting) settings.push(line);
    } else grid.push(line);
  }
  if (settings.length > 0) throw faultsAt(settings[0], (levels.at(-1)?.number ?? 0) + 1)('levelText.noGrid');
  if (levels.length === 0) throw new InputError('levelFile.noLevel');
  return levels;
}

function parseLevel(settings: Line[], grid: Line[], number: number, notes: Notes): Level {
  const [width, height] = [grid[0].text.length, grid.length];
  const level: { -readonly [Key in keyof Level]: Level[Key] } = levelOf(
    grid.map((line) => groundOf(line.text).replace('@', '.')),
    { number },
  );
  const pieces = piecesIn(grid.map((line) => line.text));
  if (pieces.length > 0) level.pieces = pieces;

  for (const line of settings) {
    const [, label, rest] = SETTING.exec(line.text) as string[];
    const key = label.trim().toLowerCase();
    const value = rest.trim().toLowerCase().replace(/\s+/g, ' ');
    const refuse = (code: MessageCode, params?: MessageParams): never => {
      throw faultsAt(line, level.number)(code, { key, text: excerpt(rest.trim()), ...params });
    };
    const point = (x: string, y: string, size = 1): Point =>
      +x + size <= width && +y + size <= height ? [+x, +y] : refuse('levelText.outside', { width, height });

    if (key === 'name' || key === 'author') level[key] = notes.name(level.number, unquote(rest.trim()));
    else if (key === 'pack') notes.packName ||= notes.name(null, unquote(rest.trim()));
    else if (key === 'number')
      level.number = /^0*[1-9]\d{0,8}$/.test(value) ? +value : refuse('levelText.badNumber');
    else if (key === 'par')
      level.par =
        /^\d+$/.test(value) && +value >= 1 && +value <= MAX_PAR
          ? +value
          : refuse('levelText.badPar', { most: MAX_PAR });
    else if (key === 'puzzle') {
      if (/^(yes|true)$/.test(value)) level.puzzle = true;
      else if (!/^(no|false)$/.test(value)) refuse('levelText.badPuzzle');
    } else if (key === 'heading')
      level.heading =
        STRAIGHT_DIRECTIONS.find((way) => way === value) ??
        refuse('levelText.badHeading', { choices: { or: STRAIGHT_DIRECTIONS } });
    else if (key === 'edges')
      level.edges = parseEdges(value) ?? refuse('levelText.badEdges', { choices: { or: EDGE_KINDS } });
    else if (key === 'start') {
      const [, x, y] = /^(\d+)[, ]+(\d+)$/.exec(value) ?? refuse('levelText.badStart');
      level.start = point(x, y);
    } else if (key === 'next start') {
      const [, x, y, way] = /^(\d+)[, ]+(\d+)[, ]+(\w+)$/.exec(value) ?? [];
      const heading = STRAIGHT_DIRECTIONS.find((each) => each === way) ?? refuse('levelText.badNextStart');
      level.moreStarts = [...(level.moreStarts ?? []), { start: point(x, y), heading }];
      if (level.moreStarts.length === MAX_STARTS) refuse('levelText.manyStarts', { most: MAX_STARTS });
    } else if (key === 'warp') {
      const [, x, y, big, toX, toY] = WARP.exec(value) ?? refuse('levelText.badWarp');
      if (level.warps.length === MAX_WARPS) refuse('levelFile.manyWarps', { most: MAX_WARPS });
      const size = big ? 2 : 1;
      level.warps = [...level.warps, { from: point(x, y, size), size, to: toX ? point(toX, toY) : null }];
    } else {
      const fault = message('levelFile.unusedSetting', { key: excerpt(key) });
      notes.add(null, 'levelFile.atLine', { level: level.number, line: line.number, fault });
    }
  }

  grid.forEach((line, y) => {
    const fault = faultsAt(line, level.number, y + 1);
    const stranger = /[^#*.@]/u.exec(groundOf(line.text));
    if (stranger) throw fault('levelText.badCell', { text: excerpt(stranger[0]) });
    if (line.text.length !== width) throw fault('levelText.badWidth', { count: line.text.length, width });
    const x = line.text.indexOf('@');
    if (x < 0) return;
    if (level.start || level.rows[y].includes('@')) throw fault('levelText.secondStart');
    level.start = [x, y];
  });
  checkSize(grid[0], level.number, width, height);
  return level;
}

function parseEdges(value: string): Edges | null {
  const kinds = value.split(/[ ,;]+/).map((word) => EDGE_KINDS.find((kind) => kind === word));
  const [top, right, bottom, left] = kinds.length === 1 ? Array(4).fill(kinds[0]) : kinds;
  return top && right && bottom && left && kinds.length <= 4 ? { top, right, bottom, left } : null;
}

function unquote(value: string): string {
  try {
    return value.startsWith('"') ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Quoted only where the bare text would not read back the same. */
function enquote(value: string): string {
  if (!/^["\s]|\s$|[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffd]/u.test(value)) return value;
  return JSON.stringify(value).replace(
    /[\p{Cc}\p{Zl}\p{Zp}\ufeff\ufffd]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function writeText(levels: readonly Level[], packName = ''): string {
  const texts = levels.map((level, index) => writeLevel(level, (levels[index - 1]?.number ?? 0) + 1));
  return (packName && `pack: ${enquote(packName)}\n\n`) + texts.join('\n');
}

function writeLevel(level: Level, impliedNumber: number): string {
  const { start } = level;
  const rows = [...level.rows];
  const edges = SIDES.map((side) => level.edges[side]);
  const lines: string[] = [];
  if (level.name) lines.push(`name: ${enquote(level.name)}`);
  if (level.author) lines.push(`author: ${enquote(level.author)}`);
  if (level.number !== impliedNumber) lines.push(`number: ${level.number}`);
  lines.push(`heading: ${level.heading}`, `edges: ${new Set(edges).size === 1 ? edges[0] : edges.join(' ')}`);
  if (level.puzzle) lines.push('puzzle: yes');
  if (level.par) lines.push(`par: ${level.par}`);
  for (const piece of piecesOf(level)) {
    const [x, y] = piece.at;
    rows[y] = withCell(rows[y], x, symbolOf(piece));
  }
  if (start) {
    const [x, y] = start;
    if (rows[y][x] === '.') rows[y] = withCell(rows[y], x, '@');
    else lines.push(`start: ${start}`);
  }
  for (const more of level.moreStarts ?? []) lines.push(`next start: ${more.start} ${more.heading}`);
  return `${[...lines, ...level.warps.map(writeWarp), ...rows].join('\n')}\n`;
}

function writeWarp({ from, size, to }: Warp): string {
  return `warp: ${from}${size === 2 ? ' 2x2' : ''} -> ${to ?? 'anywhere'}`;
}
