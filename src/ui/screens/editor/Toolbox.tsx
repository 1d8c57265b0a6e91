import type { JSX } from 'preact';
import { MAX_STARTS } from '../../../engine/level-limits';
import { t } from '../../../i18n/translate';
import { Icon } from '../../components/Icon';
import { useHoldToRepeat } from '../../components/use-hold-to-repeat';
import type { EditorState } from './editor-state';
import { type Choice, GLYPHS, HEADINGS, MIRRORS, PAINTS, START_KINDS, TOOLS, WARP_KINDS } from './labels';
import { withPuzzle } from './model/reshape';
import { PiecePalette } from './PiecePalette';

interface ToolButtonProps {
  readonly label: string;
  /** In full, where the label has no room for it. */
  readonly name?: string;
  readonly icon: string;
  readonly title?: string;
  readonly pressed?: boolean;
  /** It keeps the focus, which a disabled button would lose. */
  readonly spent?: boolean;
  readonly repeats?: boolean;
  onClick(): void;
}

function ToolButton({
  label,
  name,
  icon,
  title,
  pressed,
  spent,
  repeats,
  onClick,
}: ToolButtonProps): JSX.Element {
  const held = useHoldToRepeat(onClick);
  return (
    <button
      type="button"
      class="button editor-tool"
      title={title}
      aria-label={name}
      aria-pressed={pressed}
      aria-disabled={spent}
      {...(repeats ? held : { onClick })}
    >
      <Icon path={icon} />
      {label}
    </button>
  );
}

function Choices<Value extends string>(props: {
  readonly legend: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value;
  /** Its arrows keep their sides where the page is mirrored. */
  readonly isCompass?: boolean;
  onChange(value: Value): void;
}): JSX.Element {
  return (
    <fieldset class={props.isCompass ? 'tool-choices compass' : 'tool-choices'}>
      <legend>{props.legend}</legend>
      {props.choices.map(({ value, label, icon }) => (
        <ToolButton
          key={value}
          label={t(label)}
          icon={icon}
          pressed={value === props.value}
          onClick={() => props.onChange(value)}
        />
      ))}
    </fieldset>
  );
}

function Options({ editor }: { editor: EditorState }): JSX.Element {
  const { level } = editor;
  const brush = editor.brush.value;
  if (brush.tool === 'move') return <p class="muted">{t('editor.twoFingers')}</p>;
  if (brush.tool === 'piece') return <PiecePalette editor={editor} />;
  if (brush.tool === 'warp')
    return (
      <Choices
        legend={brush.warp === 'anywhere' ? t('editor.tapWayIn') : t('editor.tapBothWays')}
        choices={WARP_KINDS}
        value={brush.warp}
        onChange={(warp) => editor.choose({ warp })}
      />
    );
  if (brush.tool === 'start')
    return (
      <>
        <Choices
          legend={t('editor.starts', {
            count: (level.moreStarts?.length ?? 0) + (level.start ? 1 : 0),
            most: MAX_STARTS,
          })}
          choices={START_KINDS}
          value={brush.start}
          onChange={(start) => editor.choose({ start })}
        />
        {brush.start === 'more' ? (
          <p class="tool-note muted">{t('editor.moreStartsHelp')}</p>
        ) : (
          <Choices
            legend={t('editor.heading')}
            choices={HEADINGS}
            isCompass
            value={level.heading}
            onChange={(heading) => heading !== level.heading && editor.edit({ ...level, heading })}
          />
        )}
      </>
    );
  const erases = brush.tool === 'eraser';
  return (
    <>
      <Choices
        legend={t('editor.paint')}
        choices={PAINTS}
        value={erases ? '' : brush.paint}
        onChange={(paint) => paint && editor.choose({ paint, ...(erases && { tool: 'pencil' }) })}
      />
      <Choices
        legend={t('editor.mirror')}
        choices={MIRRORS}
        value={brush.mirror}
        onChange={(mirror) => editor.choose({ mirror })}
      />
    </>
  );
}

export function Toolbox({
  editor,
  onZoom,
}: {
  editor: EditorState;
  onZoom(steps: 1 | -1): void;
}): JSX.Element {
  const { past, future } = editor.history.value;
  return (
    <>
      <div class="tool-options">
        <Options editor={editor} />
      </div>
      <fieldset class="editor-tools" aria-label={t('editor.tools')}>
        {TOOLS.map(({ value, label, icon, key }) => (
          <ToolButton
            key={value}
            label={t(label)}
            icon={icon}
            title={t('editor.withKey', { text: t(`editor.hint.${value}`), key: key.toUpperCase() })}
            pressed={value === editor.brush.value.tool}
            onClick={() => editor.choose({ tool: value })}
          />
        ))}
        <button
          type="button"
          class="button editor-tool"
          role="switch"
          title={t('editor.puzzleHelp')}
          aria-checked={editor.level.puzzle === true}
          onClick={() => editor.edit(withPuzzle(editor.level, !editor.level.puzzle))}
        >
          <Icon path={editor.level.puzzle ? GLYPHS.tick : GLYPHS.puzzle} />
          {t('editor.puzzle')}
        </button>
        <ToolButton
          label={t('editor.zoomOutShort')}
          name={t('editor.zoomOut')}
          title={t('editor.withKey', { text: t('editor.zoomOut'), key: '−' })}
          icon={GLYPHS.zoomOut}
          spent={editor.view.value.zoom <= 1}
          onClick={() => onZoom(-1)}
        />
        <ToolButton
          label={t('editor.zoomInShort')}
          name={t('editor.zoomIn')}
          title={t('editor.withKey', { text: t('editor.zoomIn'), key: '+' })}
          icon={GLYPHS.zoomIn}
          onClick={() => onZoom(1)}
        />
        <ToolButton
          label={t('editor.undo')}
          title={t('editor.undoKeys')}
          icon={GLYPHS.undo}
          spent={past.length === 0}
          repeats
          onClick={() => editor.undo()}
        />
        <ToolButton
          label={t('editor.redo')}
          title={t('editor.redoKeys')}
          icon={GLYPHS.redo}
          spent={future.length === 0}
          repeats
          onClick={() => editor.redo()}
        />
      </fieldset>
    </>
  );
}
