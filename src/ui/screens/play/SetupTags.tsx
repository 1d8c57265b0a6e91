import type { JSX } from 'preact';
import { changedOptions } from '../../../engine/options';
import { named } from '../../../i18n/game-words';
import { shortDate } from '../../../i18n/short-date';
import { t } from '../../../i18n/translate';
import { dailyTwist } from '../../../play/daily';
import type { GameSaver } from '../../../play/game-saver';
import { GENTLE_SLOT } from '../../../play/launch';
import { describeSetup } from '../../../play/score-table';
import { listPresets } from '../../../storage/presets';
import { useStored } from '../../components/use-stored';

/** What sets this game apart from the standard one. */
export function SetupTags({
  saver: { run, marks, launch, table },
}: {
  saver: GameSaver;
}): JSX.Element | null {
  const { game, setup } = run;
  const presets = useStored(['preset'], async () => (game.presets ? listPresets(game.id) : []));
  const changes = (options: typeof setup.options): string =>
    JSON.stringify(changedOptions(game.options, options));
  const own = presets?.filter(({ options }) => changes(options) === changes(setup.options)) ?? [];
  if (launch.slot === GENTLE_SLOT) return <span class="chip tags">{t('home.gentle')}</span>;
  const tags = [
    launch.trial && t('ready.trial'),
    launch.ghost && t(launch.ghost.assist ? 'ready.slowGhost' : 'ready.ghost', { score: launch.ghost.score }),
    ...(marks.daily
      ? [
          t('daily.title'),
          shortDate(marks.daily),
          named(game, 'twist', dailyTwist(game, marks.daily).id).name,
        ]
      : [
          ...describeSetup(game, own.length > 0 ? { ...setup, options: {} } : setup),
          ...own.map(({ name }) => name),
        ]),
    marks.assist && t('game.table.halfSpeed'),
    marks.seeded && !marks.daily && !launch.ghost && t('ready.seed', { seed: setup.seed }),
    !table && !launch.trial && !game.givesStars && t('ready.notScored'),
  ].filter(Boolean);
  return tags.length > 0 ? <span class="chip tags breakable">{tags.join(' · ')}</span> : null;
}
