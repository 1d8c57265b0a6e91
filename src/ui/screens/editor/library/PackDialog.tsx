import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../../../../engine/level';
import { LONGEST_NAME } from '../../../../engine/names';
import { numberAsPack } from '../../../../formats/levels/fit';
import { t } from '../../../../i18n/translate';
import { newId } from '../../../../storage/kind';
import { changePack, type Pack } from '../../../../storage/library';
import { Dialog } from '../../../components/Dialog';
import { TextField } from '../../../components/form-controls';
import { ICONS } from '../../../components/Icon';
import { PackStars } from '../../../components/PackStars';
import { useOwnStars } from '../../../components/use-own-stars';
import { Thumbnail } from '../../../game-view/thumbnail/Thumbnail';
import { Action, IconButton, LevelActions } from '../Action';

import { bestGame, play, playFrom, sharePack } from '../actions';

import { GLYPHS, packTitleOf, sizeOf, titleOf } from '../labels';

import { deleteWithUndo, type ItemDialogProps } from './LevelDialog';

interface PackDialogProps extends ItemDialogProps {
  readonly pack?: Pack;
  readonly library: ReadonlyMap<string, Level>;
}

export function PackDialog({
  pack: opened,
  library,
  games,
  onExport,
  onClose,
}: PackDialogProps): JSX.Element {
  const [pack, setPack] = useState<Pack>(
    () => opened ?? { id: newId(), name: t('library.myPack'), levels: [] },
  );
  const ids = useMemo(() => pack.levels.filter((id) => library.has(id)), [pack.levels, library]);
  const levels = useMemo(() => numberAsPack(ids.map((id) => library.get(id) as Level)), [ids]);
  const won = useOwnStars(games, levels);
  const playEntry = (index: number): void => {
    const game = bestGame(games, levels[index]);
    if (game.stars) playFrom(game, levels, index, { packName: pack.name });
    else play(game, [levels[index]]);
  };
  const held = new Set(ids);
  const others = [...library].filter(([id]) => !held.has(id));
  const [picked, setPicked] = useState('');
  const toAdd = others.find(([id]) => id === picked)?.[0] ?? others[0]?.[0];
  const change = (edit: (now: Pack) => Partial<Pack>): void => {
    setPack({ ...pack, ...edit(pack) });
    changePack(pack, edit);
  };
  const swap = (id: string, other: string | undefined): void => {
    if (!other) return;
    change(({ levels }) =>
      levels.includes(id) && levels.includes(other)
        ? { levels: levels.map((each) => (each === id ? other : each === other ? id : each)) }
        : {},
    );
  };
  const remove = (): void => {
    onClose();
    // A pack that has not been touched is not stored yet, and Undo would find nothing.
    changePack(pack, () => ({}));
    deleteWithUndo(pack.id, packTitleOf(pack));
  };
  const footer = (
    <button type="button" class="button primary" onClick={onClose}>
      {t('editor.done')}
    </button>
  );
  return (
    <Dialog title={t('library.thisPack')} footer={footer} onClose={onClose}>
      <TextField
        label={t('editor.name')}
        maxLength={LONGEST_NAME}
        value={pack.name}
        onChange={(name) => change(() => ({ name }))}
      />
      <ol class="level-rows pack-levels" aria-label={t('library.inOrder')}>
        {ids.map((id, index) => {
          const level = library.get(id) as Level;
          const title = titleOf(level);
          return (
            <li key={id}>
              <button
                type="button"
                class="level-row"
                aria-label={t('library.playEntry', { number: levels[index].number, title })}
                onClick={() => playEntry(index)}
              >
                <Thumbnail level={level} />
                <span class="one-line">{t('library.entry', { number: levels[index].number, title })}</span>
                <PackStars levels={[levels[index]]} won={won} />
              </button>
              <span>
                <IconButton
                  quiet
                  icon={GLYPHS.up}
                  label={t('library.moveUp', { title })}
                  onClick={() => swap(id, ids[index - 1])}
                />
                <IconButton
                  quiet
                  icon={GLYPHS.down}
                  label={t('library.moveDown', { title })}
                  onClick={() => swap(id, ids[index + 1])}
                />
                <IconButton
                  quiet
                  icon={ICONS.close}
                  label={t('library.takeOut', { title })}
                  onClick={() => change((now) => ({ levels: now.levels.filter((each) => each !== id) }))}
                />
              </span>
            </li>
          );
        })}
      </ol>
      {toAdd && (
        <div class="pack-add">
          <select
            class="input"
            aria-label={t('library.toAdd')}
            value={toAdd}
            onChange={(event) => setPicked(event.currentTarget.value)}
          >
            {others.map(([id, level]) => (
              <option key={id} value={id}>
                {t('library.titleAndSize', { title: titleOf(level), size: sizeOf(level) })}
              </option>
            ))}
          </select>
          <Action
            icon={GLYPHS.plus}
            kind="primary"
            onClick={() => change((now) => ({ levels: [...new Set([...now.levels, toAdd])] }))}
          >
            {t('library.add')}
          </Action>
        </div>
      )}
      <div class="level-actions">
        {levels.length > 0 && (
          <LevelActions
            onShare={() => sharePack(packTitleOf(pack), levels, pack.name)}
            levels={levels}
            packName={pack.name}
            games={games}
            onDone={onClose}
            onExport={() => onExport(packTitleOf(pack), levels, pack.name)}
          />
        )}
        <Action icon={GLYPHS.bin} kind="danger" onClick={remove}>
          {t('library.deletePack')}
        </Action>
      </div>
    </Dialog>
  );
}
