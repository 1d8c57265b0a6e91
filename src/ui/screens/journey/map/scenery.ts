// Where things stand in a chapter of the map: across in percent of the path's width, down in pixels.
type MapPosition = readonly [x: number, y: number];

/** The spots below are for a chapter of this height, and spread out in a taller one. */
const HEIGHT = 720;

const GARDEN_SPOTS: readonly MapPosition[] = [
  [19, 185],
  [47, 212],
  [76, 222],
  [71, 342],
  [43, 350],
  [15, 408],
  [37, 482],
  [65, 488],
  [85, 562],
  [58, 632],
];
const PUZZLE_SPOTS: readonly MapPosition[] = [
  [17, 180],
  [44, 204],
  [71, 210],
  [88, 278],
  [68, 344],
  [41, 350],
  [14, 398],
  [29, 472],
  [56, 482],
  [83, 512],
  [81, 602],
  [55, 644],
];

interface Layout {
  readonly height: number;
  readonly spots: readonly MapPosition[];
  readonly curve: string;
}

/** The curve is a Catmull-Rom one, which meets the next chapter's at the middle. */
function layOut(height: number, spots: readonly MapPosition[], through = spots): Layout {
  const spread = ([x, y]: MapPosition): MapPosition => [x, (y * height) / HEIGHT];
  const whole: MapPosition[] = [
    [50, -60],
    [50, 0],
    [48, 80],
    [25, 128],
    ...through,
    [50, HEIGHT],
    [50, HEIGHT + 60],
  ];
  const points = whole.map(spread);
  const towards = (at: number, sign: number): number[] =>
    points[at].map((value, axis) => value + (sign * (points[at + 1][axis] - points[at - 1][axis])) / 6);
  const curves = points
    .slice(2, -1)
    .map((to, index) => `C${towards(index + 1, 1)} ${towards(index + 2, -1)} ${to}`);
  return { height, spots: spots.map(spread), curve: `M${points[1]}${curves.join('')}` };
}

export const LAYOUTS = {
  gardens: layOut(HEIGHT, GARDEN_SPOTS, [...GARDEN_SPOTS.slice(0, 3), [89, 284], ...GARDEN_SPOTS.slice(3)]),
  puzzles: layOut(864, PUZZLE_SPOTS),
};

interface ChapterScenery {
  readonly ground: string;
  readonly landmarks: readonly [string, string];
  readonly trees: readonly string[];
  readonly things: readonly string[];
}

const CHAPTER_SCENERY: readonly ChapterScenery[] = [
  {
    ground: '#bfe07f',
    landmarks: ['beds', 'shed'],
    trees: ['apple-tree', 'bush'],
    things: ['apple', 'flowers', 'butterfly'],
  },
  {
    ground: '#dbe08a',
    landmarks: ['burrow', 'warren'],
    trees: ['tree', 'bush'],
    things: ['rabbit', 'flowers', 'stump'],
  },
  {
    ground: '#a9d88e',
    landmarks: ['wall', 'fountain'],
    trees: ['blossom', 'topiary'],
    things: ['key-round', 'flowers', 'key-square'],
  },
  {
    ground: '#97d6ae',
    landmarks: ['pond', 'jetty'],
    trees: ['tree', 'reeds'],
    things: ['crate', 'frog', 'reeds'],
  },
  {
    ground: '#7fb878',
    landmarks: ['signpost', 'toadstool-house'],
    trees: ['fir', 'fir', 'bush'],
    things: ['toadstool', 'stump', 'toadstool'],
  },
  {
    ground: '#c3d2a6',
    landmarks: ['stones', 'stone-gate'],
    trees: ['maple', 'fir'],
    things: ['rock', 'flowers', 'rock'],
  },
];

/** Each with its width. The landmarks fill the path's two wide bends; trees beyond 0 to 100 are for wide screens. */
const LANDMARKS = [
  [21, 286, 122],
  [22, 604, 150],
];
const TREES = [
  [88, 128, 84],
  [97, 432, 88],
  [92, 668, 76],
  [0, 84, 76],
  [-6, 500, 72],
  [108, 250, 92],
  [-12, 240, 104],
  [-18, 640, 110],
  [114, 560, 108],
  [-28, 400, 96],
  [124, 110, 112],
  [131, 390, 100],
  [-36, 130, 116],
  [-44, 580, 92],
  [142, 640, 116],
  [148, 220, 88],
  [-54, 320, 112],
];
const THINGS = [
  [64, 142, 34],
  [60, 424, 36],
  [76, 428, 30],
  [56, 282, 32],
  [51, 560, 32],
  [5, 690, 34],
  [75, 694, 30],
  [-22, 100, 38],
  [116, 440, 38],
  [-34, 500, 40],
  [134, 530, 36],
  [-15, 350, 34],
  [128, 270, 36],
];

interface Prop {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** The props come back to front. */
export function sceneryOf(chapter: number, height: number): { ground: string; props: Prop[] } {
  const { ground, landmarks, trees, things } = CHAPTER_SCENERY[chapter - 1];
  const stand = (spots: number[][], names: readonly string[]): Prop[] =>
    spots.map(([x, y, width], index) => ({
      name: names[index % names.length],
      x,
      y: (y * height) / HEIGHT,
      width,
    }));
  const props = [...stand(LANDMARKS, landmarks), ...stand(TREES, trees), ...stand(THINGS, things)];
  if (chapter === CHAPTER_SCENERY.length) props.push({ name: 'arch', x: 50, y: height - 8, width: 76 });
  return { ground, props: props.sort((a, b) => a.y - b.y) };
}
