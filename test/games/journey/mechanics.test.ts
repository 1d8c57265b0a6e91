import { expect, test } from 'vitest';
import { t } from '../../../src/i18n/translate';
import { draw, garden, puzzle } from '../../support/journey';

/** The checks want a fruit and a gate, so each board gets a row below it, out of the way. */
function whole(board) {
  const rows = board.split(' ');
  return /E/.test(board)
    ? board
    : [...rows, '.'.repeat(rows[0].length), 'oE'.padEnd(rows[0].length, '.')].join(' ');
}
const shown = (world, board) => draw(world).slice(0, board.split(' ').length).join(' ');
const WARP = ['warp: 3,0 -> 1,1', 'warp: 1,1 -> 3,0'];
const WRAP = ['edges: wrap'];

test.each([
  ['fruit adds a cell at once', '..@o..', 'r', '+++@..'],
  ['the last fruit opens the gate', '..@oo.E', 'rr', '++++@.e'],
  ['the gate stays shut while fruit is left', '..@o.oE', 'r', '+++@.oE'],
  ['the head may follow the tail', '..@o ....', 'rdlu', '..@+ ..++'],
  ['a start with no room behind unrolls', '@....', 'rrr', '.++@.'],
  ['a key opens every gate of its shape, and no other', '..@aABAb', 'r', '.++@.B.b'],
  ['a crate is pushed along', '..@=..', 'rr', '..++@='],
  ['a crate bridges water', '..@=~.', 'r', '.++@-.'],
  ['a bridge is crossed', '..@=~...', 'rrrrr', '....-++@'],
  ['an arrow is crossed its own way', '..@>...', 'rrrr', '...>++@'],
  ['an arrow may be left to the side', '..@> ....', 'rd', '..++ ...@'],
  ['a toadstool takes two cells', '..@oot.', 'rrr', '...++@.'],
  ['a toadstool leaves the head', '..@tt.', 'rr', '....@.'],
  ['a toadstool first takes growth that is owed', '@t..', 'rr', '..@.'],
  ['a stone opens its own doors', '..@sSMSm', 'r', '.++@_M_m'],
  ['the tail holds a stone', '..@s...S', 'rrr', '...++@._'],
  ['the door shuts when the tail leaves the stone', '..@s...S', 'rrrr', '...s++@S'],
  ['a door does not shut on the snake', '..@s.S...', 'rrrrr', '...s.++@.'],
  ['a door shuts behind the tail', '..@s.S...', 'rrrrrr', '...s.S++@'],
  ['any of two stones will do', '..@sSs', 'r', '.++@_s'],
  ['crate and stone: it holds the door', '..@=sS ......', 'rdrr', '....=_ ...++@'],
  ['crate and stone: pushed off, the snake takes over', '..@=s.S', 'rr', '..++@=_'],
  ['crate and door: it wedges one open', '..@s=S. .......', 'rrdrr', '...s.=. ....++@'],
  ['crate and key: it passes an opened gate', '..@a=A.', 'rrr', '...++@='],
  ['crate and arrow: it goes the arrow’s way', '..@=>.', 'rr', '..++@='],
  ['toadstool and stone: the cut tail lets go', '..@s.tS', 'rrr', '...s.@S'],
  ['key and stone: each opens its own', '..@asAS', 'rr', '..++@._'],
  ['key and toadstool: a gate stays open', '..@atA.', 'rrr', '.....@.'],
  ['key and arrow: one after the other', '..@a>A.', 'rrr', '...++@.'],
  ['key and water: no key dries it', '..@aA~', 'r', '.++@.~'],
  ['arrow and stone: the door stays open across it', '..@s>S', 'rrr', '...++@'],
  ['arrow and toadstool: the arrow stays', '..@>t.', 'rr', '...>@.'],
  ['water and stone: a sunk crate holds nothing', '..@=s~.S ........', 'rrdrr', '....s-.S ....++@.'],
  ['water and toadstool: the bridge stays', '..@=~t', 'rrr', '....-@'],
  ['a nut is pushed along', '..@n..', 'rr', '..++@n'],
  [
    'a nut cracks between head and tail, and adds no cell',
    '..@oo.. ....n.. .......',
    'rrrddl',
    '....++. .....+. ....@+.',
  ],
  ['a nut stays whole between two sides that meet', '..@o. ...n.', 'rrd', '..+++ ...n@'],
  [
    'a nut cracks when it is pushed against the body',
    '..@oooo. ........ .....n.. ........',
    'rrrrdddlu',
    '.....++. ......+. .....@+. .....++.',
  ],
  ['the last nut opens the gate', '..@oo.E ....n.. .......', 'rrrddl', '....++e .....+. ....@+.'],
  ['a nut holds a stone', '..@nsS ......', 'rdrr', '....n_ ...++@'],
  ['a pinwheel swaps head and tail, and is used up', '...@p', 'r', '..@++'],
  ['after a pinwheel the snake goes on from its tail', '...@p', 'rll', '@++..'],
  ['pinwheel and arrow: the tail is already past it', '...@>p', 'rrll', '.@++>.'],
  ['pinwheel and toadstool: a lone head turns back', '..@tp', 'rrl', '...@.'],
  ['pinwheel and stone: the door stays open on the body', '..@sSp', 'rrrlll', '@++sS.'],
  ['warp and pinwheel: the head is back before the warp', '..@.# ..p..', 'rl', '@++.# .....', WARP],
  ['warp and fruit', '..@.# ..o..', 'r', '+++.# ..@..', WARP],
  ['warp and crate: the head pushes as it comes out', '..@.# ..=..', 'r', '.++.# ..@=.', WARP],
  ['warp and key', '..@.# ..a.A', 'r', '.++.# ..@..', WARP],
  ['warp and arrow', '..@.# ..>..', 'r', '.++.# ..@..', WARP],
  ['warp and toadstool', '..@.# ..t..', 'r', '....# ..@..', WARP],
  ['warp and stone: the body holds it from afar', '.@s.# ...S.', 'rrr', '..+.# ..+@.', WARP],
  ['wrapping edge and crate', '...@=', 'r', '=.++@', WRAP],
  ['wrapping edge, crate and water', '~..@=', 'r', '-.++@', WRAP],
])('%s', (_, board, moves, after, settings = []) => {
  for (const make of [garden, puzzle]) {
    const { world, play } = make(whole(board), ...settings);
    play(moves);
    expect(shown(world, board)).toBe(after);
    expect(world).toMatchObject({ phase: 'playing', step: moves.length });
  }
});

test('a second crate crosses the first one’s bridge to sink in wide water', () => {
  const { world, play } = puzzle(whole('....... .=.=~~. ..@....'));
  play('urdlllurrrr');
  expect(draw(world)[1]).toBe('..++@-.');
  play('rr');
  expect(draw(world)[1]).toBe('....++@');
});

const NO_ROOM = 'That crate had no room to move.';
const ONE_WAY = 'An arrow is crossed only the way it points.';
const SHUT = 'That door opens only while its stone is held down.';

test.each([
  ['a wall', '..@#', '', 'r', 'You ran into a wall.'],
  ['a flower', '..@*', '', 'r', 'You ran into a flower.'],
  ['the edge', '..@', '', 'r', 'You ran into the border.'],
  ['the body', '..@oo .....', 'rrdl', 'u', 'You ran into yourself.'],
  ['the gate before the fruit', 'o..@E .....', '', 'r', 'The gate opens only when all the fruit is eaten.'],
  ['a lock without its key', '..@bAa', 'r', 'r', 'That lock needs its key.'],
  ['water', '..@~', '', 'r', 'You fell into the water.'],
  ['an arrow, against it', '..@<', '', 'r', ONE_WAY],
  ['an arrow, from the side', '..@^', '', 'r', ONE_WAY],
  ['a shut door', '..@Ss', '', 'r', SHUT],
  ['a door one cell too far from its stone', '..@s...S', 'rrrr', 'r', SHUT],
  ['a door after a toadstool', '..@s.tS', 'rrr', 'r', SHUT],
  ...['#', '*', '=', 'o', 'a', 't', 'Aa', 'Ss', '<', '^', ''].map((beyond) => [
    `a crate before "${beyond}"`,
    `..@=${beyond}`,
    '',
    'r',
    NO_ROOM,
  ]),
  ...['#', '~', 'o', 'n', '=', 'p'].map((beyond) => [
    `a nut before "${beyond}"`,
    `..@n${beyond}`,
    '',
    'r',
    'That nut had no room to move.',
  ]),
  ['a crate before the open gate', '..@o=E', 'r', 'r', NO_ROOM],
  ['a crate before the body', '..@ooo ....=. ......', 'rrrddl', 'u', NO_ROOM],
  ['a crate before a warp', '.@=.# .....', '', 'r', NO_ROOM, WARP],
  ['water beyond a warp', '..@.# ..~..', '', 'r', 'You fell into the water.', WARP],
  ['an arrow beyond a warp', '..@.# ..<..', '', 'r', ONE_WAY, WARP],
  ['an arrow beyond a wrapping edge', '<..@', '', 'r', ONE_WAY, WRAP],
])(
  '%s is a crash in real time, and in a puzzle a move that is not made',
  (_, board, before, move, cause, settings = []) => {
    const race = garden(whole(board), ...settings);
    race.play(before);
    const way = { r: 'right', u: 'up' }[move];
    expect(race.run.game.rules.wouldCrash(race.world, way, 0)).toBe(true);
    race.play(move);
    expect([race.world.phase, t(race.world.ending)]).toEqual(['over', cause]);

    const { play, state, run } = puzzle(whole(board), ...settings);
    play(before);
    const [was, saved] = [state(), run.save()];
    expect(play(move).map(({ type }) => type)).toEqual(['blocked']);
    expect([state(), run.save()]).toEqual([was, saved]);
  },
);

test('each mechanic reports what it did', () => {
  const { play } = garden('..@aAs=.~S..oE');
  const types = [...'rrrrrr'].map((move) =>
    play(move)
      .map(({ type }) => type)
      .join('+'),
  );
  expect(types).toEqual(['eat+unlock', '', 'door-open', 'push', 'splash', 'door-shut']);
});
