// A puzzle in words.
import { STRAIGHT_DIRECTIONS } from '../../../../engine/direction';
import type { GameEvent } from '../../../../engine/events';
import { type Cell, type Field, NOWHERE } from '../../../../engine/field';
import { type Item, playerOf, type Scene } from '../../../../engine/scene';
import { itemAt } from '../../../../engine/world';
import { info } from '../../../../games/journey/info';
import { gameText } from '../../../../i18n/game-words';
import { locale, t } from '../../../../i18n/translate';

const SPOKEN_CUES = ['blocked', 'undo', 'warp', 'splash', 'unlock', 'door-open', 'door-shut'] as const;

const thing = (kind: string): string => gameText(info, `thing.${kind}`);
const itemKind = ({ kind, variant }: Item): string => (variant ? `${kind}-${variant}` : kind);

function place(field: Field, cell: Cell): { column: number; row: number } {
  const [x, y] = field.point(cell);
  return { column: x + 1, row: y + 1 };
}

/** What lies on a cell, from the top down. */
function thingsAt(scene: Scene, cell: Cell): string[] {
  const { field } = scene;
  const body = playerOf(scene).cells();
  const things = scene.items.filter((item) => item.cell === cell).map((item) => thing(itemKind(item)));
  if (body.includes(cell))
    things.unshift(thing(cell === body[0] ? 'head' : cell === body.at(-1) ? 'tail' : 'body'));
  const tile = field.tile(cell);
  if (tile !== 'open') things.push(thing(tile));
  const to = field.warpAt(cell)?.to;
  if (to) things.push(t('journey.thing.warp', place(field, field.cell(...to))));
  return things;
}

export function describeCell(scene: Scene, cell: Cell): string {
  if (cell === NOWHERE) return thing('edge');
  return new Intl.ListFormat(locale()).format(thingsAt(scene, cell)) || thing('open');
}

/** Where the head is, and what is on each side of it. */
export function describeHead(scene: Scene): string {
  const { field } = scene;
  const { head } = playerOf(scene);
  const sides = STRAIGHT_DIRECTIONS.map((way) => [way, describeCell(scene, field.adjacent(head, way))]);
  return t('journey.say.head', { ...place(field, head), ...Object.fromEntries(sides) });
}

/** What a press did, and how things stand after it. */
export function describeMove(scene: Scene, events: readonly GameEvent[]): string {
  const sentences = events.flatMap((event) => {
    if (event.type === 'exit-open') return t('announce.exitOpen');
    if (event.type === 'eat')
      return t('journey.say.took', { kind: event.item.kind, left: scene.foodLeft ?? 0 });
    // A nut may have cracked in the step that pushed it.
    if (event.type === 'push')
      return t('journey.say.push', { kind: itemAt(scene, event.cell)?.kind ?? 'nut' });
    const cue = SPOKEN_CUES.find((spoken) => spoken === event.type);
    return cue ? t(`journey.say.${cue}`) : [];
  });
  return [...new Set(sentences), describeHead(scene)].join(' ');
}

/** The garden's size, and where everything is but the walls, the water and the snake's middle. */
export function describeGarden(scene: Scene): string[] {
  const { field } = scene;
  const snake = playerOf(scene);
  const marked = new Set([snake.head, snake.cells().at(-1), ...scene.items.map(({ cell }) => cell)]);
  const [columns, rows] = [field.width, field.height];
  const cells = rowsOf(field)
    .flat()
    .filter(
      (cell) =>
        marked.has(cell) || field.warpAt(cell) || !/^(open|wall|flower|water)$/.test(field.tile(cell)),
    );
  return [
    t('journey.say.garden', { columns, rows, length: snake.length, steps: scene.step }),
    ...(Object.values(field.edges).includes('wrap') ? [t('journey.say.wraps')] : []),
    ...cells.map((cell) =>
      t('journey.say.thingAt', { thing: describeCell(scene, cell), ...place(field, cell) }),
    ),
  ];
}

export function rowsOf(field: Field): Cell[][] {
  return Array.from({ length: field.height }, (_, y) =>
    Array.from({ length: field.width }, (_, x) => field.cell(x, y)),
  );
}
