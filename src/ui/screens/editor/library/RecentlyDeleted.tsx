import type { JSX } from 'preact';
import { excerpt } from '../../../../engine/input-error';
import { t } from '../../../../i18n/translate';
import { type DeletedItem, eraseDeleted, listDeleted, restoreDeleted } from '../../../../storage/deleted';
import { ask } from '../../../components/ask';
import { Icon } from '../../../components/Icon';
import { notify } from '../../../components/notices';
import { useStored } from '../../../components/use-stored';
import { useToday } from '../../../components/use-today';
import { Thumbnail } from '../../../game-view/thumbnail/Thumbnail';
import { IconButton } from '../Action';
import { GLYPHS, packTitleOf, titleOf } from '../labels';

export function RecentlyDeleted(): JSX.Element | null {
  const items = useStored(['deleted-level', 'deleted-pack'], listDeleted, [useToday().date]);
  if (!items?.length) return null;
  return (
    <details class="library-section">
      <summary>{t('library.recentlyDeleted', { count: items.length })}</summary>
      <ul class="level-rows" aria-label={t('library.deletedItems')}>
        {items.map((item) => (
          <Row key={item.stored.id} item={item} />
        ))}
      </ul>
    </details>
  );
}

function Row({ item: { stored, daysLeft } }: { item: DeletedItem }): JSX.Element {
  const title = 'level' in stored ? titleOf(stored.level) : packTitleOf(stored);
  const restore = async (): Promise<void> => {
    await restoreDeleted(stored.id);
    notify(t('library.restored', { title: excerpt(title) }));
  };
  const erase = async (): Promise<void> => {
    const text = t('library.eraseWarning', { title: excerpt(title) });
    if (await ask(() => ({ title: t('library.eraseQuestion'), text, yes: t('library.erase') })))
      await eraseDeleted(stored.id);
  };
  return (
    <li>
      <div class="level-row">
        {'level' in stored ? <Thumbnail level={stored.level} /> : <Icon path={GLYPHS.copy} />}
        <div>
          <b class="two-lines">
            <bdi>{title}</bdi>
          </b>
          <small class="muted">{t('library.daysLeft', { count: daysLeft })}</small>
        </div>
      </div>
      <button
        type="button"
        class="button restore"
        aria-label={t('library.restoreItem', { title })}
        onClick={restore}
      >
        {t('library.restore')}
      </button>
      <IconButton quiet icon={GLYPHS.bin} label={t('library.eraseItem', { title })} onClick={erase} />
    </li>
  );
}
