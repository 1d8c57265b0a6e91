import type { JSX } from 'preact';
import type { Options } from '../../engine/options';
import type { Launch } from '../../play/launch';
import type { Match } from '../../play/match';
import { useLoaded } from '../common/use-loaded';

export type DialogName = 'options' | 'levels';

interface PlayDialogProps {
  readonly name: DialogName;
  readonly match: Match;
  choose(launch: Launch & { options: Options }): Promise<boolean>;
  onClose(): void;
}

/** The ready screen's dialogs, which load when they are opened. */
export function PlayDialog({ name, match, choose, onClose }: PlayDialogProps): JSX.Element | null {
  const dialog = useLoaded(async (): Promise<JSX.Element> => {
    if (name === 'options') {
      const { OptionsDialog } = await import('../options/OptionsDialog');
      return <OptionsDialog run={match.run} launch={match.launch} choose={choose} onClose={onClose} />;
    }
    const { FieldsPanel } = await import('../fields/FieldsPanel');
    return <FieldsPanel game={match.run.game} onClose={onClose} />;
  }, [name]);
  return dialog ?? null;
}
