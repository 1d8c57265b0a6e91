import type { StraightDirection } from '../../../engine/direction';
import { type Point, warpCells } from '../../../engine/field';
import type { Level } from '../../../engine/level';
import type { MessageCode } from '../../../engine/message';
import { piecesOf } from '../../../engine/pieces';
import { t } from '../../../i18n/translate';
import type { Pack } from '../../../storage/library';
import { ICONS } from '../../components/Icon';
import { isSame, type Mirror } from './model/shapes';
import type { Brush, Tool, WarpKind } from './model/tools';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: MessageCode;
  readonly icon: string;
}

export const GLYPHS = {
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  zoomIn: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20M8 10.5h5',
  library: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  more: 'M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2',
  tick: ICONS.tick,
  warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  puzzle: 'M4 8h4.5a2.8 2.8 0 113 0H16v4.5a2.8 2.8 0 110 3V20H4v-4.5a2.4 2.4 0 100-3z',
  plus: ICONS.plus,
  open: 'M3 19V6h6l2 2.5h9V19z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  swap: 'M4 8h15l-3.5-3.5M20 16H5l3.5 3.5',
  up: 'M12 20V5M6 11l6-6 6 6',
  down: 'M12 4v15M6 13l6 6 6-6',
} as const;

export const TOOLS: readonly (Choice<Tool> & { readonly key: string })[] = [
  { value: 'pencil', label: 'editor.tool.pencil', key: 'p', icon: ICONS.pencil },
  {
    value: 'eraser',
    label: 'editor.tool.eraser',
    key: 'e',
    icon: 'M9 20l-5-5L14 5l6 6-9 9zM8.5 10.5l6 6M11 20h9',
  },
  { value: 'line', label: 'editor.tool.line', key: 'l', icon: 'M5 19L19 5' },
  { value: 'box', label: 'editor.tool.box', key: 'b', icon: 'M4.5 5.5h15v13h-15z' },
  {
    value: 'fill',
    label: 'editor.tool.fill',
    key: 'f',
    icon: 'M8 3l9 9-6.5 6.5L4 12l6.5-6.5M4 12h13M20 16l-1.3 3a1.4 1.4 0 102.6 0z',
  },
  {
    value: 'move',
    label: 'editor.tool.move',
    key: 'v',
    icon: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  },
  { value: 'start', label: 'editor.tool.start', key: 's', icon: 'M6 21V4M6 5h13l-3 4 3 4H6' },
  {
    value: 'warp',
    label: 'editor.tool.warp',
    key: 'w',
    icon: 'M12 12a1.5 1.5 0 013 0 3.5 3.5 0 01-7 0 5.5 5.5 0 0111 0 7.5 7.5 0 01-15 0c0-3 1.3-5.7 3.5-7.5',
  },
  {
    value: 'piece',
    label: 'editor.tool.piece',
    key: 'i',
    icon: 'M12 8.5C7 5.5 3.5 9 4.7 14S9 21 12 20c3 1 6.1-1 7.3-6S17 5.5 12 8.5zM12 8.5q0-4 3-5.5',
  },
];

export const PAINTS: readonly Choice<Brush['paint']>[] = [
  {
    value: '#',
    label: 'editor.paint.wall',
    icon: 'M4 19v-7a3 3 0 013-4 3.3 3.3 0 015-2 3.3 3.3 0 015 2 3 3 0 013 4v7zM9 12v.1M14.5 14.5v.1',
  },
  {
    value: '*',
    label: 'editor.paint.flower',
    icon: 'M12 21v-8M7 4l2.5 2.5L12 3l2.5 3.5L17 4v4a5 5 0 01-10 0zM12 20c0-2.5 2.5-4 5.5-4',
  },
];

export const MIRRORS: readonly Choice<Mirror>[] = [
  { value: 'off', label: 'editor.mirror.off', icon: 'M9 7l7 5-7 5z' },
  { value: 'across', label: 'editor.mirror.across', icon: 'M12 3v18M3.5 8L8 12l-4.5 4zM20.5 8L16 12l4.5 4z' },
  { value: 'down', label: 'editor.mirror.down', icon: 'M3 12h18M8 3.5L12 8l4-4.5zM8 20.5L12 16l4 4.5z' },
  {
    value: 'both',
    label: 'editor.mirror.both',
    icon: 'M12 3v18M3 12h18M5.5 5.5h2v2h-2zM16.5 5.5h2v2h-2zM5.5 16.5h2v2h-2zM16.5 16.5h2v2h-2z',
  },
];

export const HEADINGS: readonly Choice<StraightDirection>[] = [
  { value: 'left', label: 'editor.heading.left', icon: 'M20 12H5M11 6l-6 6 6 6' },
  { value: 'up', label: 'editor.heading.up', icon: GLYPHS.up },
  { value: 'down', label: 'editor.heading.down', icon: GLYPHS.down },
  { value: 'right', label: 'editor.heading.right', icon: 'M4 12h15M13 6l6 6-6 6' },
];

export const START_KINDS: readonly Choice<Brush['start']>[] = [
  { value: 'first', label: 'editor.starts.first', icon: 'M9 9l4-4v14' },
  { value: 'more', label: 'editor.starts.more', icon: GLYPHS.plus },
];

export const WARP_KINDS: readonly Choice<WarpKind>[] = [
  { value: 'pair', label: 'editor.warp.bothWays', icon: GLYPHS.swap },
  { value: 'one-way', label: 'editor.warp.oneWay', icon: 'M4 12h12M12.5 8l4 4-4 4M20 7v10' },
  {
    value: 'anywhere',
    label: 'editor.warp.anywhere',
    icon: 'M8.5 8.5a3.5 3.5 0 115.5 3c-1.3.9-2 1.5-2 3M12 19v.1',
  },
];

export function titleOf({ name, number }: Level): string {
  return name.trim() || (number === 1 ? t('editor.untitled') : t('editor.levelNumber', { number }));
}

export function packTitleOf({ name }: Pack): string {
  return name.trim() || t('library.untitledPack');
}

export function sizeOf({ width, height }: Level): string {
  return t('editor.size', { width, height });
}

/** What a screen reader says of the cell under the cursor. */
export function describeCell(level: Level, [x, y]: Point): string {
  const warp = level.warps.find((each) => warpCells(each).some((part) => isSame(part, [x, y])));
  const [toX, toY] = warp?.to ?? [0, 0];
  const piece = piecesOf(level).find(({ at }) => isSame(at, [x, y]));
  const cell = t('editor.cell', {
    x,
    y,
    ground: { '#': 'wall', '*': 'flower' }[level.rows[y][x]] ?? 'open',
    start: [level, ...(level.moreStarts ?? [])].find(({ start }) => isSame(start, [x, y]))?.heading ?? 'none',
    warp: warp ? (warp.to ? 'cell' : 'anywhere') : 'none',
    toX,
    toY,
  });
  return piece ? t('editor.cellWithPiece', { cell, piece: t(`editor.piece.${piece.kind}`) }) : cell;
}

/** Empty for a level that is no garden. */
export function kindOf(level: Level): string {
  if (level.puzzle) return t('editor.puzzle');
  return piecesOf(level).length > 0 ? t('level.realTime') : '';
}
