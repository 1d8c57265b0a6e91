// A bot for `snake-garden play`: it takes the safe step that brings it nearest to the food.
// Run it with: node examples/bot.js classic --seed 7
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const MAX_STEPS = 5000;

function choose({ rows, snakes, items }) {
  const [headX, headY] = snakes[0].cells[0];
  const bodies = new Set(snakes.flatMap((snake) => snake.cells.map(String)));
  const moves = Object.entries(STEPS)
    .map(([name, [dx, dy]]) => ({ name, x: headX + dx, y: headY + dy }))
    .filter(({ x, y }) => rows[y]?.[x] === '.' && !bodies.has(`${x},${y}`));
  const distance = ({ x, y }) =>
    Math.min(...items.map((item) => Math.abs(item.x - x) + Math.abs(item.y - y)));
  return moves.sort((a, b) => distance(a) - distance(b))[0]?.name ?? '';
}

const command = fileURLToPath(new URL('../bin/snake-garden.js', import.meta.url));
const game = spawn(process.execPath, [command, 'play', ...process.argv.slice(2)], {
  stdio: ['pipe', 'pipe', 'inherit'],
});
game.on('exit', (status) => {
  process.exitCode = status;
});

for await (const line of createInterface({ input: game.stdout })) {
  const state = JSON.parse(line);
  if (state.phase === 'over' || state.phase === 'won' || state.step >= MAX_STEPS) {
    console.log(`Scored ${state.score} in ${state.step} steps.`);
    game.stdin.end();
  } else game.stdin.write(`${choose(state)}\n`);
}
