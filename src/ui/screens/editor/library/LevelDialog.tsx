import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import { excerpt } from '../../../../engine/input-error';
import type { Level } from '../../../../engine/level';
import { LONGEST_NAME } from '../../../../engine/names';
import { withoutIsolates } from '../../../../i18n/languages';
import { t } from '../../../../i18n/translate';
import { deleteItem, restoreDeleted } from '../../../../storage/deleted';
import { type StoredLevel, saveLevel } from '../../../../storage/library';
import { Dialog } from '../../../components/Dialog';
import { TextField } from '../../../components/form-controls';
import { notifyWithUndo } from '../../../components/notices';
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
      <div class="actions">
        <LevelActions
          onShare={() => shareLevel(bestGame(games, level), level, (changed) => saveLevel(changed, stored))}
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
