import type { Match } from '../net/match';
import { Race } from '../net/race';
import type { Room } from '../net/room';
import { RaceLoop } from './race-loop';
import { RollbackLoop } from './rollback-loop';
import type { RoomLoop } from './room-loop';

export function loopFor(room: Room, match: Match): RoomLoop {
  return match.play instanceof Race ? new RaceLoop(room, match) : new RollbackLoop(room, match);
}
