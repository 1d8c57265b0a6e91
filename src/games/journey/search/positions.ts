import type { World } from '../../../engine/world';
import { PositionCodec } from '../position-codec';
import { SequenceTable } from './sequence-table';

/** Positions are numbered from 0 as they are first saved. Equal positions have equal numbers. */
export type Position = number;

/** The words before the snake in a position, which hold its layout's number. */
const LAYOUT_WORDS = 2;

/** Saves and restores a world's positions. Most steps change only the snake, so each layout is kept once. */
export class Positions {
  /** The number of the items and tiles as they were last saved or restored. */
  layout = -1;
  private readonly codec: PositionCodec;
  private readonly layouts = new SequenceTable();
  private readonly table = new SequenceTable();

  constructor(private readonly world: World) {
    this.codec = new PositionCodec(world);
  }

  get size(): number {
    return this.table.size;
  }

  get bytes(): number {
    return this.table.bytes + this.layouts.bytes;
  }

  save(): Position {
    const { codec, layouts, table } = this;
    if (this.forgetChangedLayout()) {
      const from = layouts.reserve(codec.layoutSize);
      codec.writeLayout(layouts.words, from);
      this.layout = layouts.add(codec.layoutSize);
    }
    const length = LAYOUT_WORDS + codec.snakeSize;
    const from = table.reserve(length);
    table.words[from] = this.layout;
    table.words[from + 1] = this.layout >>> 16;
    codec.writeSnake(table.words, from + LAYOUT_WORDS);
    return table.add(length);
  }

  restore(position: Position): void {
    const { codec, layouts, table } = this;
    const from = table.start(position);
    const layout = table.words[from] | (table.words[from + 1] << 16);
    if (this.forgetChangedLayout() || layout !== this.layout)
      codec.readLayout(layouts.words, layouts.start(layout));
    this.layout = layout;
    codec.readSnake(table.words, from + LAYOUT_WORDS, table.start(position + 1));
  }

  /** Every mechanic that changes an item or a tile tells of it in an event, for the renderer and the sounds. */
  private forgetChangedLayout(): boolean {
    if (this.world.events.length === 0) return this.layout < 0;
    this.world.events = [];
    return true;
  }
}
