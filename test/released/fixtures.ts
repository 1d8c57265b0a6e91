import { readdirSync, readFileSync } from 'node:fs';

function release(name) {
  const folder = `test/fixtures/${name}`;
  const text = (file) => readFileSync(`${folder}/${file}`, 'utf8');
  const fixture = (file) => JSON.parse(text(file));
  const database = fixture('database.json');
  return {
    name,
    text,
    fixture,
    database,
    replayFiles: readdirSync(`${folder}/replays`),
    savedGames: fixture('saved-games.json'),
    linksOf: (...kinds) => fixture('links.json').filter(({ kind }) => kinds.includes(kind)),
    /** The database's records of one kind, such as `score`. */
    recordsOf: (kind) =>
      Object.entries(database.records).flatMap(([key, { data }]) =>
        key.startsWith(`${kind}/`) ? [data] : [],
      ),
  };
}

export const RELEASES = [release('release-1'), release('release-2')];

/** Only the keys that the releases had, in their order, since later versions may add others. */
export function releasedState(state) {
  const { game, seed, step, phase, level, score, lives, stepMs, width, height, turned, edges } = state;
  return {
    game,
    seed,
    step,
    phase,
    level,
    score,
    lives,
    stepMs,
    width,
    height,
    turned,
    edges: { top: edges.top, right: edges.right, bottom: edges.bottom, left: edges.left },
    rows: state.rows,
    snakes: state.snakes.map(({ team, heading, cells, seat }) => ({ team, heading, cells, seat })),
    items: state.items.map(({ kind, x, y, variant }) => ({ kind, x, y, variant })),
    foodLeft: state.foodLeft,
    timer: state.timer,
    warps: state.warps.map(({ from, size, to }) => ({ from, size, to })),
    players: state.players?.map(({ control, score }) => ({ control, score })),
    par: state.par,
    stars: state.stars,
    tiles: state.tiles?.map(({ kind, x, y }) => ({ kind, x, y })),
  };
}

/** Without what depends on the page that shows the game: a pause, its speed and the way it is turned. */
export function positionOf(state) {
  const { phase, stepMs, turned, ...position } = releasedState(state);
  return position;
}
