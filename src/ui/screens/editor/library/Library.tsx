import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../../engine/game';
import type { Level } from '../../../../engine/level';
import { levelOf, openRows } from '../../../../formats/levels/blank';
import { numberFromOne } from '../../../../formats/levels/fit';
import { language, t } from '../../../../i18n/translate';
import { listLevels, listPacks, type Pack, type StoredLevel } from '../../../../storage/library';
import { ICONS } from '../../../components/Icon';
import { Notices } from '../../../components/notices';
import { PackStars } from '../../../components/PackStars';
import { Page } from '../../../components/Page';
import { useOwnStars } from '../../../components/use-own-stars';
import { useStored } from '../../../components/use-stored';
import { Action, IconButton } from '../Action';
import { ExportDialog } from '../ExportDialog';
import { editNew, editStored } from '../editor-state';
import { ImportDialog, useImport } from '../ImportDialog';
import { LevelCard } from '../LevelCard';
import { GLYPHS, packTitleOf, titleOf } from '../labels';
import { NewDialog } from '../NewDialog';
import { openEditor } from '../navigation';
import { BuiltIn } from './BuiltIn';
import { LevelDialog } from './LevelDialog';
import { PackDialog } from './PackDialog';
import { RecentlyDeleted } from './RecentlyDeleted';
import './library.css';

const SEARCH_FROM = 9;
const EMPTY = levelOf(openRows(9, 9));

type Panel =
  | { readonly show: 'new' }
  | { readonly show: 'level'; readonly stored: StoredLevel }
  | { readonly show: 'pack'; readonly pack?: Pack }
  | {
      readonly show: 'export';
      readonly title: string;
      readonly levels: readonly Level[];
      readonly packName?: string;
    };

/** Without case, accents, or the full width that an input method gives letters and digits. */
function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toUpperCase()
    .trim();
}

export function Library({ games }: { games: readonly Game[] }): JSX.Element {
  const levels = useStored(['level'], listLevels);
  const packs = useStored(['pack'], listPacks);
  const [wanted, setWanted] = useState('');
  const [panel, setPanel] = useState<Panel | null>(null);
  const onClose = (): void => setPanel(null);
  const onExport = (title: string, levels: readonly Level[], packName?: string): void =>
    setPanel({ show: 'export', title, levels, packName });
  const importing = useImport(onClose);
  const byId = useMemo(() => new Map(levels?.map(({ id, level }) => [id, level])), [levels]);
  const won = useOwnStars(
    games,
    useMemo(() => [...byId.values()], [byId]),
  );
  const cards = useMemo(
    () =>
      levels
        ?.filter(({ level }) => searchable(titleOf(level)).includes(searchable(wanted)))
        .map((stored) => (
          <LevelCard
            key={stored.id}
            level={stored.level}
            stars={<PackStars levels={[stored.level]} won={won} />}
            onOpen={() => editStored(stored).then(openEditor)}
          >
            <IconButton
              quiet
              icon={GLYPHS.more}
              label={t('library.moreFor', { title: titleOf(stored.level) })}
              onClick={() => setPanel({ show: 'level', stored })}
            />
          </LevelCard>
        )),
    [levels, wanted, won, language.value],
  );
  const hasLevels = byId.size > 0;
  return (
    <Page title={t('editor.library')}>
      <div class="level-actions library-actions">
        <Action icon={GLYPHS.plus} kind="primary" onClick={() => setPanel({ show: 'new' })}>
          {t('editor.newLevel')}
        </Action>
        <Action icon={GLYPHS.open} onClick={() => importing.open()}>
          {t('editor.import')}
        </Action>
        {hasLevels && (
          <>
            <Action icon={GLYPHS.copy} onClick={() => setPanel({ show: 'pack' })}>
              {t('library.newPack')}
            </Action>
            <Action
              icon={ICONS.install}
              onClick={() => onExport(t('library.myLevels'), numberFromOne([...byId.values()]))}
            >
              {t('library.exportAll')}
            </Action>
          </>
        )}
      </div>
      <BuiltIn />
      <RecentlyDeleted />
      {packs && packs.length > 0 && (
        <>
          <h2>{t('library.packs')}</h2>
          <ul class="thumbnails" aria-label={t('library.packs')}>
            {packs.map((pack) => {
              const held = pack.levels.flatMap((id) => byId.get(id) ?? []);
              return (
                <LevelCard
                  key={pack.id}
                  level={held[0] ?? EMPTY}
                  title={packTitleOf(pack)}
                  detail={t('library.levelCount', { count: held.length })}
                  stars={<PackStars levels={held} won={won} />}
                  onOpen={() => setPanel({ show: 'pack', pack })}
                />
              );
            })}
          </ul>
        </>
      )}
      <h2>{t('library.yourLevels')}</h2>
      {(byId.size >= SEARCH_FROM || wanted) && (
        <input
          class="input"
          type="search"
          aria-label={t('library.find')}
          placeholder={t('library.findAmong', { count: byId.size })}
          value={wanted}
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
      )}
      {cards?.length === 0 && (
        <p class="card muted">{hasLevels ? t('library.noMatch') : t('library.empty')}</p>
      )}
      <ul class="thumbnails" aria-label={t('library.yourLevels')}>
        {cards}
      </ul>
      {panel?.show === 'new' && (
        <NewDialog
          onPick={(blank) => {
            editNew(blank);
            openEditor();
          }}
          onClose={onClose}
        />
      )}
      {panel?.show === 'level' && (
        <LevelDialog stored={panel.stored} games={games} onExport={onExport} onClose={onClose} />
      )}
      {panel?.show === 'pack' && (
        <PackDialog pack={panel.pack} library={byId} games={games} onExport={onExport} onClose={onClose} />
      )}
      {panel?.show === 'export' && <ExportDialog {...panel} onClose={onClose} />}
      {importing.props && <ImportDialog {...importing.props} />}
      <Notices floating />
    </Page>
  );
}
