import type { JSX } from 'preact';
import type { Recording } from '../../../engine/recording';
import type { Rival } from '../../../formats/challenge';
import { t } from '../../../i18n/translate';
import { openRace } from '../../challenge/race';
import { Icon } from '../../components/Icon';
import { Notices } from '../../components/notices';
import { Page } from '../../components/Page';

/** In place of a replay that would give away a day's puzzle. */
export function SolveFirst({ recording, rival }: { recording: Recording; rival?: Rival }): JSX.Element {
  return (
    <Page title={t('puzzle.title')}>
      <section class="card stack">
        <p>{t('puzzle.solveFirst')}</p>
        <button type="button" class="button primary" onClick={() => openRace(recording, rival)}>
          <Icon name="play" />
          {t('home.play')}
        </button>
      </section>
      <Notices floating />
    </Page>
  );
}
