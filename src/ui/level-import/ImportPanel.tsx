import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import type { Message } from '../../engine/message';
import { levelNumbers } from '../../formats/levels/notes';
import { writeFields } from '../../formats/levels/write-fields-txt';
import { t } from '../../i18n/translate';
import { saveFile } from '../../platform/save-file';
import { replacedLevels } from '../../storage/levels';
import { Dialog } from '../components/Dialog';
import { useStored } from '../components/use-stored';
import { Thumbnail } from '../game-view/thumbnail/Thumbnail';
import { loadInto, restoreLevels } from './load';
import { SourceForm, Warnings } from './SourceForm';

export function ImportPanel({ game, onClose }: { game: Game; onClose(): void }): JSX.Element {
  const loaded = useStored(['replaced'], () => replacedLevels(game.id));
  const [lost, setLost] = useState<Message[]>([]);
  const save = (): void => {
    const { text, warnings } = writeFields(inOneRun(game.builtInLevels?.() ?? [], loaded ?? []));
    saveFile('FIELDS.TXT', text);
    setLost(warnings);
  };
  const footer = (
    <>
      <button type="button" class="button" onClick={save}>
        {t('import.exportFieldsTxt')}
      </button>
      <button
        type="button"
        class="button"
        disabled={!loaded?.length}
        onClick={() => restoreLevels(game).then(onClose)}
      >
        {t('import.restore')}
      </button>
    </>
  );
  return (
    <Dialog title={t('import.ownLevels')} onClose={onClose} footer={footer}>
      <p>{t('import.ownLevelsHelp')}</p>
      <SourceForm load={(source) => loadInto(game, source)} />
      {loaded?.length === 0 && <p class="muted">{t('import.allBuiltIn')}</p>}
      {loaded && loaded.length > 0 && (
        <>
          <h3>{t('import.yours', levelNumbers(loaded.map((level) => level.number)))}</h3>
          <ul class="thumbnails small">
            {loaded.map((level) => (
              <li key={level.number}>
                <Thumbnail level={level} />
                <small>{t('editor.levelNumber', { number: level.number })}</small>
              </li>
            ))}
          </ul>
        </>
      )}
      <Warnings warnings={lost} />
    </Dialog>
  );
}

/** The file cannot skip a number, so built-in levels fill the gaps. With none loaded, it is all of those. */
function inOneRun(builtIn: readonly Level[], loaded: readonly Level[]): Level[] {
  const all = builtIn.map((level) => loaded.find(({ number }) => number === level.number) ?? level);
  return all.slice((loaded[0]?.number ?? 1) - 1, loaded.at(-1)?.number);
}
