import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { snakeOf } from '../../engine/scene';
import type { GameLoop } from '../../play/game-loop';
import type { Fit } from '../../render/fit';
import { cameraFor, spotOf } from '../../render/follow';
import { FigureIcon, foodIconOf } from './FigureIcon';
import { placeSheet } from './sheet-place';

/** In CSS pixels. */
const WIDTHS = { least: 264, usual: 300, most: 390 };
const LEAST_HEIGHT = 150;
const OVERHANG_HEIGHT = 360;
const GAP = 8;
const CELLS_IN_SIGHT = 3;

interface SheetProps {
  readonly loop: GameLoop;
  /** Without one, the style sheet places it. */
  readonly fit: Fit | undefined;
  readonly field: RefObject<HTMLElement | null>;
  readonly children: ComponentChildren;
}

/** How far a sheet may stand out into the side columns, and how tall it can be there without meeting a button. */
function overhangOf(room: HTMLElement): { width: number; height: number } {
  const { top, bottom, left, right, height } = room.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  const others = document.querySelectorAll(
    '.game-frame :is(button, .figures, .ticker, .station-owner):not(.arena *, dialog *)',
  );
  const gaps = [...others].map((other) => {
    const box = other.getBoundingClientRect();
    return Math.max(box.top - middle, middle - box.bottom);
  });
  const clear = Math.min(height, 2 * Math.min(...gaps) - GAP);
  return clear < OVERHANG_HEIGHT
    ? { width: 0, height }
    : { width: Math.max(0, Math.min(left, innerWidth - right) - GAP), height: clear };
}

/** Returns whether the panel has all the height that it wants. A tight one may rise over the ticker. */
function place(sheet: HTMLElement, field: HTMLElement, loop: GameLoop, fit: Fit, isTight: boolean): boolean {
  sheet.toggleAttribute('data-tight', isTight);
  const room = sheet.parentElement as HTMLElement;
  const isBeside = matchMedia('(orientation: landscape)').matches;
  const overhang = isBeside ? overhangOf(room) : { width: 0, height: 0 };
  const rise = isTight ? (document.querySelector('.ticker')?.clientHeight ?? 0) : 0;
  const [length, from, size] = isBeside
    ? [room.clientWidth + 2 * overhang.width, field.offsetLeft + overhang.width, fit.width]
    : [room.clientHeight + rise, field.offsetTop + rise, fit.height];
  const { scene } = loop;
  // A lobby and a podium matter more than any one snake.
  const snake = loop.run.seats > 1 && loop.phase !== 'paused' ? undefined : snakeOf(scene, 0);
  const camera = cameraFor({ scene, progress: 1 }, fit);
  const front = snake?.cells().slice(0, isTight ? 1 : CELLS_IN_SIGHT) ?? [];
  const along = (cell: number): number => from + spotOf(scene.field, cell, fit, camera)[isBeside ? 0 : 1];
  const spots = front.map(along);
  // Cells that are still beyond an edge or a warp do not count.
  const near = spots.filter((spot) => Math.abs(spot - spots[0]) <= CELLS_IN_SIGHT * fit.cellSize);
  const reach = fit.cellSize / 2 + GAP;
  const panel = sheet.querySelector<HTMLElement>('.panel');
  const height = panel ? panel.scrollHeight + panel.offsetHeight - panel.clientHeight : 0;
  const usualWidth = loop.run.seats > 1 ? WIDTHS.most : WIDTHS.usual;
  const wanted = isBeside ? Math.min(WIDTHS.most, Math.max(usualWidth, from - 2 * GAP)) : height;
  const { side, most } = placeSheet({
    length,
    field: [from, from + size],
    head: near.length > 0 ? [Math.min(...near) - reach, Math.max(...near) + reach] : null,
    food: scene.items.length === 1 && !fit.isClose ? along(scene.items[0].cell) : undefined,
    wanted,
    least: isBeside ? WIDTHS.least : LEAST_HEIGHT,
  });
  sheet.dataset.side = side;
  sheet.style.setProperty('--overhang', `${overhang.width + rise}px`);
  sheet.style.setProperty('--clear', `${overhang.height}px`);
  sheet.style.setProperty('--most', `${isBeside ? Math.min(most, wanted) : most}px`);
  sheet.style.setProperty('--free', `${side === 'start' ? from : length - from - size}px`);
  return isBeside || wanted + 2 <= most;
}

/**
 * With the head in sight, a sheet cannot always spare the rest. The level's sign moves out from under it, and a
 * pin on its edge points to the only food.
 */
function revealCovered(sheet: HTMLElement, field: HTMLElement, { scene, phase }: GameLoop, fit: Fit): void {
  const [box, origin] = [sheet.getBoundingClientRect(), field.getBoundingClientRect()];
  const food = scene.items[0]?.cell ?? 0;
  const [x, y] = spotOf(scene.field, food, fit, cameraFor({ scene, progress: 1 }, fit));
  const [left, top] = [origin.x + x - box.x, origin.y + y - box.y];
  const isSought = phase === 'ready' && scene.items.length === 1 && !fit.isClose;
  const isCovered = left > 0 && left < box.width && top > 0 && top < box.height;
  sheet.toggleAttribute('data-hides-food', isSought && isCovered);
  sheet.style.setProperty('--food-x', `${left}px`);
  sheet.style.setProperty('--food-y', `${top}px`);
  field.style.setProperty('--sheet-top', `${box.top - origin.y}px`);
  field.style.setProperty('--sheet-bottom', `${box.bottom - origin.y}px`);
}

/** Holds a panel where it hides least of the field, which never moves for it. */
export function Sheet({ loop, fit, field, children }: SheetProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [sheet, holder] = [ref.current, field.current];
    if (!sheet || !holder || !fit) return;
    let timer = 0;
    const settle = (): void => {
      [false, true].some((isTight) => place(sheet, holder, loop, fit, isTight));
      revealCovered(sheet, holder, loop, fit);
    };
    settle();
    // Placing it resizes it, which an observer may not do to what it observes.
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(settle);
    });
    observer.observe(sheet);
    observer.observe(sheet.parentElement as HTMLElement);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [loop, fit, children]);
  return (
    <div ref={ref} class="sheet">
      {children}
      <span class="food-pin">
        <FigureIcon name={foodIconOf(loop.run.game.look)} />
      </span>
    </div>
  );
}
