import type { Options } from '../../../engine/options';
import type { Launch } from '../../../play/launch';
import type { PlaySession } from '../../../play/play-session';

export type DialogName = 'options' | 'modes' | 'pick-level' | 'levels' | 'rules';
export type Choose = (launch: Launch & { options: Options }) => Promise<boolean>;

export interface PlayDialogProps {
  readonly session: PlaySession;
  /** The field is drawn a quarter turn clockwise. */
  readonly turned: boolean;
  readonly choose: Choose;
  onOpen(name: DialogName): void;
  onClose(): void;
}
