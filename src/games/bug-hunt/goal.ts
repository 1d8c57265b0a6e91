import { oneOf } from '../../engine/input-error';
import { layField } from './ground';
import type { BugHuntOptions } from './options';

export function goal(options: BugHuntOptions): string {
  const warning = hazardsOf(options);
  return `${aimOf(options)} ${warning ? `Don’t run into ${warning}.` : 'Nothing can hurt you.'}`;
}

/** Whether the field has room for a snake of the winning length. */
export function fitsMaxSize({ cannibal, maxSize, width, height, obstacles }: BugHuntOptions): boolean {
  return cannibal || maxSize <= width * height - obstacles;
}

function aimOf(options: BugHuntOptions): string {
  const { grow, maxSize, maxMoves, maxEvasions, evade } = options;
  if (maxMoves > 0) return `Eat all the bugs you can in ${maxMoves} ${maxMoves === 1 ? 'move' : 'moves'}.`;
  if (maxEvasions > 0 && evade > 0)
    return `Eat all the bugs you can before ${maxEvasions === 1 ? 'one gets' : `${maxEvasions} get`} away.`;
  const sheds = options.shed > 0 ? options.sheds : 0;
  const ends: string[] = [];
  if (grow > 0 || sheds > 0) ends.push(fitsMaxSize(options) ? `grow to ${maxSize} cells` : 'fill the field');
  if (grow < 0 || sheds < 0) ends.push('shrink away to nothing');
  return ends.length === 0 ? 'Eat bugs for as long as you like.' : `Eat bugs, and ${oneOf(ends)} to win.`;
}

function hazardsOf(options: BugHuntOptions): string {
  const { cannibal, skin, shed, obstacles, obstacleKind } = options;
  const deadlyWalls = Object.values(layField(options).edges).filter((kind) => kind === 'deadly');
  const hazards: string[] = [];
  if (deadlyWalls.length === 4) hazards.push('the walls');
  // No side is named, since an upright phone draws the field turned.
  else if (deadlyWalls.length > 0) hazards.push('a deadly wall');
  if (obstacles > 0 && obstacleKind === 'deadly') hazards.push('a rock');
  if (!cannibal && skin && shed > 0) hazards.push('your old skin');
  if (!cannibal) hazards.push('yourself');
  return oneOf(hazards);
}
