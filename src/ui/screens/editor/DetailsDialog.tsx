import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allEdges, SIDES } from '../../../engine/field';
import { MAX_LEVEL_SIDE } from '../../../engine/level-limits';
import { LONGEST_NAME } from '../../../engine/names';
import { parseWholeNumber } from '../../../engine/options';
import { LAST_FIELD } from '../../../formats/levels/fields-txt';
import { hasGatedSize } from '../../../formats/levels/gates';
import { t } from '../../../i18n/translate';
import { Dialog } from '../../components/Dialog';
import { ChoiceField, SwitchField, TextField } from '../../components/form-controls';
import { messageOf } from '../../components/refusals';
import type { EditorState } from './editor-state';
import { resize } from './model/reshape';

const EDGES = ['deadly', 'wrap', 'blockade'] as const;

/** A number that is being typed: its value is the one it began with for as long as the text is not allowed. */
function useNumber(
  label: string,
  initial: number,
  most: number,
): { value: number; error?: string; box: ComponentProps<typeof TextField> } {
  const [text, setText] = useState(String(initial));
  let [value, error]: [number, string?] = [initial];
  try {
    if (text !== String(initial)) value = parseWholeNumber(label, text, 1, most);
  } catch (fault) {
    error = t(messageOf(fault));
  }
  return { value, error, box: { label, numeric: 'positive', value: text, error, onChange: setText } };
}

export function DetailsDialog({ editor, onClose }: { editor: EditorState; onClose(): void }): JSX.Element {
  const { level } = editor;
  const [bySide, setBySide] = useState(SIDES.some((side) => level.edges[side] !== level.edges.top));
  const width = useNumber(t('editor.width'), level.width, MAX_LEVEL_SIDE);
  const height = useNumber(t('editor.height'), level.height, MAX_LEVEL_SIDE);
  const number = useNumber(t('editor.number'), level.number, LAST_FIELD);
  const hasNumber = hasGatedSize({ width: width.value, height: height.value });
  const isValid = !(width.error || height.error || (hasNumber && number.error));
  // The numbers wait until the dialog closes, and count together or not at all: typing 40 passes through 4.
  const finish = (): void => {
    const resized = resize(level, width.value, height.value);
    if (isValid)
      editor.edit(
        hasNumber && number.value !== level.number ? { ...resized, number: number.value } : resized,
      );
    onClose();
  };
  const finishIfValid = (): void => void (isValid && finish());
  const edges = EDGES.map((value) => ({ value, label: t(`editor.edgeKind.${value}`) }));
  const splitEdges = (split: boolean): void => {
    setBySide(split);
    if (!split) editor.edit({ ...level, edges: allEdges(level.edges.top) });
  };
  const footer = (
    <button type="button" class="button primary" disabled={!isValid} onClick={finish}>
      {t('editor.done')}
    </button>
  );
  return (
    <Dialog title={t('editor.details')} footer={footer} onClose={finish}>
      <TextField
        label={t('editor.name')}
        maxLength={LONGEST_NAME}
        value={level.name}
        onChange={(name) => editor.edit({ ...level, name }, 'name')}
      />
      <TextField
        label={t('editor.author')}
        maxLength={LONGEST_NAME}
        value={level.author}
        onChange={(author) => editor.edit({ ...level, author }, 'author')}
      />
      <TextField {...width.box} onEnter={finishIfValid} />
      <TextField {...height.box} help={t('editor.heightHelp')} onEnter={finishIfValid} />
      {hasNumber && <TextField {...number.box} help={t('editor.numberHelp')} onEnter={finishIfValid} />}
      {bySide ? (
        SIDES.map((side) => (
          <ChoiceField
            key={side}
            label={t(`editor.edge.${side}`)}
            choices={edges}
            value={level.edges[side]}
            onChange={(kind) => editor.edit({ ...level, edges: { ...level.edges, [side]: kind } })}
          />
        ))
      ) : (
        <ChoiceField
          label={t('editor.edges')}
          help={t('editor.edgesHelp')}
          choices={edges}
          value={level.edges.top}
          onChange={(kind) => editor.edit({ ...level, edges: allEdges(kind) })}
        />
      )}
      <SwitchField label={t('editor.edgesBySide')} value={bySide} onChange={splitEdges} />
    </Dialog>
  );
}
