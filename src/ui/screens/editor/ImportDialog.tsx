import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shortName } from '../../../engine/names';
import { withoutIsolates } from '../../../i18n/languages';
import { t } from '../../../i18n/translate';
import { addLevels, type StoredLevel } from '../../../storage/library';
import { Dialog } from '../../components/Dialog';
import { type Outcome, SourceForm } from '../../level-import/SourceForm';
import { readSource, type Source } from '../../level-import/source';
import { useIncoming } from '../../level-import/use-incoming';

interface ImportDialogProps {
  readonly first?: Source;
  onAdded?(first: StoredLevel): void;
  onClose(): void;
}

export function ImportDialog({ first, onAdded, onClose }: ImportDialogProps): JSX.Element {
  const load = async (source: Source): Promise<Outcome> => {
    const { levels, name, warnings } = await readSource(source, { asDrawn: true });
    const title =
      name || (typeof source === 'string' ? t('import.pasted') : source.name.replace(/(.)\.\w+$/, '$1'));
    const named = levels.map((level) => ({
      ...level,
      name: shortName(
        level.name ||
          (levels.length > 1
            ? withoutIsolates(t('import.levelName', { title, number: level.number }))
            : title),
      ),
    }));
    const { entries, added } = await addLevels(named, shortName(title));
    onAdded?.(entries[0]);
    return { message: { code: 'import.added', params: { count: added } }, warnings };
  };
  const footer = (
    <button type="button" class="button" onClick={onClose}>
      {t('editor.done')}
    </button>
  );
  return (
    <Dialog title={t('import.title')} footer={footer} onClose={onClose}>
      <p>{t('import.help')}</p>
      <SourceForm first={first} load={load} />
    </Dialog>
  );
}

/** Opens the dialog when asked, or when something is dropped or pasted on the screen. `props` is null while it is shut. */
export function useImport(onOpen: () => void): {
  props: ImportDialogProps | null;
  open(first?: Source): void;
} {
  const [props, setProps] = useState<ImportDialogProps | null>(null);
  const open = (first?: Source): void => {
    onOpen();
    setProps({ first, onClose: () => setProps(null) });
  };
  // While the dialog is open, its form takes these itself.
  useIncoming((source) => props ?? open(source));
  return { props, open };
}
