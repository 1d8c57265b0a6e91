import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { checkLevel } from '../../../formats/levels/checks';
import { language, t } from '../../../i18n/translate';
import { Dialog } from '../../components/Dialog';
import { ICONS, Icon } from '../../components/Icon';
import { Notices } from '../../components/notices';
import { BackButton, useScreenTitle } from '../../components/Page';
import { useInputContext } from '../../components/use-input-context';
import { rewriteAddress } from '../../routes';
import { Action, IconButton, LevelActions } from './Action';
import { bestGame, play } from './actions';
import { Board } from './Board';
import { Checks, listFaults } from './Checks';
import { DetailsDialog } from './DetailsDialog';
import { ExportDialog } from './ExportDialog';
import { type EditorState, editNew, editStored } from './editor-state';
import { ImportDialog, useImport } from './ImportDialog';
import { shortcut, zoom } from './keys';
import { GLYPHS, sizeOf, titleOf } from './labels';
import { clear } from './model/reshape';
import { NewDialog } from './NewDialog';
import { openLibrary } from './navigation';
import { frameOf } from './pointers';
import { shareLevel } from './ShareLevel';
import { Toolbox } from './Toolbox';
import { ParDialog } from './winnable/ParDialog';
import { WinnableDialog } from './winnable/WinnableDialog';

type Panel = 'menu' | 'checks' | 'details' | 'new' | 'export' | 'winnable';

export function Editor({ editor, games }: { editor: EditorState; games: readonly Game[] }): JSX.Element {
  const { level } = editor;
  const id = editor.id.value;
  const heading = useScreenTitle(t('editor.title'));
  const board = useRef<HTMLDivElement>(null);
  const [panel, setPanel] = useState<Panel | null>(null);
  const close = (): void => setPanel(null);
  const importing = useImport(close);
  const problems = useMemo(() => checkLevel(level), [level]);
  const faults = useMemo(() => listFaults(level, problems, games), [level, language.value]);
  const isSoundPuzzle = level.puzzle && faults.length === 0;
  const par = level.par ? t('editor.par', { par: level.par }) : t('editor.findPar');
  const frame = (): ReturnType<typeof frameOf> => frameOf(board.current as HTMLDivElement);
  const tryIt = (): void => play(bestGame(games, editor.level), [editor.level], { isTryOut: true });
  const share = (): void => shareLevel(bestGame(games, level), level, (changed) => editor.edit(changed));

  useLayoutEffect(() => rewriteAddress(id ? `#/editor?level=${id}` : '#/editor'), [id]);
  useInputContext({ shortcut: (key, event) => shortcut(key, event, editor, frame(), tryIt) });

  const winnable = (
    <Action icon={ICONS.trophy} onClick={() => setPanel('winnable')}>
      {t(level.puzzle ? 'editor.findPar' : 'editor.canBeWon')}
    </Action>
  );
  const menu = (
    <div class="level-actions">
      <LevelActions levels={[level]} games={games} onDone={close} onExport={() => setPanel('export')} />
      {winnable}
      <Action icon={ICONS.sliders} onClick={() => setPanel('details')}>
        {t('editor.sizeAndEdges')}
      </Action>
      <Action icon={GLYPHS.plus} onClick={() => setPanel('new')}>
        {t('editor.new')}
      </Action>
      <Action icon={GLYPHS.open} onClick={() => importing.open()}>
        {t('editor.import')}
      </Action>
      <Action
        icon={GLYPHS.bin}
        onClick={() => {
          editor.edit(clear(level));
          close();
        }}
      >
        {t('editor.clear')}
      </Action>
    </div>
  );
  return (
    <main class="editor">
      <header class="editor-header">
        <BackButton />
        <h1 ref={heading} class="unseen" tabIndex={-1}>
          {t('editor.pageHeading')}
        </h1>
        <button
          type="button"
          class="level-title"
          title={t('editor.details')}
          onClick={() => setPanel('details')}
        >
          <b class="one-line">{titleOf(level)}</b>{' '}
          <small class="muted one-line">{t('editor.changeSize', { size: sizeOf(level) })}</small>
        </button>
        <IconButton icon={GLYPHS.library} label={t('editor.library')} onClick={openLibrary} />
        <span class="when-small">
          <IconButton icon={GLYPHS.more} label={t('play.more')} onClick={() => setPanel('menu')} />
        </span>
      </header>
      <div class="editor-stage">
        <p class={faults[0] ? 'stage-hint error' : 'stage-hint muted'}>
          {faults[0] ?? t(`editor.hint.${editor.brush.value.tool}`)}
        </p>
        <Board editor={editor} problems={problems} boardRef={board} />
        <Notices />
      </div>
      <div class="editor-side">
        <Toolbox editor={editor} onZoom={(steps) => zoom(editor, frame(), steps)} />
        <div class="editor-verdict">
          <button
            type="button"
            class={faults.length > 0 ? 'button troubled' : 'button'}
            onClick={() => setPanel(isSoundPuzzle ? 'winnable' : 'checks')}
          >
            <Icon path={faults.length > 0 ? GLYPHS.warning : isSoundPuzzle ? ICONS.trophy : GLYPHS.tick} />
            <span aria-live="polite">
              {isSoundPuzzle ? par : t('editor.problemCount', { count: faults.length })}
            </span>
          </button>
          <Action icon={ICONS.play} kind="primary" onClick={tryIt}>
            {t('editor.tryIt')}
          </Action>
          <Action icon={ICONS.share} onClick={share}>
            {t('play.share')}
          </Action>
        </div>
        <div class="when-large stack">
          {menu}
          <Checks level={level} games={games} faults={faults} />
        </div>
      </div>
      {panel === 'menu' && (
        <Dialog title={t('editor.thisLevel')} onClose={close}>
          {menu}
        </Dialog>
      )}
      {panel === 'checks' && (
        <Dialog title={t('editor.checks')} footer={winnable} onClose={close}>
          <Checks level={level} games={games} faults={faults} />
        </Dialog>
      )}
      {panel === 'details' && <DetailsDialog editor={editor} onClose={close} />}
      {panel === 'new' && (
        <NewDialog
          onPick={(blank) => {
            editNew(blank);
            close();
          }}
          onClose={close}
        />
      )}
      {panel === 'export' && <ExportDialog title={titleOf(level)} levels={[level]} onClose={close} />}
      {panel === 'winnable' && level.puzzle && (
        <ParDialog game={bestGame(games, level)} editor={editor} onClose={close} />
      )}
      {panel === 'winnable' && !level.puzzle && (
        <WinnableDialog game={bestGame(games, level)} level={level} onClose={close} />
      )}
      {importing.props && <ImportDialog {...importing.props} onAdded={editStored} />}
    </main>
  );
}
