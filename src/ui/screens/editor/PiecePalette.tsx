import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PIECE_KINDS } from '../../../engine/pieces';
import { t } from '../../../i18n/translate';
import { spritePicture } from '../../components/pictures';
import type { EditorState } from './editor-state';

/** What the Piece tool lays. */
export function PiecePalette({ editor }: { editor: EditorState }): JSX.Element {
  const chosen = editor.brush.value.piece;
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    strip.current
      ?.querySelector('[aria-pressed=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, []);
  return (
    <fieldset class="tool-choices pieces" aria-label={t('editor.pieces')}>
      <legend>{t(`editor.piece.${chosen}`)}</legend>
      <div ref={strip}>
        {PIECE_KINDS.map((piece) => (
          <button
            key={piece}
            type="button"
            class="button editor-tool"
            title={t(`editor.piece.${piece}`)}
            aria-pressed={piece === chosen}
            onClick={() => editor.choose({ piece })}
          >
            <img
              src={spritePicture(piece === 'fruit' ? 'apple' : piece)}
              alt={t(`editor.piece.${piece}`)}
              width={34}
              height={34}
            />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
