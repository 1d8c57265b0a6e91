import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import { excerpt } from '../../../../engine/input-error';
import type { Level } from '../../../../engine/level';
import { LONGEST_NAME } from '../../../../engine/names';
import { withoutIsolates } from '../../../../i18n/languages';
import { t } from '../../../../i18n/translate';
import { runOnLevel } from '../../../../play/own-level-bests';
import { deleteItem, restoreDeleted } from '../../../../storage/deleted';
import { type StoredLevel, saveLevel } from '../../../../storage/library';
import { loadOwnLevelRuns } from '../../../../storage/own-level-runs';
import { openRace } from '../../../challenge/race';
import { resultText } from '../../../challenge/words';
import { Dialog } from '../../../components/Dialog';
import { TextField } from '../../../components/form-controls';
import { notifyWithUndo } from '../../../components/notices';
import { Stars } from '../../../components/Stars';
import { useLoaded } from '../../../components/use-loaded';
import { Action, LevelActions } from '../Action';
import { bestGame } from '../actions';
import { GLYPHS, titleOf } from '../labels';
import { shareLevel } from '../ShareLevel';

export interface ItemDialogProps {
  readonly games: readonly Game[];
  onExport(title: string, levels: readonly Level[], packName?: string): void;
  onClose(): void;
}

export function LevelDialog({
  stored,
  games,
  onExport,
  onClose,
}: ItemDialogProps & { stored: StoredLevel }): JSX.Element {
  const [level, setLevel] = useState(stored.level);
  const title = titleOf(level);
  const game = bestGame(games, stored.level);
  const [best] = useLoaded(() => loadOwnLevelRuns(game, [stored.level]), []) ?? [];
  const rename = (name: string): void => {
    setLevel({ ...level, name });
    saveLevel({ ...level, name }, stored);
  };
  const copy = (): void => {
    onClose();
    saveLevel({ ...level, name: withoutIsolates(t('library.copyName', { title })) });
  };
  const remove = (): void => {
    onClose();
    deleteWithUndo(stored.id, title);
  };
  return (
    <Dialog title={t('editor.thisLevel')} onClose={onClose}>
      <TextField label={t('editor.name')} maxLength={LONGEST_NAME} value={level.name} onChange={rename} />
      {best && (
        <div class="row">
          {best.result.stars ? <Stars count={best.result.stars} /> : null}
          <b>{t('level.best', { result: resultText(best.result) })}</b>
          <button
            type="button"
            class="button"
            onClick={() => openRace(runOnLevel(game, best.recording, level)?.recording ?? best.recording)}
          >
            {t('over.race')}
          </button>
        </div>
      )}
      <div class="level-actions">
        <LevelActions
          onShare={() => shareLevel(game, level, (changed) => saveLevel(changed, stored))}
          levels={[level]}
          games={games}
          onDone={onClose}
          onExport={() => onExport(title, [level])}
        />
        <Action icon={GLYPHS.copy} onClick={copy}>
          {t('library.copy')}
        </Action>
        <Action icon={GLYPHS.bin} kind="danger" onClick={remove}>
          {t('library.delete')}
        </Action>
      </div>
    </Dialog>
  );
}

export async function deleteWithUndo(id: string, title: string): Promise<void> {
  await deleteItem(id);
  notifyWithUndo(t('library.deleted', { title: excerpt(title) }), () => restoreDeleted(id));
}
