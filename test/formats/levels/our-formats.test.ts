import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLevels, unpackLevels } from '../../../src/formats/level-link';
import { writeJson } from '../../../src/formats/levels/json';
import { readLevels } from '../../../src/formats/levels/read';
import { readText, writeText } from '../../../src/formats/levels/text';
import { anyLevel, worded } from '../../support/levels';

const fixture = (name) => readFileSync(`test/fixtures/levels/${name}`, 'utf8');
const TEXT = fixture('garden.txt');
const someLevels = fc.array(anyLevel(), { minLength: 1, maxLength: 3 });

test('the released text and link formats still read', async () => {
  const levels = readText(TEXT);
  expect(levels).toMatchObject([
    {
      number: 1,
      name: 'Rose walk',
      width: 12,
      height: 7,
      start: [2, 3],
      edges: { top: 'deadly', right: 'wrap', bottom: 'deadly', left: 'wrap' },
      warps: [{ from: [1, 1], size: 1, to: [10, 5] }, { to: [1, 1] }, { from: [8, 1], size: 2, to: null }],
    },
    { number: 5, name: ' Pond ', heading: 'up', rows: ['.....', '.###.', '.....', '.....'] },
  ]);
  expect(writeText(levels)).toBe(TEXT);
  expect(await unpackLevels(fixture('garden.link'))).toEqual({ levels, name: '' });
});

test.each([
  ['text', writeText],
  ['json', writeJson],
])('writing then reading %s gives the same levels', (format, write) => {
  fc.assert(
    fc.property(someLevels, (levels) => {
      const name = levels[0].author;
      expect(readLevels(Buffer.from(write(levels, name)), { asDrawn: true })).toEqual({
        format,
        name,
        levels,
        warnings: [],
      });
    }),
    { numRuns: 300 },
  );
});

test('a link gives the same levels', () =>
  fc.assert(
    fc.asyncProperty(someLevels, async (levels) => {
      expect(await unpackLevels(await packLevels(levels))).toEqual({ levels, name: '' });
    }),
  ));

test.each([
  ['a message round it', `Try this one\n\`\`\`\n${TEXT}\`\`\`\nSee you`],
  ['a heading above it', `# My levels\n\n${TEXT}`],
  ['indents and CRLF', TEXT.replaceAll('\n', ' \r\n\t')],
  ['capitals', TEXT.replace('heading: right', 'Heading : RIGHT')],
  ['doubled lines', TEXT.replaceAll('\n', '\n\n')],
  ['quoting', `Sam wrote:\n${TEXT.replace(/^/gm, '> > ')}`],
  ['dots made into ellipses', TEXT.replaceAll('...', '…')],
  ['comments', TEXT.replace('heading', '; a note\nheading')],
])('text with %s reads like clean text', (_, text) => {
  expect(readLevels(text).levels).toEqual(readText(TEXT));
});

test.each([
  ['...\n\n...\n.x.\n...', 'Level 2, row 2, line 4: "x" is not a cell'],
  ['...\n..', 'Level 1, row 2, line 2: it has 2 cells, but row 1 has 3'],
  ['@..\n..@', 'Level 1, row 2, line 2: this is a second start'],
  ['heading: north\n...', 'Level 1, line 1: heading must be up, right, down or left'],
  ['edges: wrap deadly\n...', 'line 1: edges must be'],
  ['warp: 0,0 -> 3,0\n...', 'inside the 3×1 grid'],
  ['...\n\nname: Lost', 'Level 2, line 3: no grid follows'],
  ['name: Lost', 'no grid follows'],
  ['{"levels": [{"width": 2, "height": 1, "rows": [".x"]}]}', 'Level 1, row 1'],
  ['{"levels": [{"width": 3, "height": 1, "rows": [".."]}]}', 'do not fit its size'],
  ['{"levels": [{"width": [], "height": 1, "rows": [".."]}]}', 'expected a number, not a list'],
  ['{"levels": [{"height": 1, "rows": [".."]}]}', 'Level 1, width: it is missing'],
  ['{"levels": [', 'cut short'],
])('%j is refused with its place', (text, message) => {
  expect(() => readLevels(text)).toThrow(message);
});

test('a comment above or below the levels gives no warning', () => {
  expect(readLevels('; Mine\n@..\n...\n\n; 128 1 2 3 4 W1,2').warnings).toEqual([]);
});

test.each([
  ['@...\n\n....\n', [1, 1]],
  ['@..\n\n.@.\n\n..@\n', [1, 1, 1]],
  ['@..\n\n....\n\n...\n', [1, 1, 1]],
  ['name: Spaced\n\n@..\n\n...\n', [2]],
])('the rows of %j make levels of the heights %j', (text, heights) => {
  const { levels, warnings } = readLevels(text, { asDrawn: true });
  expect([levels.map(({ height }) => height), warnings]).toEqual([heights, []]);
});

test('rows that could be one level or several are read as one, with a warning', () => {
  expect(worded(readLevels('@..\n\n...\n\n...\n'))).toMatchObject({
    levels: [{ height: 3 }],
    warnings: [expect.stringContaining('If each row is a level of its own')],
  });
});

test('an unknown setting is named', () => {
  expect(worded(readLevels('colour: red\n@..')).warnings).toEqual([
    'Level 1, line 1: the setting "colour" is not used.',
  ]);
});

test('the other snakes’ starts come back from text and JSON, and a bad one is named', () => {
  const { levels } = readLevels('next start: 1,0 down\nNext start: 3 1, Left\n....\n@...');
  expect(levels[0].moreStarts).toEqual([
    { start: [1, 0], heading: 'down' },
    { start: [3, 1], heading: 'left' },
  ]);
  for (const write of [writeText, writeJson]) expect(readLevels(write(levels)).levels).toEqual(levels);
  expect(() => readLevels('next start: 1,0\n@...')).toThrow('must be a cell and a heading');
  expect(() => readLevels(`${'next start: 1,0 up\n'.repeat(6)}@...`)).toThrow('at most 6 starts');
});

test('a key far from its colon is no level', () => {
  expect(() => readLevels(`name${' '.repeat(40)}: x`)).toThrow('not a level file');
});
