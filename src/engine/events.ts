import type { Cell } from './field';
import type { Message } from './message';
import type { Item } from './scene';
import type { SnakeInfo } from './snake';

/** Things that happen at a place and need no more said about them. */
export type Cue =
  | 'timer-low'
  | 'timer-out'
  | 'exit-open'
  | 'extra-life'
  | 'sprout'
  | 'bounce'
  | 'hop'
  | 'daze'
  | 'jump'
  | 'warp'
  | 'flip'
  | 'shed'
  | 'lay'
  | 'unlock'
  | 'push'
  | 'splash'
  | 'door-open'
  | 'door-shut'
  | 'blocked'
  | 'undo'
  | 'hatch';

export type RoundOutcome = 'life-lost' | 'level-cleared' | 'all-cleared' | 'round-over';

export type ItemInfo = Readonly<Pick<Item, 'id' | 'kind' | 'variant' | 'cell'>>;

export type EventDetails =
  | { readonly type: Cue; readonly cell: Cell }
  /** `snake` is null when a creature did the eating, such as a frog on an egg. */
  | {
      readonly type: 'eat';
      readonly item: ItemInfo;
      readonly snake: SnakeInfo | null;
      readonly points: number;
    }
  /** An item went away uneaten. */
  | { readonly type: 'leave'; readonly item: ItemInfo }
  | {
      readonly type: 'bite' | 'swallow';
      readonly cell: Cell;
      readonly snake: SnakeInfo;
      readonly victim: SnakeInfo;
      readonly points: number;
    }
  | { readonly type: 'crash'; readonly snake: SnakeInfo; readonly cause: Message; readonly by?: SnakeInfo }
  /** The world has already moved on from that `level`; its `endedRound` shows how the round ended. */
  | { readonly type: 'round-end'; readonly outcome: RoundOutcome; readonly level: number }
  /** A few words for the player. */
  | { readonly type: 'say'; readonly message: Message }
  /** `seats` are those that won it. */
  | { readonly type: 'medal'; readonly id: string; readonly seats: readonly number[] };

/** What a step did, for the picture, the sound and the score line. It is JSON, and no later step changes it. */
export type GameEvent = EventDetails & { readonly step: number };

export function itemInfo({ id, kind, variant, cell }: Item): ItemInfo {
  return { id, kind, variant, cell };
}
